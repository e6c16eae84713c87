import { PREY_SPECIES, SPECIES, type Species } from '@shared/game/cards'
import { ANIMALS, BAT, CUB, mayGoTogether, SNAKE, SPECIES_OF, TIGER, VULTURE, type Box } from '../../engine'

/**
 * What the playout policy weighs, for each species. `rank` is the share of a colour's animals that a card is stronger
 * than, and food is measured in mean plants, so that the same weights suit any card set.
 */
export const FEATURES = [
  ...['base', 'rank', 'late', 'lateRank', 'crowd', 'crowdRank', 'unseen', 'unseenRank'],
  // The plants that it can hope for, best first, and whether the best is bait: see `Appraisal`.
  ...['food', 'foodRank', 'nextFood', 'nextRank', 'lastFood', 'lastRank', 'bait', 'baitRank', 'watchedBait'],
  // For each rival's face-up card.
  ...['kinAbove', 'kinBelow', 'tigerAbove', 'tigerBelow', 'preyAbove', 'meatBelow', 'snakeRank', 'vulture', 'bat'],
  // Beside the seat's own other card.
  ...['pair', 'pairGap', 'pairFood', 'ownTigerAbove', 'ownSnakeRank'],
  ...['ownCub', 'ownCubRank', 'ownCubFood', 'ownVulture', 'ownVultureFood'],
  // For lying face up.
  ...['shown', 'shownRank'],
] as const
type SpeciesWeights = Record<(typeof FEATURES)[number], number>
export type Weights = Record<Species, SpeciesWeights>

export const meanPlant = (box: Box): number =>
  box.points.reduce((sum, points) => sum + points, 0) / box.points.length || 1

export function ranksOf({ strength, animals }: Box): number[] {
  const ranked = strength.filter((_, card) => animals[card].strength !== undefined)
  return strength.map((own) => ranked.filter((other) => other < own).length / ranked.length)
}

/** The weights worked out for one card set: by card, or by `card * ANIMALS + other`. */
export function policyTables(box: Box, weights: Weights) {
  const { strength } = box
  const unit = meanPlant(box)
  const rank = ranksOf(box)
  const weightsOf = (card: number) => weights[SPECIES[SPECIES_OF[card]]]

  function against(card: number, other: number): number {
    const w = weightsOf(card)
    const species = SPECIES_OF[other]
    const isAbove = strength[other] >= strength[card]
    if (species === SPECIES_OF[card]) return isAbove ? w.kinAbove : w.kinBelow
    if (PREY_SPECIES.includes(SPECIES[species])) return isAbove ? w.preyAbove : (w.meatBelow * box.meat[other]) / unit
    if (species === TIGER) return isAbove ? w.tigerAbove : w.tigerBelow
    if (species === SNAKE) return w.snakeRank * rank[card]
    return species === VULTURE ? w.vulture : species === BAT ? w.bat : 0
  }

  function beside(card: number, other: number): number {
    if (!mayGoTogether(card, other)) return -Infinity
    const w = weightsOf(card)
    const species = SPECIES_OF[other]
    if (species === SPECIES_OF[card]) return w.pair + w.pairGap * Math.abs(rank[card] - rank[other])
    if (species === TIGER) return strength[other] >= strength[card] ? w.ownTigerAbove : 0
    if (species === SNAKE) return w.ownSnakeRank * rank[card]
    if (species === CUB) return w.ownCub + w.ownCubRank * rank[card]
    return species === VULTURE ? w.ownVulture : 0
  }

  function foodBeside(card: number, other: number): number {
    const w = weightsOf(card)
    const species = SPECIES_OF[other]
    if (species === SPECIES_OF[card]) return w.pairFood / unit
    return (species === CUB ? w.ownCubFood : species === VULTURE ? w.ownVultureFood : 0) / unit
  }

  const byCard = (value: (w: SpeciesWeights, rank: number) => number) =>
    Float64Array.from(rank, (own, card) => value(weightsOf(card), own))
  const byTwoCards = (value: (card: number, other: number) => number) =>
    new Float64Array(ANIMALS * ANIMALS).map((_, i) => value(Math.floor(i / ANIMALS), i % ANIMALS))
  return {
    base: byCard((w, rank) => w.base + w.rank * rank),
    late: byCard((w, rank) => w.late + w.lateRank * rank),
    crowd: byCard((w, rank) => w.crowd + w.crowdRank * rank),
    unseen: byCard((w, rank) => w.unseen + w.unseenRank * rank),
    food: byCard((w, rank) => (w.food + w.foodRank * rank) / unit),
    nextFood: byCard((w, rank) => (w.nextFood + w.nextRank * rank) / unit),
    lastFood: byCard((w, rank) => (w.lastFood + w.lastRank * rank) / unit),
    bait: byCard((w, rank) => w.bait + w.baitRank * rank),
    watchedBait: byCard((w) => w.watchedBait),
    shown: byCard((w, rank) => w.shown + w.shownRank * rank),
    against: byTwoCards(against),
    beside: byTwoCards((card, other) => beside(card, other) + beside(other, card)),
    foodBeside: byTwoCards(foodBeside),
  }
}

export type PolicyTables = ReturnType<typeof policyTables>
