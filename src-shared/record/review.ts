import { z } from 'zod'
import { PLANT_KINDS, QUALITIES, SPECIES } from '../game/cards'
import { CLAUSE_IDS } from '../game/clauses'
import { MAX_PLAYERS, SIDES } from '../game/seats'

// A review is kept in its game's file and printed by `review --json`. It holds facts; words are made from them.

export const REVIEW_VERSION = 1

export const DECISION_KINDS = ['play', 'bat', 'plant', 'warthog', 'scavenge'] as const

/** From the least costly to the most. */
export const FAULTS = ['inaccuracy', 'mistake', 'blunder'] as const
export type Fault = (typeof FAULTS)[number]
export const GRADES = ['best', 'fine', ...FAULTS, 'forced', 'ungraded'] as const
export type Grade = (typeof GRADES)[number]

export const isFault = (grade: Grade): grade is Fault => FAULTS.some((fault) => fault === grade)
export const isGraded = (grade: Grade): boolean => grade !== 'forced' && grade !== 'ungraded'

/** In standard errors: a loss within this margin may be nothing but sampling. */
export const MARGIN = 2
export const isWithinError = ({ loss, error }: { loss: number; error: number }): boolean => loss <= MARGIN * error

/** Why a decision was graded only in part, or not at all. */
export const LIMITS = ['hand-unknown', 'scores-unknown', 'against-the-rules'] as const
export type Limit = (typeof LIMITS)[number]

export const GAINS = ['eats', 'hunts', 'strikes', 'scavenges', 'scares', 'weakens', 'safe', 'kept'] as const
export const SETBACKS = ['withered', 'hungry', 'hunted', 'struck', 'scavenged', 'scared'] as const
export type CardFate = (typeof GAINS)[number] | (typeof SETBACKS)[number]

const seat = z.int().min(0).lt(MAX_PLAYERS)
const chance = z.number().min(0).max(1)
const animal = z.object({ species: z.enum(SPECIES), strength: z.int().optional(), meat: z.int().optional() })
const plant = z.object({ kind: z.enum(PLANT_KINDS), quality: z.enum(QUALITIES), points: z.int() })
const name = z.string().max(40)

/** A play, the place of a bat's or a vulture's target, or the name of a plant or of a warthog's kind. */
export const choiceSchema = z.union([z.object({ up: name, down: name }), z.object({ seat, card: z.enum(SIDES) }), name])
export type Choice = z.infer<typeof choiceSchema>

export const sameChoice = (a: Choice | null, b: Choice | null): boolean => JSON.stringify(a) === JSON.stringify(b)

/** What became of one card in a share of the sampled deals. `points` is its mean gain in those deals. */
const reasonSchema = z.object({
  fortune: z.enum([...GAINS, ...SETBACKS]),
  clause: z.enum(CLAUSE_IDS),
  seat,
  card: animal,
  paired: z.boolean(),
  share: chance,
  points: z.number(),
})
export type Reason = z.infer<typeof reasonSchema>

export const isSetback = ({ fortune }: Reason): boolean => SETBACKS.some((setback) => setback === fortune)

const optionSchema = z.object({
  choice: choiceSchema,
  /** The cards that the choice names. */
  cards: z.array(z.union([animal, plant])),
  chance,
  loss: chance,
  error: chance,
  /** The seat's mean points in the rest of this round. */
  points: z.number(),
  reasons: z.array(reasonSchema),
})
export type Option = z.infer<typeof optionSchema>

const decisionSchema = z.object({
  round: z.int(),
  seat,
  kind: z.enum(DECISION_KINDS),
  played: choiceSchema,
  best: choiceSchema.nullable(),
  loss: chance,
  error: chance,
  grade: z.enum(GRADES),
  limit: z.enum(LIMITS).optional(),
  /** The node that records it. A forced choice has none. */
  node: z.int().optional(),
  /** The card that had to choose. */
  by: animal.optional(),
  /** The cards that `played` names. */
  cards: optionSchema.shape.cards,
  /** The loss of the worst option. */
  stake: chance,
  /** The best few, best first, and the one played. */
  options: z.array(optionSchema),
})
export type Decision = z.infer<typeof decisionSchema>

/** Each seat's chance of winning as an onlooker would put it, after `node` and `round` whole rounds. */
const standingSchema = z.object({ round: z.int(), node: z.int(), chances: z.array(chance) })
export type Standing = z.infer<typeof standingSchema>

const seatSchema = z.object({
  /** The share of all that was at stake that the seat did not lose by its faults. Null if it had nothing to grade. */
  accuracy: chance.nullable(),
  /** The chance of winning that the refills and draws gave it, or took. */
  luck: z.number(),
  luckError: z.number(),
  /** The chance of winning that its decisions lost, in all. */
  loss: z.number(),
})
export type SeatReview = z.infer<typeof seatSchema>

export const reviewSchema = z.object({
  version: z.literal(REVIEW_VERSION),
  /** A digest of the line of play that was reviewed. */
  line: z.string(),
  seed: z.number(),
  samples: z.int().min(1),
  decisions: z.array(decisionSchema),
  seats: z.array(seatSchema),
  standings: z.array(standingSchema),
})
export type Review = z.infer<typeof reviewSchema>
