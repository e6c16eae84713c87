import { DIETS, GRAZERS, PLANT_KINDS, SPECIES } from '@shared/game/cards'
import { LAST_ROUND } from '@shared/game/moves'
import { ANIMALS, BUFFALO, CUB, ELEPHANT, has, lowest, MONKEY, NONE, ROW, SPECIES_OF, VULTURE, WARTHOG, type GameState, type Rules } from '../../engine'
import { policyTables, type PolicyTables, type Weights } from './policy-tables'
import trainedWeights from './policy-weights.json'

/** All that an appraisal reads. Of `played`, it looks only at the face-up cards of earlier seats. */
export type Sight = Pick<GameState, 'round' | 'leader' | 'plants' | 'played'>

// Grazers are the first species, so these lists are by species.
const FIRST_KIND = GRAZERS.map((grazer) => PLANT_KINDS.indexOf(DIETS[grazer].first))
const FALLBACK_OF = GRAZERS.map((grazer) => GRAZERS.findIndex((it) => DIETS[it].first === DIETS[grazer].fallback[0]))
/** Room for three hopes behind four stronger rivals. */
const HOPES = 7
const PREY = (1 << BUFFALO) | (1 << MONKEY)

/** A quick guess at what each card of a hand would bring, in mean plants. It knows no rule, only trained weights. */
export class Appraisal {
  /** By card, for the cards last looked at. */
  readonly scores = new Float64Array(ANIMALS)

  private readonly tables: PolicyTables
  private readonly meals = new Float64Array(ANIMALS)
  /** By species: the points that the first, second… of its kind to feed can hope for. */
  private readonly hopes = new Int32Array(SPECIES.length * HOPES)
  /** A mask of the species that bait matters to. */
  private baited = 0

  constructor(
    private readonly rules: Rules,
    weights: Weights = trainedWeights,
  ) {
    this.tables = policyTables(rules, weights)
  }

  look({ round, leader, plants, played }: Sight, seat: number, cards: number): void {
    const { tables, hopes } = this
    const { players, strength } = this.rules
    const unseen = (leader - seat - 1 + players) % players
    const late = (round / LAST_ROUND) ** 2
    this.lookAtPlants(plants)
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      const card = lowest(rest)
      const species = SPECIES_OF[card]
      let score =
        tables.base[card] + tables.late[card] * late + tables.crowd[card] * players + tables.unseen[card] * unseen
      let hope = species * HOPES
      let shown = 0
      for (let rival = leader; rival !== seat; rival = rival + 1 === players ? 0 : rival + 1) {
        const up = played[rival * 2]
        if (up === NONE) continue
        shown |= 1 << SPECIES_OF[up]
        score += tables.against[card * ANIMALS + up]
        if (SPECIES_OF[up] === species && strength[up] >= strength[card]) hope++
      }
      score += tables.food[card] * hopes[hope] + tables.nextFood[card] * hopes[hope + 1]
      score += tables.lastFood[card] * hopes[hope + 2]
      if (has(this.baited, species) && hope === species * HOPES) {
        const isWatched = species === VULTURE ? (shown & this.baited & PREY) !== 0 : has(shown, VULTURE)
        score += tables.bait[card] + (isWatched ? tables.watchedBait[card] : 0)
      }
      this.scores[card] = score
      this.meals[card] = hopes[hope] + hopes[hope + 1]
    }
  }

  /** Two cards laid together, either way up: `-Infinity` where they may not be. */
  together(card: number, other: number): number {
    const { scores, meals } = this
    const { beside, foodBeside } = this.tables
    const at = card * ANIMALS + other
    const food = foodBeside[at] * meals[card] + foodBeside[other * ANIMALS + card] * meals[other]
    return scores[card] + scores[other] + beside[at] + food
  }

  faceUp(card: number): number {
    return this.tables.shown[card]
  }

  private lookAtPlants(plants: readonly number[]): void {
    const { hopes } = this
    const { points, bait } = this.rules
    this.baited = 0
    for (let grazer = ELEPHANT; grazer <= MONKEY; grazer++) {
      const kind = FIRST_KIND[grazer]
      const start = grazer * HOPES
      for (let i = start; i < start + HOPES; i++) hopes[i] = NONE
      for (let rest = plants[kind]; rest !== 0; rest &= rest - 1) {
        let value = points[kind * ROW + lowest(rest)]
        for (let i = start; i < start + HOPES && value !== NONE; i++) {
          const held = hopes[i]
          hopes[i] = Math.max(held, value)
          value = Math.min(held, value)
        }
      }
      if (plants[kind] & bait) this.baited |= 1 << grazer
    }
    // The first to miss out on its own kind may still get the next best of its fallback.
    for (let grazer = ELEPHANT; grazer <= MONKEY; grazer++) {
      let fallback = Math.max(0, hopes[FALLBACK_OF[grazer] * HOPES + 1])
      for (let i = grazer * HOPES; i < (grazer + 1) * HOPES; i++) {
        if (hopes[i] !== NONE) continue
        hopes[i] = fallback
        fallback = 0
      }
    }
    this.hopeForTheRest()
  }

  /** The other species live off what draws the prey, or off what the prey leaves. */
  private hopeForTheRest(): void {
    const { hopes } = this
    const grass = BUFFALO * HOPES
    const banana = MONKEY * HOPES
    for (let species = WARTHOG; species <= CUB; species++) {
      const start = species * HOPES
      hopes[start] = hopes[grass]
      hopes[start + 1] = hopes[banana]
      hopes[start + 2] = Math.max(hopes[grass + 2] + hopes[grass + 3], hopes[banana + 2] + hopes[banana + 3])
      if (this.baited & PREY) this.baited |= 1 << species
    }
  }
}
