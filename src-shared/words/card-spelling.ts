import { animalName, isPlant, plantName, type Face } from '../game/cards'
import { animalFaces, plantFaces, type CardSet } from '../game/card-set'
import { Problem } from '../text/problem'
import { en, listOf, say, verbatim, zh, type Text } from '../text/text'
import { excerpt } from '../text/typing'
import { cardWords } from './names'
import { cardTokens, type Token } from './card-tokens'

// From what a person types (`b7`, `水牛7`, `harvest nut`) to the name that records use.

/** Which cards can be meant here. It decides whether `b3` is a buffalo or a banana. */
export type Among = 'animal' | 'plant' | 'any'

type Faces = ReadonlyMap<string, Face>

const MAX_TYPED = 5000
/** `buffalo 7 meat 4` */
const MAX_CARD_TOKENS = 4

const facesBySet = new WeakMap<CardSet, Record<Among, Faces>>()

function facesOf(set: CardSet, among: Among): Faces {
  let faces = facesBySet.get(set)
  if (!faces) {
    const animal = new Map(animalFaces(set).map((face, _, all) => [animalName(face, all), face]))
    const plant = new Map(plantFaces(set).map((face) => [plantName(face), face]))
    faces = { animal, plant, any: new Map<string, Face>([...animal, ...plant]) }
    facesBySet.set(set, faces)
  }
  return faces[among]
}

/** A spelling in each language that reads back as the card of this name. */
export function spellingOf(name: string, set: CardSet): Text {
  const face = facesOf(set, 'any').get(name)
  if (!face) return verbatim(name)
  const meat = !isPlant(face) && name.includes('meat') ? `肉${face.meat}` : ''
  return say(name, zh`${cardWords(face)}${meat}`)
}

function describes(tokens: readonly Token[], face: Face): boolean {
  // Each fact about the card may be given once, in any order, and its species or kind must be.
  const facts: unknown[] = isPlant(face) ? [face.kind, face.quality, face.points] : [face.species, face.strength]
  const [noun] = facts
  for (let at = 0; at < tokens.length; at++) {
    const { words = [], number } = tokens[at]
    if (words[0] === 'meat') {
      if (isPlant(face) || face.meat === undefined || tokens[++at]?.number !== face.meat) return false
      continue
    }
    const given = facts.findIndex(
      (fact) => fact !== undefined && (fact === number || words.some((word) => word === fact)),
    )
    if (given < 0) return false
    facts.splice(given, 1)
  }
  return !facts.includes(noun)
}

const isPenalty = (face: Face): boolean => isPlant(face) && face.points < 0

/** A dash before a number is a minus where that names a card. In a set without penalties it is only ever a dash. */
function described(tokens: readonly Token[], faces: Faces): [string, Face][] {
  const all = [...faces]
  const by = (read: readonly Token[]) => all.filter(([, face]) => describes(read, face))
  if (!tokens.some(({ minus }) => minus) || !all.some(([, face]) => isPenalty(face))) return by(tokens)
  const below = by(tokens.map((token) => (token.minus ? { ...token, number: -(token.number ?? 0) } : token)))
  if (below.length > 0) return below
  const isSigned = tokens.some(({ minus }) => minus === 'sign')
  return by(tokens).filter(([, face]) => !isSigned || !isPlant(face))
}

function matches(tokens: readonly Token[], faces: Faces): [string, Face][] {
  const found = described(tokens, faces)
  // Where a set has both, `grass 4` is the normal card's whole name.
  const normal = found.filter(([, face]) => isPlant(face) && face.quality === 'normal')
  const isWholeName = found.every(([, face]) => isPlant(face)) && tokens.some(({ number }) => number !== undefined)
  return isWholeName && normal.length === 1 ? normal : found
}

const textOf = (tokens: readonly Token[]): string => tokens.reduce((all, { text }) => all + text, '').trim()

const withoutGaps = (typed: string): Token[] => cardTokens(typed.slice(0, MAX_TYPED)).filter(({ gap }) => !gap)

