import { cardTokens, ownNamesOf } from '@shared/words/card-tokens'
import { ANIMAL_COUNTS, SPECIES } from '@shared/game/cards'
import { OPTION_NAMES } from '@shared/game/options'
import { Problem } from '@shared/text/problem'
import { fold } from '@shared/text/typing'

// Telling play from the words that people put beside it.

/** A longer line has to be play and nothing else. */
export const MAX_WITH_ASIDES = 600
const MAX_CUTS = 12
const BRACKETS = /[(（[【{]([^()（）[\]【】{}]*)[)）\]】}]/g
const MARKS = /[!?！？]+|(?:\p{Extended_Pictographic}(?<![➡▶↔])[\ufe0f\u200d\p{Emoji_Modifier}]*)+/gu
/** What announces a remark. */
const OPENER = /\s[-–—#=]\s|\/\/|\s#|--(?!-*>)|——|<-+|←|※|…|\.{3}|\s=|(?:notes?|備註|註|ps)[:：]|[(（]/gi
const PAUSE = /[,，、;；。.\s]+/g

const ONE_OF_A_KIND = SPECIES.filter((species) => ANIMAL_COUNTS[species] === 1)

/** Whether the words name a card, so that they may have been meant as play. */
export const namesCard = (text: string): boolean =>
  cardTokens(text.slice(0, MAX_WITH_ASIDES)).some(
    ({ text: word, words }, at, all) =>
      words !== undefined &&
      (all[at + 1]?.number !== undefined ||
        /^(cub|bat|snake|vulture|warthog|幼幼|蝙蝠|蛇|禿鷹|疣豬)/.test(word) ||
        ONE_OF_A_KIND.flatMap(ownNamesOf).some((name) => word.startsWith(name))),
  )

const SIDE_ONLY = /^(face[ -]?)?(up|down)$|^[明暗蓋]牌?$/

/** Whether a reader could expect these words to have changed the game. */
export function soundsLikePlay(text: string): boolean {
  const folded = fold(text.slice(0, MAX_WITH_ASIDES))
  return namesCard(folded) || SIDE_ONLY.test(folded) || OPTION_NAMES.some((name) => folded.includes(fold(name)))
}

export interface Aside {
  text: string
  /** Nothing but a pause set it apart, so it could be a slip of the pen. */
  unmarked?: boolean
}

interface Split {
  play: string
  asides: Aside[]
}

/** `harvest` in `nut 4 (harvest)` belongs to the card, and `> Red up` to the bat. */
const isPartOfPlay = (inner: string): boolean =>
  /^\s*(?:[-=]*>|→|takes? |hand |hunts |passes |獵食|放棄|[吃拿]|手牌)/i.test(inner) ||
  cardTokens(inner).every(
    ({ words, copies }) => copies ?? words?.some((word) => word === 'harvest' || word === 'withered'),
  )

function* peeled(text: string, tail: Aside[]): Generator<Split> {
  const seen = new Set<string>()
  for (const keeps of [() => true, isPartOfPlay, () => false]) {
    const asides: Aside[] = []
    const peel = (words: string): string => (asides.push({ text: words.trim() }), ' ')
    const unbracketed = text.replace(BRACKETS, (whole, inner: string) => (keeps(inner) ? whole : peel(inner)))
    const splits = [
      { play: unbracketed, asides: [...asides] },
      { play: unbracketed.replace(MARKS, peel), asides },
    ]
    for (const split of splits) {
      if (!seen.has(split.play)) yield { play: split.play, asides: [...split.asides, ...tail] }
      seen.add(split.play)
    }
  }
}

/** The ways to split a text into play and asides, those that keep the most as play first. No cut falls before `from`. */
function* splitsOf(text: string, from: number): Generator<Split> {
  if (text.length > MAX_WITH_ASIDES) return yield { play: text, asides: [] }
  yield* peeled(text, [])
  const cuts = (pattern: RegExp) => [...text.matchAll(pattern)].filter(({ index }) => index > from).slice(0, MAX_CUTS)
  for (const { 0: opener, index } of cuts(OPENER).reverse()) {
    yield* peeled(text.slice(0, index), [{ text: text.slice(index + opener.length).trim() }])
  }
  for (const { 0: pause, index } of from > 0 ? [] : cuts(PAUSE).reverse()) {
    const tail = text.slice(index + pause.length)
    const isTalk = cardTokens(tail).every(
      ({ text: word, words, number }) =>
        !(words && word.trim().length > 1) && !(number !== undefined && /\d/.test(word)),
    )
    if (isTalk && !namesCard(tail) && !/[>→]/.test(tail))
      yield* peeled(text.slice(0, index), [{ text: tail, unmarked: true }])
  }
}

export interface ReadPlay<Value> {
  value: Value
  asides: Aside[]
  /** How many of the following lines it ran on into. */
  used: number
}

/**
 * Reads as much as `parse` will take of a line and of the lines that it may run on into.
 * If nothing reads, throws the `Problem` of the line itself.
 */
export function readPlay<Value>(
  text: string,
  following: readonly string[],
  parse: (folded: string) => Value,
): ReadPlay<Value> {
  let fault: Problem | undefined
  for (let used = following.length; used >= 0; used--) {
    const whole = [text, ...following.slice(0, used)].join(' ')
    if (used > 0 && whole.length > MAX_WITH_ASIDES) continue
    for (const { play, asides } of splitsOf(whole, used > 0 ? whole.length - following[used - 1].length : 0)) {
      try {
        return { value: parse(fold(play)), asides: asides.filter((aside) => aside.text !== ''), used }
      } catch (error) {
        if (!(error instanceof Problem)) throw error
        if (used === 0) fault ??= error
      }
    }
  }
  throw fault
}
