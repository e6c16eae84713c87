import { QUALITY_WORDS } from '../../words/names'
import { animalFaces, type CardSet } from '../../game/card-set'
import { QUALITIES, type PlantKind, type Species } from '../../game/cards'
import type { Language } from '../../text/text'
import { numeral } from '../../text/numbers'

/** `2 3 4 5`, weakest first. Empty for a card with no such number. */
export const printedNumbers = (cards: CardSet, species: Species, field: 'strength' | 'meat'): string =>
  animalFaces(cards)
    .filter((face) => face.species === species)
    .sort((a, b) => (a.strength ?? 0) - (b.strength ?? 0))
    .flatMap((face) => face[field] ?? [])
    .join(' ')

/** `normal 2–4`, and so on for each quality. */
export const plantNumbers = (cards: CardSet, kind: PlantKind, language: Language): string[] =>
  QUALITIES.map((quality) => {
    const least = Math.min(...cards[kind][quality])
    const range = new Set([least, Math.max(...cards[kind][quality])])
    return `${QUALITY_WORDS[quality][language]} ${[...range].map(numeral).join(least < 0 ? '…' : '–')}`
  })
