import { say, type Text } from './text'

/** The encodings that a user can choose in the window. */
export const ENCODINGS = [
  'utf-8',
  'big5',
  'gbk',
  'windows-1252',
  'shift_jis',
  'euc-kr',
  'utf-16le',
  'utf-16be',
] as const
export type Encoding = (typeof ENCODINGS)[number]

export const ENCODING_WORDS: Readonly<Record<Encoding, Text>> = {
  'utf-8': say('UTF-8 (Unicode)', 'UTF-8（萬國碼）'),
  big5: say('Big5 (Traditional Chinese)', 'Big5（繁體中文）'),
  gbk: say('GBK (Simplified Chinese)', 'GBK（簡體中文）'),
  'windows-1252': say('Windows-1252 (Western)', 'Windows-1252（西歐）'),
  shift_jis: say('Shift JIS (Japanese)', 'Shift JIS（日文）'),
  'euc-kr': say('EUC-KR (Korean)', 'EUC-KR（韓文）'),
  'utf-16le': say('UTF-16 LE (Unicode)', 'UTF-16 LE（萬國碼）'),
  'utf-16be': say('UTF-16 BE (Unicode)', 'UTF-16 BE（萬國碼）'),
}

/** The codes of the warning and the error that choosing an encoding can cure. */
export const NOT_UNICODE = 'not-unicode'
export const NOT_TEXT = 'not-text'
