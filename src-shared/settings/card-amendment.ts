import type { MoveOf } from '../game/moves'
import { z } from 'zod'
import { animalName, isPlant, plantName, type Face } from '../game/cards'
import { animalFaces, lowestNumber, MAX_CARD_NUMBER, plantFaces, type CardSet } from '../game/card-set'
import { Problem } from '../text/problem'
import type { AnswerMove } from '../game/question'
import { mapQuestions } from '../record/author-questions'
import { answersOf } from '../record/held'
import { ROOT, type GameNode, type GameRecord } from '../record/record'
import { say } from '../text/text'
import type { Sheet } from '../record/sheet'

// "My card has another number". A set keeps its counts, so the real card takes the place of one of ours.

const printed = z.int().min(0).max(MAX_CARD_NUMBER)

/** One card called `replaces` gets another strength or points, and perhaps other meat. */
export const amendmentSchema = z.object({
  replaces: z.string().max(40),
  number: z.int().min(-MAX_CARD_NUMBER).max(MAX_CARD_NUMBER),
  meat: printed.optional(),
})
export type Amendment = z.infer<typeof amendmentSchema>

export interface NamedFace {
  name: string
  face: Face
}

/** One colour's animals and then the plants, twins included. */
export const namedFaces = (set: CardSet): NamedFace[] => [
  ...animalFaces(set).map((face, _, all) => ({ name: animalName(face, all), face })),
  ...plantFaces(set).map((face) => ({ name: plantName(face), face })),
]

export const printedNumber = (face: Face): number | undefined => (isPlant(face) ? face.points : face.strength)

/** Cards that differ only in their numbers: a species, or the plants of one kind and quality. */
export const familyOf = (face: Face): string => (isPlant(face) ? `${face.kind} ${face.quality}` : face.species)

export interface Amended {
  cards: CardSet
  /** The new card's name. */
  name: string
  /** What a card is called now. `earlier` counts its twins that came before it: only the last twin changes. */
  rename(name: string, earlier?: number): string
}

export function amendCardSet(set: CardSet, { replaces, number, meat }: Amendment): Amended {
  const before = namedFaces(set)
  const twinsOf = (name: string) => before.flatMap((card, index) => (card.name === name ? [index] : []))
  const index = twinsOf(replaces).at(-1)
  if (index === undefined || printedNumber(before[index].face) === undefined) {
    const why = say(`the card set has no numbered card "${replaces}"`, `牌組裡沒有「${replaces}」這張有數字的牌`)
    throw new Problem('unknown-card', why)
  }

  const { face } = before[index]
  if (number < lowestNumber(isPlant(face) ? face.quality : undefined)) {
    throw new Problem('bad-card-set', say('only a withered card can be below 0', '只有枯萎的植物可以是負分'))
  }

  // The card keeps its place in the set, and with it the key that drawings on the table point at.
  const place = index - before.findIndex((card) => familyOf(card.face) === familyOf(face))
  const cards: CardSet = JSON.parse(JSON.stringify(set))
  if (isPlant(face)) cards[face.kind][face.quality][place] = number
  else {
    const numbers = cards[face.species] as { strength: number[]; meat: number[] }
    numbers.strength[place] = number
    if (face.meat !== undefined) numbers.meat[place] = meat ?? face.meat
  }

  const after = namedFaces(cards)
  return {
    cards,
    name: after[index].name,
    rename(name, earlier = 0) {
      const twins = twinsOf(name)
      return twins.length > 0 ? after[twins[Math.min(earlier, twins.length - 1)]].name : name
    },
  }
}

/** Renames cards that come in a row, after the cards `earlier`. */
export const renameAll = ({ rename }: Amended, names: readonly string[], earlier: readonly string[] = []): string[] =>
  names.map((name, i) => rename(name, [...earlier, ...names.slice(0, i)].filter((other) => other === name).length))

/** The copies of the replaced card that a line has used so far. */
interface Used {
  plants: string[]
  bySeat: string[][]
}

export function renameGap<Gap extends MoveOf<'gap'>>(gap: Gap, amended: Amended): Gap {
  const spent = gap.spent?.map((names) => renameAll(amended, names))
  const food = gap.food?.map((pile, seat, all) => renameAll(amended, pile, all.slice(0, seat).flat()))
  return { ...gap, ...(spent && { spent }), ...(food && { food }) }
}

