import { z } from 'zod'
import { PLANT_KINDS, QUALITIES, SPECIES } from '../game/cards'
import { CLAUSE_IDS } from '../game/clauses'
import { MAX_PLAYERS, SIDES } from '../game/seats'
import { heldSchema } from './held'

// A review is kept in its game's file and printed by `review --json`. It holds facts; words are made from them.

export const REVIEW_VERSION = 1
/** Rises when the same game would get other grades. A review with no `judge` is from the first. */
export const JUDGE = 2

export const DECISION_KINDS = ['play', 'bat', 'plant', 'warthog', 'scavenge', 'hunt'] as const

/** The choice of a card that does not land, or does not eat. */
export const DECLINED = 'pass'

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

/** A play, the place of a bat's or a hunter's target, the name of a plant or of a warthog's kind, or `DECLINED`. */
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

/** Why a decision was costly. The ids are permanent. */
export const THEMES = [
  ...['fed-a-tiger', 'took-the-bait', 'left-for-vulture', 'scared-by-snake', 'beaten-to-food', 'nothing-to-eat'],
  ...['idle-hunter', 'idle-trick', 'pair-eats-once'],
  ...['missed-hunt', 'missed-vulture', 'missed-cub', 'missed-food', 'missed-trick'],
  ...['spent-too-soon', 'wrong-card-up', 'helped-rival', 'turn-order', 'poorer-food', 'bat-target', 'small-edges'],
] as const
export type Theme = (typeof THEMES)[number]

/** The facts of the sentence that opens a costly decision. They compare what was played with the best option. */
const ideaSchema = z.object({
  theme: z.enum(THEMES),
  /** The seat's card that it is about: one that was played, or in a `missed-` theme one that should have been. */
  card: animal.optional(),
  paired: z.boolean().optional(),
  /** The share of the sampled deals in which it happened. */
  share: chance.optional(),
  /** The card that did it, where the seat could see that card. */
  by: z.object({ seat, card: animal }).optional(),
  /** The rival that gained. */
  rival: seat.optional(),
})
export type Idea = z.infer<typeof ideaSchema>

const outcomeSchema = z.object({ grade: z.enum(GRADES), loss: chance })

/** A card that may have been in a hand. Its `chance` is 1 only where the record or an answer says so. */
const maybeSchema = z.object({ name, card: animal, chance, playedIn: z.int().optional() })
export type MaybeHeld = z.infer<typeof maybeSchema>

/** "Did you hold this?" `value` is how far the answer is expected to move the review, in chance of winning. */
const doubtSchema = maybeSchema.extend({ ifHeld: outcomeSchema, ifNot: outcomeSchema, value: z.number() })
export type Doubt = z.infer<typeof doubtSchema>

/** What is inferred of a hand that was not written down. */
const handSchema = z.object({
  /** The likeliest hand that earns the decision's grade. `best`, `options` and `idea` are for this hand. */
  likely: z.array(maybeSchema),
  /** The loss lies between these with four hands in five. */
  losses: z.tuple([chance, chance]),
  /** The mean loss, counting only the hands with which it was a fault. Accuracy goes by this. */
  faultLoss: chance,
  /** The card most worth asking about. */
  doubt: doubtSchema.optional(),
  /** Whether it was a fault hangs on that card, so nobody is blamed. */
  hangs: z.boolean(),
})
export type InferredHand = z.infer<typeof handSchema>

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
  /** How many options were compared. */
  compared: z.int().optional(),
  /** The chance that the grade is right about whether this was a fault. */
  sure: chance.optional(),
  /** Every fault has one. */
  idea: ideaSchema.optional(),
  /** With it, `loss` and `stake` are means over the hands that the seat may have held. */
  hand: handSchema.optional(),
})
export type Decision = z.infer<typeof decisionSchema>

/** What the rounds after one round hold. Points are measured against the table's mean. */
const futureSchema = z.object({
  /** By seat: the mean points still to come, apart from the worth of its cards and place. */
  gains: z.array(z.number()),
  /** The points that raise a seat's odds of winning by a factor of e. */
  scale: z.number().positive(),
  /** The standard error of a difference of chances, as a share of it, that comes from sampling these. */
  doubt: chance,
})
export type Future = z.infer<typeof futureSchema>

/** Each seat's chance of winning as an onlooker would put it, after `node` and `round` whole rounds. */
const standingSchema = z.object({
  round: z.int(),
  node: z.int(),
  chances: z.array(chance),
  /** The next round's decisions were graded by it. */
  future: futureSchema.optional(),
})
export type Standing = z.infer<typeof standingSchema>

const seatSchema = z.object({
  /** The share of all that was at stake that the seat did not lose by its faults. Null if it had nothing to grade. */
  accuracy: chance.nullable(),
  /** The chance of winning that the refills and draws gave it, or took. */
  luck: z.number(),
  luckError: z.number(),
  /** The chance of winning that its decisions lost, in all. */
  loss: z.number(),
  /** How many of its hands were inferred. With any, its accuracy and luck are estimates. */
  inferred: z.int().optional(),
})
export type SeatReview = z.infer<typeof seatSchema>

/** One seat's part of a review. */
export const seatGradesSchema = z.object({ decisions: z.array(decisionSchema), figures: seatSchema })
export type SeatGrades = z.infer<typeof seatGradesSchema>

const questionSchema = doubtSchema.extend({ round: z.int(), seat, node: z.int().optional() })
export type HandQuestion = z.infer<typeof questionSchema>

export const reviewSchema = z.object({
  version: z.literal(REVIEW_VERSION),
  /** A digest of the line of play that was reviewed. */
  line: z.string(),
  seed: z.number(),
  samples: z.int().min(1),
  decisions: z.array(decisionSchema),
  seats: z.array(seatSchema),
  standings: z.array(standingSchema),
  judge: z.int().optional(),
  /** The few questions that would change the review most, the most telling first. */
  questions: z.array(questionSchema).optional(),
  /** The answers that it took into account. */
  held: z.array(heldSchema).optional(),
})
export type Review = z.infer<typeof reviewSchema>

/** An earlier judge made it. It still opens, and is worth redoing. */
export const isOutdated = ({ judge = 1 }: Pick<Review, 'judge'>): boolean => judge < JUDGE
