import iconv from 'iconv-lite'
import { Problem, type ProblemData } from '@shared/text/problem'
import { MAX_FILE_BYTES, tooLarge } from '@shared/record/record'
import { Splitter, type Entry } from '../formats/table-splitter'
import { decoderName, detectEncoding, notText, tidied, UNDECODED, warningsOf, type Decoding } from './decode'

const SAMPLE_BYTES = 1 << 16

/** A stream cannot be seen whole, so its encoding is that of the first lines that are not plain ASCII. */
async function* decoded(chunks: AsyncIterable<Buffer>, { encoding, systemLanguage, warn }: StreamDecoding) {
  let decoder = encoding ? iconv.getDecoder(decoderName(encoding)) : undefined
  let held = Buffer.alloc(0)

  function release(): { text: string; encoding?: string } {
    const bytes = held
    held = Buffer.alloc(0)
    if (!decoder) {
      const detected = detectEncoding(bytes, systemLanguage)
      if (!detected || detected === 'ascii') return { text: bytes.toString() }
      for (const warning of warningsOf(detected)) warn?.(warning)
      encoding = decoderName(detected)
      decoder = iconv.getDecoder(encoding)
    }
    return { text: decoder.write(bytes), encoding }
  }

  for await (const chunk of chunks) {
    held = Buffer.concat([held, chunk])
    if (decoder || held.length >= SAMPLE_BYTES || chunk.includes('\n') || chunk.includes('\r')) yield release()
  }
  yield release()
  yield { text: decoder?.end() ?? '', encoding }
}

/**
 * The lines of a stream of any length, a batch for each chunk. A line that is not text, or is past the size limit,
 * comes as a `Problem`, so memory stays bounded and the lines after it still count.
 */
export async function* lineBatches(
  chunks: AsyncIterable<Buffer>,
  decoding: StreamDecoding = {},
): AsyncGenerator<(string | Problem)[]> {
  let line = ''
  let size = 0
  let afterReturn = false
  let encoding: string | undefined

  function add(part: string): void {
    size += Buffer.byteLength(part)
    line = size > MAX_FILE_BYTES ? '' : line + part
  }

  function take(): string | Problem {
    const taken = size > MAX_FILE_BYTES ? tooLarge() : line.includes(UNDECODED) ? notText(encoding) : line
    line = ''
    size = 0
    return typeof taken === 'string' ? tidied(taken) : taken
  }

  for await (const part of decoded(chunks, decoding)) {
    if (part.text === '') continue
    encoding = part.encoding
    const pieces = (afterReturn ? part.text.replace(/^\n/, '') : part.text).split(/\r\r?\n|[\r\n]/)
    afterReturn = part.text.endsWith('\r')
    yield pieces.flatMap((piece, at) => {
      add(piece)
      return at < pieces.length - 1 ? [take()] : []
    })
  }
  if (size > 0) yield [take()]
}

export type { Entry }

export interface StreamDecoding extends Decoding {
  warn?(warning: ProblemData): void
}

/** The tables of a stream: one, an array or JSON Lines. They come in batches, as soon as they have been read. */
export async function* tableEntries(chunks: AsyncIterable<Buffer>, decoding?: StreamDecoding): AsyncGenerator<Entry[]> {
  const splitter = new Splitter()
  for await (const lines of lineBatches(chunks, decoding)) yield splitter.read(lines)
  yield splitter.end()
}
