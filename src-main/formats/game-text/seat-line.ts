import type { CardSet } from '@shared/game/card-set'
import { cardsMatching, cardsSpelled } from '@shared/words/card-spelling'
import { Problem, tryTo } from '@shared/text/problem'
import { HAND_SIZE } from '@shared/game/moves'
import type { Player, Side } from '@shared/game/seats'
import { say } from '@shared/text/text'
import { excerpt } from '@shared/text/typing'
import { UNKNOWN, type SeatCards } from '@shared/game/position'
import { fromEdition } from '@shared/text/edition'
import { namePattern, ownNamesOf } from '@shared/words/card-tokens'
import { saysNone } from './lines'
import { notAPlayer, seatsStarting, type Named } from './players'

/** A bat's target: one side of a seat, or whichever of its cards has one of these names. */
export type Target = { seat: number; side: Side } | { seat: number; cards: string[] }

export interface SeatLine extends SeatCards {
  target?: Target
  takes: string[]
  /** `hunts Red buffalo 4`: the tiger's pick among tied prey. */
  prey?: Target
  /** `passes tiger 8`: the seat's cards that do not eat, or do not land. */
  passes?: string[]
  /** `takes none`. Where eating is optional, every animal of the seat passes. */
  takesNone?: boolean
  /** `bat > ?` or `takes ?`: the text stops at a choice of this seat. */
  asks?: boolean
}
type Lists = Pick<SeatLine, 'takes' | 'hand' | 'spent' | 'food' | 'asks' | 'takesNone'>
export type Choices = Pick<SeatLine, 'target' | 'takes' | 'prey' | 'passes' | 'takesNone'>

export const hasChoices = ({ target, takes, prey, passes }: Choices): boolean =>
  Boolean(target ?? prey ?? passes ?? takes[0])

/** What it takes to read a seat's line. Only in a position can a line be partial, or hold `?` and `spent`. */
export interface Context {
  players: readonly Player[]
  cards: CardSet
  isPosition?: boolean
}

