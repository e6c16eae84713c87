import { Problem } from '@shared/problem'
import { say, type Text } from '@shared/text'
import { fold, NUMBER, numberOf } from '@shared/typing'

// What a single line of game text is, before anything is known of the game.

/** The first of each language is the one that we write. */
const FIELD_NAMES = {
  title: ['Title', '標題 标题'],
  date: ['Date', '日期'],
  players: ['Players Player', '玩家'],
  leader: ['Leader', '起始玩家 先手 領袖 领袖'],
  options: ['Options Option', '選項 选项'],
  cards: ['Cards', '牌組 牌组'],
  note: ['Note Notes', '備註 備注 备注 筆記'],
  plants: ['Plants Plant', '植物'],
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
  /** As typed. */
  text: string
  /** The folded start of the line, which is all of any line but a long note. */
  folded: string
  /** What stands before the first colon, folded. */
  label?: string
  field?: Field
  round?: number
}

export const MAX_LINE = 4000
const MAX_LINES = 50_000
const COLON = /[:：﹕︰∶꞉︓]/
const ROUND = new RegExp(
  `^[^\\p{L}\\p{N}]*(?:(?:round|r|回合)[ #.]*(${NUMBER})|第? ?(${NUMBER}) ?(?:回合|回|輪|轮))[^\\p{L}\\p{N}]*$`,
  'u',
)
/** These say enough without a colon. */
const WITHOUT_COLON = /^(plants(?![a-z])|植物|end(?=$| plants)|結束)(.*)/
const SIGNATURE = /^--(?!-)/
const RULE = /^[-–—─_=]+$/

/** Takes off what a list or a quotation puts before a line. */
export const unbulleted = (folded: string): string => folded.replace(/^[-*•‧·>#_ ]+/, '')

/** A rule, a code fence or the like. */
export const isDecoration = ({ folded }: Line): boolean => !/[\p{L}\p{N}]/u.test(folded)

/** A field's value as typed. */
export const valueOf = ({ text }: Line): string => text.slice(text.search(COLON) + 1).trim()

export const saysNone = (folded: string): boolean => /^\(?(none|no|無|无|沒有|[-–—])?\)?[.。]?$/.test(folded.trim())

function lineOf(text: string, number: number, hasStarted: boolean): Line {
  const folded = fold(text.trim().slice(0, MAX_LINE))
  const colon = folded.indexOf(':')
  const label = colon < 0 ? undefined : unbulleted(folded.slice(0, colon)).trim()
  const [, english, chinese] = ROUND.exec(folded) ?? []
  const round = english ?? chinese
  const [, keyword, rest] = (hasStarted && label === undefined && WITHOUT_COLON.exec(folded)) || []
  if (keyword) return lineOf(`${keyword}:${rest}`, number, hasStarted)
  return {
    number,
    text,
    folded,
    label,
    field: label === undefined ? undefined : FIELDS.get(label.replaceAll(' ', '')),
    round: round === undefined ? undefined : numberOf(round),
  }
}

/** A longer rule starts a signature too, if nothing of the game comes after it. */
function aboveLastRule(lines: Line[]): Line[] {
  const players = lines.find(({ field }) => field === 'players')?.folded ?? ''
  const isOfGame = ({ field, round, label, folded }: Line): boolean =>
    field !== undefined || round !== undefined || (folded !== '' && players.includes(label || folded.split(' ')[0]))
  let end = lines.length
  for (let at = end - 1; at >= 0 && !isOfGame(lines[at]); at--) if (RULE.test(lines[at].folded)) end = at
  return lines.slice(0, end)
}

/** The lines that are not blank, up to a forum signature. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = []
  let hasStarted = false
  for (const [index, typed] of text.split(/\r\n|[\n\r\x85\u2028\u2029]/, MAX_LINES + 1).entries()) {
    if (index === MAX_LINES) {
      const limit = MAX_LINES.toLocaleString('en')
      const why = say(`game text can have at most ${limit} lines`, `文字牌譜最多只能有 ${limit} 行`)
      throw new Problem('too-many-lines', why).atLine(index + 1)
    }
    if (typed.trim() === '') continue
    const line = lineOf(typed, index + 1, hasStarted)
    if (hasStarted && line.round === undefined && SIGNATURE.test(line.folded)) break
    hasStarted ||= line.field === 'players'
    lines.push(line)
  }
  return aboveLastRule(lines)
}

/** Runs `read`, and gives the line to any `Problem` that has none yet. */
export function onLineOf<Value>({ number }: Line, read: () => Value): Value {
  try {
    return read()
  } catch (error) {
    throw error instanceof Problem && error.line === undefined ? error.atLine(number) : error
  }
}
