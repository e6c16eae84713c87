import type { CardSet } from '@shared/game/card-set'
import { cardsMatching, cardsSpelled } from '@shared/words/card-spelling'
import { Problem } from '@shared/text/problem'
import { HAND_SIZE } from '@shared/game/moves'
import type { Player, Side } from '@shared/game/seats'
import { say } from '@shared/text/text'
import { excerpt } from '@shared/text/typing'
import { saysNone } from './lines'
import { notAPlayer, seatsStarting, type Named } from './players'

/** A bat's target: one side of a seat, or whichever of its cards has one of these names. */
export type Target = { seat: number; side: Side } | { seat: number; cards: string[] }

export interface SeatLine {
  up: string
  down: string
  target?: Target
  takes: string[]
  hand?: string[]
}

const ARROW = /[-=–—]{0,3} ?>+|[→⇒⇨➜➔➝➞➡⟶⟹▶►⮕🡪🡺]/u
/** Where a bat's target can follow with a word, or nothing, in place of the arrow. */
const AFTER_BAT =
  /(?<=(?<![a-z])bat|蝙蝠) ?\(?(?:(?:to|on|onto|at|targets?|hits?)(?![a-z])|放在|放到|飛到|停在|指定|[對给給咬])?/
const KEYWORD = /(?<![a-z])(takes?|took|eats|hand|[吃拿][了掉走]?)|(手牌)/
const SIDE = /^\(?(?:face[ -]?)?(?:(up(?![a-z])|明牌?)|down(?![a-z])|[暗蓋盖]牌?)(?: ?card(?![a-z]))?\)?/

const badLine = (en: string, zh: string): Problem => new Problem('bad-seat-line', say(en, zh))

/** The part of a line before `takes` and `hand`, and those two lists. */
function splitLists(text: string, set: CardSet): { played: string } & Pick<SeatLine, 'takes' | 'hand'> {
  const [played, ...parts] = text.split(KEYWORD)
  const takes: string[] = []
  let hand: string[] | undefined
  for (let at = 0; at < parts.length; at += 3) {
    const [keyword = 'hand', , list] = parts.slice(at, at + 3)
    if (keyword === 'hand') hand = [...(hand ?? []), ...cardsSpelled(list, set, 'animal')]
    else if (!saysNone(list.replace(/[:;,]/g, ''))) takes.push(...cardsSpelled(list, set, 'any'))
  }
  return { played, takes, hand }
}

/** Undefined unless the folded text is nothing but `takes` and `hand` lists. */
export function parseLists(text: string, set: CardSet): Pick<SeatLine, 'takes' | 'hand'> | undefined {
  const { played, takes, hand } = splitLists(text, set)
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

function finish(cards: string[], lists: Pick<SeatLine, 'takes' | 'hand'>, target?: Target): SeatLine {
  if (cards.length !== 2) {
    throw badLine(`a seat plays two cards, not ${cards.length}`, `每位玩家要出兩張牌，這裡有 ${cards.length} 張`)
  }
  if (target && !cards.includes('bat')) throw badLine('only a bat has a target', '只有蝙蝠才能指定目標')
  const { hand } = lists
  if (hand && hand.length !== HAND_SIZE) {
    throw badLine(
      `a hand lists ${HAND_SIZE} cards, the two played included, not ${hand.length}`,
      `手牌要列出 ${HAND_SIZE} 張（包含打出的兩張），這裡有 ${hand.length} 張`,
    )
  }
  return { up: cards[0], down: cards[1], target, takes: lists.takes, hand }
}

function withTarget(before: string, { seat, rest }: Named, set: CardSet): SeatLine {
  const early = splitLists(before, set)
  const late = splitLists(rest.replace(/^(?:'s|'|的|[:,])? ?(?:["“「](?=up|down|[明暗蓋]))?/, ''), set)
  const cards = cardsSpelled(early.played, set, 'animal')
  const [target, others] = splitTarget(seat, late.played, set, 2 - cards.length)
  return finish(
    [...cards, ...others],
    { takes: [...early.takes, ...late.takes], hand: late.hand ?? early.hand },
    target,
  )
}

/** Reads the folded text after a seat's name. */
export function parseSeatLine(text: string, players: readonly Player[], set: CardSet): SeatLine {
  const bat = AFTER_BAT.exec(text)
  const isAimed = bat && seatsStarting(text.slice(bat.index + bat[0].length).trim(), players).length > 0
  const arrow = ARROW.exec(text)
  if (arrow) return aimed(text, arrow, players, set)
  try {
    const { played, ...lists } = splitLists(text, set)
    return finish(cardsSpelled(played, set, 'animal'), lists)
  } catch (error) {
    if (isAimed) return aimed(text, bat, players, set)
    throw error
  }
}

function aimed(text: string, arrow: RegExpExecArray, players: readonly Player[], set: CardSet): SeatLine {
  // Names come before keywords, and one name may be the start of another: 小明 and 小明明.
  const after = text.slice(arrow.index + arrow[0].length).trim()
  let fault: unknown
  for (const named of seatsStarting(after, players)) {
    try {
      return withTarget(text.slice(0, arrow.index), named, set)
    } catch (error) {
      fault ??= error
    }
  }
  throw fault ?? notAPlayer(excerpt(after.split(/[ ,;的]/)[0]))
}
