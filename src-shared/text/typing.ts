import { guarded } from './edition'

// How people really type, reduced to one form.

/** For comparing typed words: lower case, half-width, single spaces, and nothing invisible. */
export const fold = (typed: string): string =>
  typed
    .replace(/[︰∶꞉]/g, ':')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\s+/g, ' ')
    .trim()

const DIGITS = '零一二三四五六七八九'

/** The source of a pattern for what `numberOf` reads. */
export const NUMBER = `\\d+|[二三四五六七八九]?十[${DIGITS.slice(1)}]?|[${DIGITS}〇]`

/** Arabic digits, or a Chinese number below a hundred. */
export function numberOf(word: string): number {
  if (/^\d/.test(word)) return Number(word)
  const digit = (char: string): number => Math.max(0, DIGITS.indexOf(char))
  if (!word.includes('十')) return digit(word)
  const [tens, ones] = word.split('十')
  return (digit(tens) || 1) * 10 + digit(ones)
}

/** A user's words, short enough to quote in an error. */
export const excerpt = (typed: string): string =>
  guarded(typed.length > 40 ? `${[...typed.slice(0, 41)].slice(0, -1).join('')}…` : typed)

function isoDate(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day))
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined
}

const MONTHS = 'january february march april may june july august september october november december'.split(' ')
const REPUBLIC_EPOCH = 1911

function dateInWords(text: string): string | undefined {
  const [, before, name, after, year] =
    /^(?:(\d\d?)(?:st|nd|rd|th)?[ -])?([a-z]{3,})\.?(?: (\d\d?)(?:st|nd|rd|th)?)?,?[ -](\d{4})$/.exec(text) ?? []
  if (!name || Boolean(before) === Boolean(after)) return undefined
  return isoDate(Number(year), MONTHS.findIndex((month) => month.startsWith(name)) + 1, Number(before ?? after))
}

const WEEKDAY =
  /(?<![a-z])(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?(?![a-z])\.?|(?:星期|週|周|禮拜|礼拜)[一二三四五六日天]|\([一二三四五六日]\)/g
const TIME = new RegExp(
  [
    String.raw`(?:(?<=\d)t|at |@ ?)?(?<!\d)\d\d?(?::\d\d){1,2}(?:\.\d+)? ?(?:[ap]\.?m\.?)?(?: ?(?:z|utc|gmt)(?![a-z]))?(?: ?[+\-–~] ?\d\d?(?::?\d\d)?(?![\d/.年-]))?`,
    String.raw`(?:at |@ ?)?(?<!\d)\d\d?(?:\.\d\d)? ?[ap]\.?m\.?(?![a-z])`,
    `(?:${NUMBER}|兩) ?[點点時时](?:半|整|(?:${NUMBER})分?)?`,
    '[上中下]午|[早晚]上|傍晚|凌晨|morning|afternoon|evening|night',
  ].join('|'),
  'g',
)
const MAX_DATE = 100

/** The folded date, without the time of day and the weekday. */
const dayIn = (typed: string): string =>
  fold(typed)
    .replace(WEEKDAY, ' ')
    .replace(TIME, ' ')
    .replace(/\( *\)|\[ *\]/g, ' ')
    .replace(/ +/g, ' ')
    .replace(/^[ ,、-]+|[ ,、.。–—-]+$/g, '')

/** YYYY-MM-DD, or the date as typed where it cannot be read without a guess. */
export function readDate(typed: string): string {
  const text = typed.length > MAX_DATE ? '' : dayIn(typed)
  const packed = text.replaceAll(' ', '').replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
  const [, republic, year, month, day] =
    /^(?:西元|((?:中華)?民[國国]))?(\d{2,4})[\p{Pd}/.年](\d\d?)[\p{Pd}/.月](\d\d?)[日號号]?$/u.exec(packed) ?? []
  if (!year) return dateInWords(text) ?? typed
  if (year.length === (republic ? 4 : 2)) return typed
  return isoDate(Number(year) + (year.length < 4 ? REPUBLIC_EPOCH : 0), Number(month), Number(day)) ?? typed
}

/** Letters that Unicode does not take apart, as an English keyboard types them. */
const TYPED_AS: Readonly<Record<string, string>> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe', ς: 'σ' }

/** `fold`, and without accents: José is found as Jose. */
export const plainLetters = (typed: string): string =>
  fold(typed.replace(/[`´′]/g, "'"))
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replace(/[øłđıßæœς]/g, (letter) => TYPED_AS[letter])
