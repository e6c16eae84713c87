import { isAscii, isUtf8 } from 'node:buffer'
import { NOT_TEXT, NOT_UNICODE } from '@shared/text/encodings'
import { asProblem, Problem, type ProblemData } from '@shared/text/problem'
import { en, say, zh, type Language } from '@shared/text/text'
import iconv from 'iconv-lite'

export interface Decoding {
  /** The user's choice, which takes the place of detection. */
  encoding?: string
  systemLanguage?: Language
}

const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'utf-32-le', 'utf-32-be']
/** Where the detector's name is not one that the decoder should use. */
const DECODER_NAMES: Readonly<Record<string, string>> = { ascii: 'utf-8', 'UTF-8-SIG': 'utf-8' }
export const UNDECODED = '\ufffd'

const HOW_TO_CHOOSE = say(
  'choose the encoding when you import it, or with --encoding',
  '請在匯入時選擇編碼，或加上 --encoding',
)

export const notText = (encoding = 'utf-8'): Problem =>
  new Problem(
    NOT_TEXT,
    say(
      en`this is not text in ${encoding.toUpperCase()}: it is damaged, or another kind of file. If it is text, ${HOW_TO_CHOOSE}`,
      zh`內容不是 ${encoding.toUpperCase()} 編碼的文字：檔案可能已經損壞，或是其他類型的檔案。如果確定是文字檔，${HOW_TO_CHOOSE}`,
    ),
  )

/** The warning that a detected encoding calls for: one, unless it is Unicode. */
export function warningsOf(detected: string): ProblemData[] {
  if (UNICODE.includes(detected.toLowerCase())) return []
  const text = say(
    en`the file is not Unicode, and was read as ${detected}. If its words look wrong, ${HOW_TO_CHOOSE}`,
    zh`檔案不是 Unicode，已用 ${detected} 編碼讀取。如果出現亂碼，${HOW_TO_CHOOSE}`,
  )
  return [{ code: NOT_UNICODE, text }]
}

/** Null if none fits. Windows-1252 would outbid Big5 names among English words, so Chinese systems go without. */
export function detectEncoding(bytes: Uint8Array, systemLanguage?: Language): string | null {
  // The detector takes a terminal's colour codes for a sign of another encoding. Zeros are a sign of UTF-16.
  if (isUtf8(bytes) && !bytes.includes(0)) return isAscii(bytes) ? 'ascii' : 'utf-8'
  // Loaded on first use: it is half of all our code, and most people never open a file that needs it.
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- an import() could not be waited for here
  const { chardet } = require('jschardet') as typeof import('jschardet')
  return chardet.detect(bytes, {
    includeEncodings: [...UNICODE, 'big5', ...(systemLanguage === 'en' ? ['windows-1252'] : [])],
    noMatchEncoding: 'utf-8',
    maxBytes: Math.max(1, bytes.length),
  }).encoding
}

export const decoderName = (encoding: string): string => DECODER_NAMES[encoding] ?? encoding

/** Without a byte order mark, a terminal's colour codes or the Ctrl+Z of Windows' `copy`. */
// eslint-disable-next-line no-control-regex -- those codes are control characters
export const tidied = (text: string): string => text.replace(/^\ufeff+|\x1b\[[\d;]{0,20}m|\x1a$/g, '')

/** Text with `\n` for every line end. */
export function decode(bytes: Uint8Array, { encoding, systemLanguage }: Decoding = {}) {
  const taken = encoding ?? detectEncoding(bytes, systemLanguage) ?? 'utf-8'
  const text = iconv.decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), decoderName(taken))
  if (text.includes(UNDECODED) && !isUtf8(bytes)) throw notText(decoderName(taken))
  return {
    text: tidied(text).replace(/\r\r?\n|\r/g, '\n'),
    warnings: encoding ? [] : warningsOf(taken),
  }
}

/** For the files that the app wrote itself. */
export const decodeText = (bytes: Uint8Array): string => decode(bytes).text

/** Decodes and parses a user's file. A wrong guess can be why parsing fails, so an error names the guess too. */
export function parseBytes<Value>(bytes: Uint8Array, decoding: Decoding, parse: (text: string) => Value) {
  const { text, warnings } = decode(bytes, decoding)
  try {
    return { value: parse(text), warnings }
  } catch (error) {
    if (warnings.length === 0) throw error
    const [{ text: why, line }, guess] = [asProblem(error), warnings[0].text]
    throw new Problem(NOT_UNICODE, say(en`${why} (${guess})`, zh`${why}（${guess}）`), line)
  }
}
