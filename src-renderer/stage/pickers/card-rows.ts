import { familyOf, namedFaces, printedNumber, type NamedFace } from '@shared/settings/card-amendment'
import type { CardSet } from '@shared/game/card-set'
import { cardsSpelled, type Among } from '@shared/words/card-spelling'
import { foodValue, isPlant } from '@shared/game/cards'

const isAmong = ({ face }: NamedFace, among: Among): boolean => among === 'any' || isPlant(face) === (among === 'plant')

/** Each different card once: family by family, from low to high. */
export function differentCards(set: CardSet, among: Among): NamedFace[] {
  const cards = [...new Map(namedFaces(set).map((card) => [card.name, card])).values()]
  const families = cards.map(({ face }) => familyOf(face))
  const rank = ({ face }: NamedFace) => [families.indexOf(familyOf(face)), printedNumber(face) ?? 0, foodValue(face)]
  const inOrder = (a: NamedFace, b: NamedFace) => rank(a).reduce((order, key, i) => order || key - rank(b)[i], 0)
  return cards.filter((card) => isAmong(card, among)).sort(inOrder)
}

/** The plants by kind, and then the animals by species. Those with a single card share a group. */
export function cardRows(set: CardSet, among: Among): NamedFace[][][] {
  const cards = differentCards(set, among)
  const groupOf = ({ face }: NamedFace) => {
    if (isPlant(face)) return face.kind
    return face.strength === undefined ? 'special' : face.species
  }
  return (['plant', 'animal'] as const)
    .map((sort) => cards.filter((card) => isAmong(card, sort)))
    .filter((row) => row.length > 0)
    .map((row) => [...new Set(row.map(groupOf))].map((group) => row.filter((card) => groupOf(card) === group)))
}

/** Where `b3` could be a buffalo or a banana, it is read as the sort that is `expected`. */
export function readTyped(typed: string, set: CardSet, among: Among, expected: Among): string[] {
  try {
    return cardsSpelled(typed, set, expected)
  } catch {
    return cardsSpelled(typed, set, among)
  }
}
