import { Problem } from '@shared/text/problem'
import { say, type Text } from '@shared/text/text'
import { fold, NUMBER, numberOf } from '@shared/text/typing'
import { readingsOf, withoutControls, withoutMarkup } from './dress'

// What a single line of game text is, before anything is known of the game.

/** The first of each language is the one that we write. */
const FIELD_NAMES = {
  title: ['Title', '標題 标题'],
  date: ['Date', '日期'],
  players: ['Players Player', '玩家 玩家名單 參加者'],
  leader: ['Leader FirstPlayer StartPlayer StartingPlayer', '起始玩家 先手 領袖 领袖 先攻 起家'],
  options: ['Options Option', '選項 选项'],
  cards: ['Cards', '牌組 牌组'],
  note: ['Note Notes', '備註 備注 备注 筆記'],
  plants: ['Plants Plant', '植物'],
  scores: ['Scores Score Points', '分數 分数 得分 比分 積分 总分 總分'],
  end: ['End', '結束 结束'],
} as const
export type Field = keyof typeof FIELD_NAMES

export const fieldWords = (field: Field): Text =>
  say(FIELD_NAMES[field][0].split(' ')[0], FIELD_NAMES[field][1].split(' ')[0])

const FIELDS = new Map(
  (Object.keys(FIELD_NAMES) as Field[]).flatMap((field) =>
    fold(FIELD_NAMES[field].join(' '))
      .split(' ')
      .map((name) => [name, field] as const),
  ),
)

export interface Line {
  number: number
  typed: string
  /** See `readingsOf`. */
  readings: string[]
  /** The line without its dress. */
  text: string
  field?: Field
  round?: number
  /** What follows a field's name or a round's number, as typed. */
  value: string
}

export const MAX_LINE = 4000
const MAX_LINES = 50_000
const MAX_BESIDE_NOTES = 2000
const COLON = /[:：﹕︰∶꞉︓]/
const COUNTS = 'one two three four five six seven eight nine ten'.split(' ')
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ')
const ROUND = new RegExp(
  [
    `^[^\\p{L}\\p{N}]*(?:(?:round|rd|r|回合)[ #.:,]*(${NUMBER})`,
    `第? ?(${NUMBER}) ?(?:回合|回|輪|轮)`,
    `round (${COUNTS.join('|')})`,
    `(\\d+(?=st|nd|rd|th)|${ORDINALS.join('|')})(?:st|nd|rd|th)? round)(?: ?(?:of|/) ?[1-9])?(?![a-z\\d])`,
  ].join('|'),
  'u',
)
/** What can stand for the colon after a label. */
export const LABEL_END = /[:：﹕︰∶꞉︓=＝,;]|\s-\s|[–—]/
/** These say enough without a colon. */
const WITHOUT_COLON = /^(plants(?![a-z])|植物|end(?=$| plants)|結束|players$|玩家(?=$|\s))(.*)/i

