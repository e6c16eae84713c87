import { DIETS, isGrazer, PREY_SPECIES, type Species } from '@shared/game/cards'
import { members, NONE, plantsIn, ROW, seatToAct, type GameState } from '../../engine'

/** What a player can tell at a glance before laying two cards. */
export class Table {
  /** The rivals' face-up cards. */
  private readonly shown: number[]
  private readonly plants: number[]

  constructor(readonly state: GameState) {
    this.shown = state.played.filter((card, slot) => slot % 2 === 0 && card !== NONE)
    this.plants = plantsIn(state.plants)
  }

  /** Nobody has yet to play, so nobody can answer the card that is shown. */
  get isLast(): boolean {
    return this.shown.length === this.state.rules.players - 1
  }

  get hand(): number[] {
    return members(this.state.hands[seatToAct(this.state)])
  }

  get hasBait(): boolean {
    return this.plants.some((plant) => this.isBait(plant))
  }

  get richest(): number {
    return Math.max(...this.plants.map((plant) => this.state.rules.points[plant]))
  }

  species = (card: number): Species => this.state.rules.animals[card].species
  strength = (card: number): number => this.state.rules.strength[card]
  strongest = (cards: readonly number[]): number => Math.max(0, ...cards.map(this.strength))
  count = (cards: readonly number[], species: Species): number =>
    cards.filter((card) => this.species(card) === species).length
  showing = (...species: readonly Species[]): number[] =>
    this.shown.filter((card) => species.includes(this.species(card)))
  isPair = ([up, down]: readonly number[]): boolean => this.species(up) === this.species(down)
  grazers = (cards: readonly number[]): number[] => cards.filter((card) => isGrazer(this.species(card)))
  prey = (cards: readonly number[]): number[] =>
    this.isPair(cards) ? [] : cards.filter((card) => PREY_SPECIES.includes(this.species(card)))

  /** No prey in hand is stronger, or none has more meat. */
  isChoicestPrey = (card: number): boolean => {
    const { strength, meat } = this.state.rules
    const held = this.hand.filter((other) => PREY_SPECIES.includes(this.species(other)))
    return [strength, meat].some((worth) => held.every((other) => worth[other] <= worth[card]))
  }

  /** No animal on show is stronger than one of these two, which are no pair. */
  topsTheTable = (cards: readonly number[]): boolean =>
    !this.isPair(cards) && this.strongest(cards) > 0 && this.strongest(cards) >= this.strongest(this.shown)

  /** The points of the plants of a grazer's first kind, the best first. */
  meals = (card: number): number[] =>
    this.firstKind(card)
      .map((plant) => this.state.rules.points[plant])
      .sort((a, b) => b - a)

  isBaited = (card: number): boolean => this.firstKind(card).some((plant) => this.isBait(plant))

  /** An animal on show wants the same plants, and is at least as strong. */
  isBehind = (card: number): boolean =>
    this.showing(this.species(card)).some((rival) => this.strength(rival) >= this.strength(card))

  private isBait(plant: number): boolean {
    return ((this.state.rules.bait >> (plant % ROW)) & 1) === 1
  }

  private firstKind(card: number): number[] {
    const species = this.species(card)
    const { plants } = this.state.rules
    return isGrazer(species) ? this.plants.filter((plant) => plants[plant].kind === DIETS[species].first) : []
  }
}