function renameNode(node: GameNode, used: Used, amended: Amended): GameNode {
  switch (node.kind) {
    case 'refill':
      return { ...node, plants: renameAll(amended, node.plants, used.plants) }
    case 'draw':
      return { ...node, hands: node.hands.map((hand, seat) => renameAll(amended, hand, used.bySeat[seat])) }
    case 'play': {
      const [up, down] = renameAll(amended, [node.up, node.down], used.bySeat[node.seat])
      return { ...node, up, down }
    }
    case 'plant':
      return { ...node, plant: amended.rename(node.plant) }
    case 'gap':
      return renameGap(node, amended)
    case 'misplay':
      return { ...node, food: node.food.map((pile) => pile.map((name) => amended.rename(name))) }
    default:
      return node
  }
}

function usedAfter(node: GameNode, used: Used, replaces: string): Used {
  const adding = (to: string[], names: string[]) => [...to, ...names.filter((name) => name === replaces)]
  // The refill after a gap may list cards that were turned before it.
  if (node.kind === 'gap') {
    const bySeat = used.bySeat.map((names, seat) => adding(names, node.spent?.[seat] ?? []))
    return { plants: adding([], node.food?.flat() ?? []), bySeat }
  }
  if (node.kind === 'refill') return { ...used, plants: adding(used.plants, node.plants) }
  if (node.kind !== 'play') return used
  const bySeat = used.bySeat.map((names, seat) => (seat === node.seat ? adding(names, [node.up, node.down]) : names))
  return { ...used, bySeat }
}

/** An answer does not say which twin it means, so it stands for either. */
function renameAnswer(move: AnswerMove, amended: Amended): AnswerMove[] {
  const names = (name: string) => [...new Set([0, Infinity].map((earlier) => amended.rename(name, earlier)))]
  if (move.kind === 'plant') return names(move.plant).map((plant) => ({ ...move, plant }))
  if (move.kind !== 'play') return [move]
  return names(move.up).flatMap((up) => names(move.down).map((down) => ({ ...move, up, down })))
}

/** The same game with one card renumbered. Where that card was already entered, the entry follows it. */
export function amendRecord(record: GameRecord, amendment: Amendment): GameRecord {
  const amended = amendCardSet(record.cards, amendment)
  const nothing: Used = { plants: [], bySeat: record.players.map(() => []) }
  const usedAt = new Map([[ROOT, nothing]])
  const nodes = record.nodes.map((node) => {
    const used = usedAt.get(node.parent) ?? nothing
    usedAt.set(node.id, usedAfter(node, used, amendment.replaces))
    return renameNode(node, used, amended)
  })
  const deal = record.deal && {
    ...record.deal,
    decks: record.deal.decks.map((deck) => renameAll(amended, deck)),
    plants: renameAll(amended, record.deal.plants),
  }
  const held = answersOf(record).map((answer) => ({ ...answer, card: amended.rename(answer.card) }))
  const notes = mapQuestions(record.notes, (question) => ({
    ...question,
    answers: question.answers.flatMap((move) => renameAnswer(move, amended)),
  }))
  return { ...record, cards: amended.cards, nodes, notes, ...(deal && { deal }), ...(held.length > 0 && { held }) }
}

/** The same sheets, with their cards called as in an amended set. */
export function renameSheets(sheets: readonly Sheet[], amended: Amended): Sheet[] {
  const rename = (name: string) => amended.rename(name)
  return sheets.map((sheet, at) => {
    const earlier = sheets.slice(0, at)
    const turned = earlier.flatMap(({ plants }) => plants)
    const seats = sheet.seats.map(({ up = '', down = '', hand }, seat) => {
      const played = earlier.flatMap(({ seats }) => [seats[seat].up ?? '', seats[seat].down ?? ''])
      const laid = renameAll(amended, [up, down], played)
      return { up: laid[0] || undefined, down: laid[1] || undefined, hand: renameAll(amended, hand, played) }
    })
    return {
      ...sheet,
      plants: renameAll(amended, sheet.plants, turned),
      seats,
      choices: sheet.choices.map((move) => (move.kind === 'plant' ? { ...move, plant: rename(move.plant) } : move)),
      misplay: sheet.misplay && { ...sheet.misplay, food: sheet.misplay.food.map((pile) => pile.map(rename)) },
    }
  })
}