/** A rule, a code fence or the like: it says nothing. */
export const isDecoration = ({ typed }: Line): boolean =>
  /^[\s\p{Pd}\p{Default_Ignorable_Code_Point}─-╿*_=~#>|+.,;:"`•·]*$/u.test(withoutMarkup(typed.slice(0, MAX_LINE)))

export const saysNone = (folded: string): boolean => /^\(?(none|no|無|无|沒有|[-–—])?\)?[.。]?$/.test(folded.trim())

/** Whether an `End` line says that the plants ran out. */
export const saysPlantsRanOut = ({ value }: Line): boolean =>
  /^(no |out of )?plants?( ran out)?$|^植物(不足|不夠|用完)?$/.test(fold(value).replace(/[.。!]$/, ''))

/** The typed form of `rest`, which is the end of the folded text. */
export function typedEnd(text: string, rest: string): string {
  const head = fold(text)
    .slice(0, -rest.length || undefined)
    .trim()
  let at = 0
  while (at < text.length && fold(text.slice(0, at)) !== head) at++
  return at < text.length ? text.slice(at).trim() : rest
}

type Meaning = Pick<Line, 'field' | 'round' | 'value'>

function fieldIn(text: string, labelEnd: RegExp, wantsScores = false): Meaning | undefined {
  const end = labelEnd.exec(text.slice(0, 60))
  const field =
    end &&
    FIELDS.get(
      fold(text.slice(0, end.index))
        .replaceAll(' ', '')
        .replace(/\(\d\d?人?\)$/, ''),
    )
  return field && (field === 'scores') === wantsScores
    ? { field, value: text.slice(end.index + end[0].length).trim() }
    : undefined
}

function meaningOf(text: string, hasStarted: boolean): Meaning | undefined {
  const start = text.slice(0, MAX_LINE)
  const folded = fold(start)
  const heading = ROUND.exec(folded)
  if (heading) {
    const count = heading.slice(1).find(Boolean) ?? ''
    const round = Math.max(COUNTS.indexOf(count), ORDINALS.indexOf(count)) + 1 || numberOf(count)
    const rest = folded.slice(heading[0].length).trim()
    return { round, value: /[\p{L}\p{N}]/u.test(rest) ? typedEnd(start, rest) : '' }
  }
  const [, keyword, rest] = (!COLON.test(start) && WITHOUT_COLON.exec(start.normalize('NFKC'))) || []
  const isKeyword = keyword && (hasStarted || FIELDS.get(fold(keyword)) === 'players')
  return (
    fieldIn(text, COLON) ??
    (isKeyword && !/^\s*[-–—=,;|]/.test(rest) ? fieldIn(`${keyword}:${rest}`, COLON) : undefined)
  )
}

/** `Players – Red, Green`, or a row of a spreadsheet saved as CSV. */
function looseFieldIn(text: string): Meaning | undefined {
  const meaning = fieldIn(text, LABEL_END)
  return meaning && { ...meaning, value: meaning.value.replace(/[,;]+$/, '') }
}

/** Only a position has a `Scores` line. In a game, which counts its own, that is a remark. */
export const withScores = (line: Line): Line => ({ ...line, ...(!line.field && fieldIn(line.text, LABEL_END, true)) })

export function lineOf(typed: string, number: number, hasStarted = true): Line {
  const isNote = fieldIn(typed, COLON)?.field === 'note'
  const readings = isNote || typed.length > MAX_LINE ? [typed] : readingsOf(typed)
  // Only a note or a title keeps its tabs: elsewhere they part the cells of a row.
  const meanings = readings.map((reading) => {
    const meaning = meaningOf(reading, hasStarted)
    const isRow =
      meaning && reading.includes('\t') && readings.length > 1 && meaning.field !== 'note' && meaning.field !== 'title'
    return isRow ? undefined : meaning
  })
  const text = readings[readings.length - 1]
  const meaning = meanings.find(Boolean) ?? readings.map(looseFieldIn).filter(Boolean).at(-1)
  return { number, typed, readings, text, ...(meaning ?? { value: '' }) }
}

/** The lines that are not blank. */
export function linesOf(text: string): Line[] {
  if (text.trimStart().startsWith('{\\rtf')) {
    const why = say(
      'this is rich text (RTF): save it as plain text, or copy the game and paste it',
      '這是 RTF 格式的文件：請另存成純文字檔，或複製牌譜的內容再貼上',
    )
    throw new Problem('rich-text', why).atLine(1)
  }
  const all = text.split(/\r\n|[\n\r\x85\u2028\u2029]/, MAX_LINES + 1)
  if (all.length > MAX_LINES) {
    const limit = MAX_LINES.toLocaleString('en')
    const why = say(`game text can have at most ${limit} lines`, `文字牌譜最多只能有 ${limit} 行`)
    throw new Problem('too-many-lines', why).atLine(MAX_LINES + 1)
  }
  let hasStarted = false
  let loose = 0
  return all.flatMap((raw, index) => {
    const typed = withoutControls(raw).trim()
    if (fold(typed.slice(0, MAX_LINE)) === '') return []
    const line = lineOf(typed, index + 1, hasStarted)
    hasStarted ||= line.field === 'players'
    if (line.field !== 'note' && ++loose > MAX_BESIDE_NOTES) {
      const limit = MAX_BESIDE_NOTES.toLocaleString('en')
      const why = say(
        `game text can have at most ${limit} lines that do not start with "Note:"`,
        `文字牌譜裡不是以「備註：」開頭的行最多只能有 ${limit} 行`,
      )
      throw new Problem('too-many-lines', why).atLine(line.number)
    }
    return [line]
  })
}

/** Runs `read`, and gives the line to any `Problem` that has none yet. */
export function onLineOf<Value>({ number }: Line, read: () => Value): Value {
  try {
    return read()
  } catch (error) {
    throw error instanceof Problem && error.line === undefined ? error.atLine(number) : error
  }
}
