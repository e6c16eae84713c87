import iconv from 'iconv-lite'
import { asProblem, type Problem } from '@shared/problem'
import { MAX_FILE_BYTES } from '@shared/record'
import { decodeText, wideEncodingOf } from './decode'
import { tooLarge } from './disk'

const LINE_FEED = 10
const CARRIAGE_RETURN = 13
const MARK_BYTES = 4

/** Turns UTF-16 and UTF-32 into UTF-8, and lets anything else through. */
async function* narrowed(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let start = Buffer.alloc(0)
  let convert: ((bytes: Buffer) => Buffer) | undefined
  for await (const chunk of chunks) {
    if (convert) {
      yield convert(chunk)
      continue
    }
    start = Buffer.concat([start, chunk])
    if (start.length < MARK_BYTES) continue
    const wide = wideEncodingOf(start)
    const decoder = wide && iconv.getDecoder(wide)
    convert = (bytes) => (decoder ? Buffer.from(decoder.write(bytes)) : bytes)
    yield convert(start)
  }
  if (!convert) yield start
}

/**
 * The lines of a stream of any length, a batch for each chunk. A line that is not text, or is past the size limit,
 * comes as a `Problem`, so memory stays bounded and the lines after it still count.
 */
export async function* lineBatches(chunks: AsyncIterable<Buffer>): AsyncGenerator<(string | Problem)[]> {
  let parts: Buffer[] = []
  let size = 0
  let afterReturn = false

  function add(part: Buffer): void {
    size += part.length
    if (size > MAX_FILE_BYTES) parts = []
    else parts.push(part)
  }

  function take(): string | Problem {
    const bytes = size > MAX_FILE_BYTES ? undefined : Buffer.concat(parts)
    parts = []
    size = 0
    try {
      return bytes ? decodeText(bytes) : tooLarge()
    } catch (error) {
      return asProblem(error)
    }
  }

  for await (const chunk of narrowed(chunks)) {
    const lines: (string | Problem)[] = []
    let start = 0
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at]
      if (byte === LINE_FEED && afterReturn) start = at + 1
      else if (byte === LINE_FEED || byte === CARRIAGE_RETURN) {
        add(chunk.subarray(start, at))
        lines.push(take())
        start = at + 1
      }
      afterReturn = byte === CARRIAGE_RETURN
    }
    add(chunk.subarray(start))
    yield lines
  }
  if (size > 0) yield [take()]
}
