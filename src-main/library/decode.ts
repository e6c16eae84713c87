import iconv from 'iconv-lite'
import { Problem } from '@shared/problem'
import { say } from '@shared/text'

type WideEncoding = 'utf-16le' | 'utf-16be' | 'utf-32le' | 'utf-32be'

const WIDE_MARKS: readonly [string, WideEncoding][] = [
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
]
const SAMPLE_BYTES = 4096
const REPLACEMENT = '\ufffd'
// eslint-disable-next-line no-control-regex -- no text file holds these
const BINARY = /[\0-\x08\x0e-\x1f]/

// eslint-disable-next-line no-control-regex -- a post copied from PTT keeps its colours
const COLOUR_CODES = /\x1b\[[\d;]{0,20}m/g

const notText = (): Problem =>
  new Problem(
    'not-text',
    say(
      'this is not text in UTF-8, UTF-16 or Big5: it is damaged, or another kind of file',
      '內容不是 UTF-8、UTF-16 或 Big5 編碼的文字：檔案可能已經損壞，或是其他類型的檔案',
    ),
  )

/** The encoding of a text that starts with these bytes, unless it is one in which ASCII stands for itself. */
export function wideEncodingOf(bytes: Buffer): WideEncoding | undefined {
  const start = bytes.toString('hex', 0, 4)
  const marked = WIDE_MARKS.find(([mark]) => start.startsWith(mark))
  if (marked) return marked[1]

  // 一 read in the wrong order is an N, but no character turns into a line end: those count for more.
  const weight = (unit: number): number => (unit === 10 || unit === 13 ? 20 : unit >= 32 && unit < 127 ? 1 : 0)
  const size = Math.min(bytes.length, SAMPLE_BYTES)
  let little = 0
  let big = 0
  let letters = 0
  for (let at = 0; at + 1 < size; at += 2) {
    little += weight(bytes.readUInt16LE(at))
    big += weight(bytes.readUInt16BE(at))
    if ((bytes[at] === 0) !== (bytes[at + 1] === 0)) letters++
  }
  // A stray zero byte does not make UTF-16.
  if (Math.min(letters, Math.max(little, big)) <= size / 32) return undefined
  return little >= big ? 'utf-16le' : 'utf-16be'
}

const countOf = (text: string, pattern: RegExp): number => text.length - text.replace(pattern, '').length

function decodeLegacy(bytes: Buffer, asUtf8: string): string {
  // UTF-8 with a few broken bytes can pass for Big5, as nonsense.
  if (countOf(asUtf8, /[\u3000-\u9fff\ufeff-\uffef]+/g) > countOf(asUtf8, /\ufffd+/g)) throw notText()
  const big5 = iconv.decode(bytes, 'big5')
  const isBig5 = !big5.includes(REPLACEMENT)
  // So can the é of Renée, with the letter after it.
  const western = iconv.decode(bytes, 'windows-1252')
  const isWestern = !/[^\0-\x7fÀ-ÖØ-öø-ÿŒœŠšŽž‘’“”–—…€°\u00a0]|[À-ÿ]{3}/.test(western)
  if (isWestern && (!isBig5 || /[A-Za-z][^\0-\x7f]/.test(big5))) return western
  if (isBig5) return big5
  throw notText()
}

function decodeNarrow(bytes: Buffer): string {
  const text = bytes.toString('utf8')
  return !text.includes(REPLACEMENT) || Buffer.from(text).equals(bytes) ? text : decodeLegacy(bytes, text)
}

function decodeWide(bytes: Buffer, encoding: WideEncoding): string {
  const text = iconv.decode(bytes, encoding)
  if (bytes.length % 2 !== 0 || /\p{Surrogate}/u.test(text)) throw notText()
  return text
}

/** Text with `\n` for every line end and no byte order mark. Throws rather than return garbage. */
export function decodeText(data: Uint8Array): string {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength)
  const wide = wideEncodingOf(bytes)
  const decoded = wide ? decodeWide(bytes, wide) : decodeNarrow(bytes)
  // `copy` on Windows ends a file with Ctrl+Z.
  const text = (decoded.endsWith('\x1a') ? decoded.slice(0, -1) : decoded).replace(COLOUR_CODES, '')
  if (BINARY.test(text)) throw notText()
  return text.replace(/^\ufeff+/, '').replace(/\r\r?\n|\r/g, '\n')
}
