import type { AnimalCard, FoodCard, PlantCard, PlantKind } from './cards'
import type { ClauseId, RulingId } from './clauses'
import type { Place } from './seats'
import type { Text } from '../text/text'

/** A revealed card as it stood when the step happened. A pair goes by its face-up card. */
export interface Animal extends Place {
  card: AnimalCard
  /** After any bat, and for a pair the lower of the two. */
  strength?: number
  /** The other half of a pair. */
  partner?: AnimalCard
}

export interface Gain {
  seat: number
  cards: FoodCard[]
  points: number
}

/** The fields that any step may have. They are all that is needed to light the cards involved. */
interface Common {
  /** The one to four clauses that decided the step, the main one first. */
  rules: ClauseId[]
  /** Our own rulings, where they came into play. */
  rulings?: RulingId[]
  actor?: Animal
  targets?: Animal[]
  plants?: PlantCard[]
  gain?: Gain
}

interface Facts {
  setup: { players: number }
  leader: { seat: number }
  refill: { plants: PlantCard[]; needed: number; onTable: number; complete: boolean }
  'harvest-aside': { plants: PlantCard[] }
  draw: { count: number; lastRound: boolean }
  /** Says nothing of the face-down card, so every seat may see it. */
  play: { actor: Animal }
  /** A play whose face-up card the record does not know. */
  'play-unknown': { seat: number }
  reveal: { targets: Animal[] }
  escort: { actor: Animal; targets: [adult: Animal] }
  pair: { actor: Animal }
  /** `actor` is the bat, snake, tiger or vulture that had to pass these pairs over. */
  'pair-safe': { actor: Animal; targets: Animal[] }
  bat: { actor: Animal; targets: [Animal]; before: number }
  'bat-idle': { actor: Animal; allTaken: boolean }
  snake: { actor: Animal; targets: Animal[] }
  'snake-idle': { actor: Animal; stoppedByPair: boolean }
  'snake-again': { actor: Animal }
  /** `targets` is the whole feeding queue, in order. */
  queue: { targets: Animal[] }
  /** `targets` are the units of one strength, in the order that they will feed. `cubAsPair` where an adult with a cub counted as one. */
  tie: { targets: Animal[]; cubAsPair?: true }
  /**
   * For a cub, `adult` is the animal whose diet it follows. `early` says what let it fall back while its first
   * kind was still there. `freely` marks a harvest card that it could have left.
   */
  eat: {
    actor: Animal
    plants: [PlantCard]
    gain: Gain
    fallback: boolean
    adult?: Animal
    early?: 'withered' | 'harvest' | 'adult'
    freely?: true
  }
  /** `tooFew` is for a warthog that may not take a single card. */
  hungry: { actor: Animal; wanted: PlantKind[]; adult?: Animal; tooFew?: true }
  /** Its owner chose that a bat does not land, or that an animal does not eat. */
  pass: { actor: Animal }
  /** The cub's adult found nothing, declined, or was lost before it ate. */
  'cub-unfed': { actor: Animal; targets: [adult: Animal]; cause: 'hungry' | 'declined' | 'scared' | 'eaten' }
  hunt: { actor: Animal; targets: [Animal]; gain: Gain; tied: boolean; picked?: true }
  'hunt-none': { actor: Animal; preyHasFed: boolean }
  strike: { actor: Animal; targets: [Animal]; plants: [PlantCard]; gain: Gain }
  /** The target took a bait card, and the vulture could only watch. */
  'strike-missed': { actor: Animal; targets: [Animal]; cause: 'pair' | 'cub' | 'not-prey' | 'already-struck' }
  /** `lost` is the plant that the target had eaten, where that is discarded. */
  scavenge: { actor: Animal; targets: [Animal]; gain: Gain; hadFed: boolean; lost?: PlantCard }
  'scavenge-none': { actor: Animal; cause: 'bait-taken' | 'no-prey' }
  /** `passedOver` is set where food was gained that does not win the forage card. */
  forage: { seat: number; passedOver?: true }
  cleanup: { leader: number; anyoneAte: boolean; last: boolean; passedOver?: true }
  end: { cause: 'decks' | 'plants' | 'remembered' }
  winner: { winners: number[]; points: number; byFoodCards: boolean }
  /** The record knows nothing of rounds `from` to `to`. */
  gap: { from: number; to: number }
  /** The table played the round differently from the rules. Food is by seat. */
  misplay: { ruled: FoodCard[][]; played: FoodCard[][]; ruledLeader: number; leader: number }
  /** A recorded move that the game no longer has a place for. */
  misfit: { why: Text }
}

export type StepKind = keyof Facts
export type StepOf<Kind extends StepKind> = { kind: Kind } & Omit<Common, keyof Facts[Kind]> & Facts[Kind]
export type Step = { [Kind in StepKind]: StepOf<Kind> }[StepKind]

export const keysOf = ({ card, partner }: Animal): string[] => (partner ? [card.key, partner.key] : [card.key])

/** The keys of every card that a step is about. */
export function keysIn(step: Step): string[] {
  const animals = [...(step.actor ? [step.actor] : []), ...(step.targets ?? [])]
  return [...animals.flatMap(keysOf), ...(step.plants ?? []).map((plant) => plant.key)]
}