/** Every card that the words could mean: for `b`, all the buffalo and the bat. */
export const cardsMatching = (typed: string, set: CardSet, among: Among): string[] =>
  matches(withoutGaps(typed), facesOf(set, among)).map(([name]) => name)

function whyNoCard(tokens: readonly Token[], set: CardSet, among: Among): Problem {
  const typed = excerpt(textOf(tokens))
  const found = matches(tokens, facesOf(set, among))
  if (found.length > 1) {
    const cards = listOf(
      found.map(([name]) => spellingOf(name, set)),
      'or',
    )
    return new Problem('unclear-card', say(en`"${typed}" could be ${cards}`, zh`「${typed}」可能是${cards}，請寫清楚`))
  }
  if (among !== 'any' && matches(tokens, facesOf(set, 'any')).length > 0) {
    const wanted = among === 'plant' ? say('a plant', '植物') : say('an animal', '動物')
    return new Problem('unknown-card', say(en`"${typed}" is not ${wanted}`, zh`「${typed}」不是${wanted}`))
  }
  return new Problem('unknown-card', say(`"${typed}" is not in the card set`, `牌組裡沒有「${typed}」`))
}

/** The name of the one card that the words identify. Throws a `Problem` otherwise. */
export function cardSpelled(typed: string, set: CardSet, among: Among): string {
  const faces = facesOf(set, among)
  if (faces.has(typed)) return typed
  const found = matches(withoutGaps(typed), faces)
  if (found.length !== 1) throw whyNoCard(cardTokens(typed.slice(0, MAX_TYPED)), set, among)
  return found[0][0]
}

/** Where the card that cannot be read most likely ends: before the next species or kind that follows its own. */
function faultyCard(tokens: readonly Token[]): Token[] {
  const isNoun = ({ words }: Token) => words?.some((word) => !['normal', 'withered', 'harvest', 'meat'].includes(word))
  const next = tokens.findIndex(
    (token, at) => at > 0 && isNoun(token) && (tokens.slice(0, at).some(isNoun) || tokens[at - 1].number !== undefined),
  )
  return tokens.slice(0, next < 0 ? undefined : next)
}

/** Cards with only spaces between them: in `nut 4 harvest nut`, only one way of cutting gives whole cards. */
function cutIntoCards(tokens: readonly Token[], set: CardSet, among: Among): string[] {
  const faces = facesOf(set, among)
  const whole = textOf(tokens)
  if (faces.has(whole)) return [whole]
  const upTo: (string[] | undefined)[] = [[]]
  let stuck = 0
  for (let start = 0; start < tokens.length; start++) {
    const before = upTo[start]
    if (!before) continue
    // A stray number belongs to the card before it: `bat 3`.
    if (tokens[start].number === undefined) stuck = start
    const count = start === 0 || tokens[start].leads ? tokens[start].copies : undefined
    const from = count ? start + 1 : start
    for (let end = from + 1; end <= Math.min(tokens.length, from + MAX_CARD_TOKENS); end++) {
      const found = matches(tokens.slice(from, end), faces)
      if (found.length !== 1) continue
      const isCounted = !count && (!tokens[end]?.leads || end === tokens.length - 1)
      const copies = isCounted ? tokens[end]?.copies : undefined
      upTo[copies ? end + 1 : end] = [...before, ...Array<string>(count ?? copies ?? 1).fill(found[0][0])]
    }
  }
  const cards = upTo[tokens.length]
  if (!cards) throw whyNoCard(faultyCard(tokens.slice(stuck)), set, among)
  return cards
}

/** The names of all the cards in a list, however it is punctuated. Throws a `Problem` for the first unclear one. */
export function cardsSpelled(typed: string, set: CardSet, among: Among): string[] {
  if (typed.length > MAX_TYPED) throw new Problem('too-long', say('the list of cards is too long', '列出的牌太多了'))
  const runs: Token[][] = [[]]
  for (const token of cardTokens(typed)) {
    if (token.gap) runs.push([])
    else runs[runs.length - 1].push(token)
  }
  return runs.flatMap((run) => cutIntoCards(run, set, among))
}