const ARROW = /[-=–—]{0,3} ?>+|[→⇒⇨➜➔➝➞➡⟶⟹▶►⮕🡪🡺]/u
/** Where a bat's target can follow with a word, or nothing, in place of the arrow. */
const AIMED = / ?\(?(?:(?:to|on|onto|at|targets?|hits?)(?![a-z])|放在|放到|飛到|停在|指定|[對给給咬])?/
const afterBat = fromEdition(
  () => new RegExp(`(?<=(?<![a-z])bat|蝙蝠|${namePattern(ownNamesOf('bat'))})${AIMED.source}`),
)
const KEYWORD = /(?<![a-z])(takes?|took|eats|hand|[吃拿][了掉走]?)|(手牌)/
const POSITION_KEYWORD = new RegExp(`${KEYWORD.source}|((?<![a-z])spent|已出過?|出過|已用|用過)|((?<![a-z])food|食物)`)
const PASSES = /(?:^|[ ;,、])(?:pass(?:es|ed)?(?![a-z])|放棄|不吃)[ :]*([^;]*)/
const HUNTS = /(?:^|[ ;,、])(?:hunt(?:s|ed)?(?![a-z])|獵食)[ :]*([^;]*)/
const ASKS = /(^[ :]*|[,、] ?)\?[ ;,]*$/
const OWNS = /^(?:'s|'|的|[:,])? ?(?:["“「](?=up|down|[明暗蓋]))?/
const SIDE = /^\(?(?:face[ -]?)?(?:(up(?![a-z])|明牌?)|down(?![a-z])|[暗蓋盖]牌?)(?: ?card(?![a-z]))?\)?/

const badLine = (en: string, zh: string): Problem => new Problem('bad-seat-line', say(en, zh))

const noBat = (): Problem => badLine('only a bat has a target', '只有蝙蝠才能指定目標')

function animalsIn(text: string, { cards, isPosition }: Omit<Context, 'players'>): string[] {
  const runs = isPosition ? text.split(UNKNOWN) : [text]
  return runs.flatMap((run) => [UNKNOWN, ...cardsSpelled(run, cards, 'animal')]).slice(1)
}

/** The part of a line before `takes`, `hand` and `spent`, and those lists. */
function splitLists(text: string, context: Omit<Context, 'players'>): { played: string } & Lists {
  const [played, ...parts] = text.split(context.isPosition ? POSITION_KEYWORD : KEYWORD)
  const lists: Lists = { takes: [] }
  // Each keyword gives one part for every group of the pattern, and then its list.
  const size = context.isPosition ? 5 : 3
  for (let at = 0; at < parts.length; at += size) {
    const keyword = parts[at] ?? (parts[at + 1] ? 'hand' : parts[at + 2] ? 'spent' : 'food')
    const list = parts[at + size - 1]
    const isNone = saysNone(list.replace(/[:;,]/g, ''))
    if (keyword === 'hand' || keyword === 'spent') {
      const named = isNone && context.isPosition ? [] : animalsIn(list, context).filter((name) => name !== UNKNOWN)
      lists[keyword] = [...(lists[keyword] ?? []), ...named]
    } else if (keyword === 'food') lists.food = isNone ? [] : cardsSpelled(list, context.cards, 'any')
    else if (isNone) lists.takesNone = /[^:;,\s]/.test(list)
    else {
      if (context.isPosition && ASKS.test(list)) lists.asks = true
      lists.takes.push(...cardsSpelled(lists.asks ? list.replace(ASKS, '') : list, context.cards, 'any'))
    }
  }
  return { played, ...lists }
}

/** The cards of a folded line, however few: a lesson may lay a single one. */
export function seatCardsIn(text: string, cards: CardSet): SeatCards {
  const { played, hand, spent } = splitLists(text, { cards, isPosition: true })
  const [up, down] = animalsIn(played, { cards, isPosition: true })
  return { up, down, hand, spent }
}

/** Undefined unless the folded text is nothing but `takes` and `hand` lists. */
export function parseLists(text: string, cards: CardSet): Lists | undefined {
  const { played, takes, hand } = splitLists(text, { cards })
  const isLists = /^[:\s]*$/.test(played) && (hand ? hand.length === HAND_SIZE : takes.length > 0)
  return isLists ? { takes, hand } : undefined
}

/** Reads a target, and the seat's other card where that comes after it. */
function splitTarget(seat: number, text: string, set: CardSet, cardsAfter: number): [Target, string[]] {
  const side = SIDE.exec(text)
  if (side) return [{ seat, side: side[1] ? 'up' : 'down' }, cardsSpelled(text.slice(side[0].length), set, 'animal')]
  // A seat has only two cards, so `Red buffalo` is enough.
  const [first, ...others] = text.split(/[,、;+]/)
  const cards = cardsMatching(first, set, 'animal')
  if (cards.length > 0) return [{ seat, cards }, cardsSpelled(others.join(), set, 'animal')]
  const [card, ...rest] = cardsSpelled(text, set, 'animal')
  if (card === undefined || rest.length < cardsAfter) {
    throw badLine(
      "the bat's target needs up, down or a card after the name",
      '蝙蝠的目標要在名字後面寫上明牌、暗牌或哪一張牌',
    )
  }
  return [{ seat, cards: [card] }, rest]
}

function finish(cards: string[], lists: Lists, { isPosition }: Context, target?: Target): SeatLine {
  const { hand, spent, food } = lists
  const hasYetToPlay = isPosition && cards.length === 0 && (hand ?? spent ?? food)
  if (cards.length !== 2 && !hasYetToPlay) {
    throw badLine(`a seat plays two cards, not ${cards.length}`, `每位玩家要出兩張牌，這裡有 ${cards.length} 張`)
  }
  if (target && !cards.includes('bat')) throw noBat()
  if (hand && (isPosition ? hand.length > HAND_SIZE : hand.length !== HAND_SIZE)) {
    throw badLine(
      `a hand lists ${HAND_SIZE} cards, the two played included, not ${hand.length}`,
      `手牌要列出 ${HAND_SIZE} 張（包含打出的兩張），這裡有 ${hand.length} 張`,
    )
  }
  return { up: cards[0], down: cards[1], target, ...lists }
}

function withTarget(before: string, { seat, rest }: Named, context: Context): SeatLine {
  const { played: first, ...early } = splitLists(before, context)
  const { played: second, ...late } = splitLists(rest.replace(OWNS, ''), context)
  const cards = animalsIn(first, context)
  const [target, others] = splitTarget(seat, second, context.cards, 2 - cards.length)
  return finish([...cards, ...others], { ...early, ...late, takes: [...early.takes, ...late.takes] }, context, target)
}

/** Whether folded text has a bat's target, `takes` or `hand`, and so is one seat's. */
export const hasSeatWords = (text: string): boolean => [ARROW, KEYWORD, PASSES, HUNTS].some((words) => words.test(text))

/** Reads the folded text after a seat's name. */
export function parseSeatLine(text: string, context: Context): SeatLine {
  const [hunts, passes] = [HUNTS, PASSES].map((words) => words.exec(text))
  if (!hunts && !passes) return parsePlay(text, context)
  // A player's name may be one of those words.
  const asEver = tryTo(() => parsePlay(text, context))
  if (!(asEver instanceof Problem)) return asEver
  const line = parsePlay(text.replace(HUNTS, '').replace(PASSES, ''), context)
  return {
    ...line,
    ...(hunts && { prey: preyIn(hunts[1], line, context) }),
    ...(passes && { passes: passersIn(passes[1], line, context) }),
  }
}

function preyIn(text: string, { up = '', down = '' }: SeatLine, { players, cards }: Context): Target {
  if (![up, down].some((name) => name.startsWith('tiger'))) throw badLine('only a tiger hunts', '只有老虎才能獵食')
  const named = seatsStarting(text, players).at(0)
  if (!named) throw notAPlayer(excerpt(text.split(/[ ,;的]/)[0]))
  return splitTarget(named.seat, named.rest.replace(OWNS, ''), cards, 0)[0]
}

function passersIn(text: string, { up, down }: SeatLine, { cards }: Context): string[] {
  const played = [up ?? [], down ?? []].flat()
  return text.split(/[,、+]| and /).map((typed) => {
    const card = played.find((name) => cardsMatching(typed, cards, 'animal').includes(name))
    if (card) return card
    throw badLine('after "passes", name one of this seat’s two cards', '「放棄」後面要寫這位玩家出的牌')
  })
}

function parsePlay(text: string, context: Context): SeatLine {
  const bat = afterBat().exec(text)
  const isAimed = bat && seatsStarting(text.slice(bat.index + bat[0].length).trim(), context.players).length > 0
  const arrow = ARROW.exec(text)
  if (arrow) return aimed(text, arrow, context)
  try {
    const { played, ...lists } = splitLists(text, context)
    return finish(animalsIn(played, context), lists, context)
  } catch (error) {
    if (isAimed) return aimed(text, bat, context)
    throw error
  }
}

function aimed(text: string, arrow: RegExpExecArray, context: Context): SeatLine {
  // Names come before keywords, and one name may be the start of another: 小明 and 小明明.
  const after = text.slice(arrow.index + arrow[0].length).trim()
  if (context.isPosition && after.startsWith(UNKNOWN)) {
    const line = parseSeatLine(`${text.slice(0, arrow.index)} ${after.slice(1)}`, context)
    if (line.up !== 'bat' && line.down !== 'bat') throw noBat()
    return { ...line, asks: true }
  }
  let fault: unknown
  for (const named of seatsStarting(after, context.players)) {
    try {
      return withTarget(text.slice(0, arrow.index), named, context)
    } catch (error) {
      fault ??= error
    }
  }
  throw fault ?? notAPlayer(excerpt(after.split(/[ ,;的]/)[0]))
}
