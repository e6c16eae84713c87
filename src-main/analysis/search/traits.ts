import { DIETS, GRAZERS, PLANT_KINDS, SPECIES } from '@shared/game/cards'
import {
  ANIMALS,
  BAT,
  BUFFALO,
  count,
  CUB,
  has,
  maskOf,
  mayGoTogether,
  MONKEY,
  NONE,
  ROW,
  SNAKE,
  SPECIES_OF,
  TIGER,
  VULTURE,
  type Rules,
} from '../../engine'
import { sum } from './statistics'

// What the learned weights know of a box. Cards are described by how their printed numbers compare, and food is
// measured in mean plants, so that one set of weights suits any box.

export const CARDS = [...SPECIES_OF.keys()]
const cardsWhere = (fits: (card: number) => boolean): number => maskOf(CARDS.filter(fits))

/** By species, masks of cards. */
export const KIN = SPECIES.map((_, species) => cardsWhere((card) => SPECIES_OF[card] === species))
export const PREY = KIN[BUFFALO] | KIN[MONKEY]

// Grazers are the first species, so these lists are by species.
export const FIRST_KIND = GRAZERS.map((grazer) => PLANT_KINDS.indexOf(DIETS[grazer].first))
export const FALLBACK_KIND = GRAZERS.map((grazer) => PLANT_KINDS.indexOf(DIETS[grazer].fallback[0]))

/** What a card's partner is to it: one of these species, or else its kin, a tiger or any other, stronger or not. */
const PARTNERS = [CUB, SNAKE, VULTURE, BAT]
export const RELATIONS = PARTNERS.length + 5

export interface Traits {
  /** The points of the mean plant. */
  unit: number
  /** By card: the share of a colour's animals that are weaker, its meat, and the mean plant of its first kind. */
  rank: number[]
  meat: number[]
  diet: number[]
  /** By card, masks of the cards that are stronger, and of those that are at least as strong. */
  above: number[]
  atLeast: number[]
  /** By `card * ANIMALS + partner`. `NONE` where the two may not be laid together. */
  relation: number[]
}

function describe({ strength, animals, meat, points }: Rules): Traits {
  // A penalty would drag the scale to zero or below. The playouts still count it in full.
  const gains = points.map((it) => Math.max(0, it))
  const unit = sum(gains) / gains.length || 1
  const ranked = cardsWhere((card) => animals[card].strength !== undefined)
  const atLeast = CARDS.map((card) => ranked & cardsWhere((other) => strength[other] >= strength[card]))
  const meanOf = (kind: number) => sum(gains.slice(kind * ROW, (kind + 1) * ROW)) / ROW

  function relation(card: number, partner: number): number {
    if (card === partner || !mayGoTogether(card, partner)) return NONE
    const species = SPECIES_OF[partner]
    if (PARTNERS.includes(species)) return PARTNERS.indexOf(species)
    const isAbove = strength[partner] > strength[card] || (strength[partner] === strength[card] && partner > card)
    if (species === SPECIES_OF[card]) return PARTNERS.length + (isAbove ? 0 : 1)
    return PARTNERS.length + (species === TIGER && has(atLeast[card], partner) ? 2 : isAbove ? 3 : 4)
  }

  return {
    unit,
    rank: atLeast.map((mask) => 1 - count(mask) / count(ranked)),
    meat: meat.map((it) => it / unit),
    diet: SPECIES_OF.map((species) => (species < GRAZERS.length ? meanOf(FIRST_KIND[species]) / unit : 0)),
    above: CARDS.map((card) => ranked & cardsWhere((other) => strength[other] > strength[card])),
    atLeast,
    relation: Array.from({ length: ANIMALS ** 2 }, (_, i) => relation(Math.floor(i / ANIMALS), i % ANIMALS)),
  }
}

const described = new WeakMap<Rules, Traits>()

export function traitsOf(rules: Rules): Traits {
  const traits = described.get(rules) ?? describe(rules)
  described.set(rules, traits)
  return traits
}

/** A mask of the card of that name and its twins. */
export const cardsNamed = ({ animalNames }: Rules, name: string): number =>
  cardsWhere((card) => animalNames[card] === name)
