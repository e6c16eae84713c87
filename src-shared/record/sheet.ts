import { z } from 'zod'
import type { FoodCard } from '../game/cards'
import { optionsSchema } from '../game/options'
import { Problem } from '../text/problem'
import { HAND_SIZE, isChoice, moveSchema, type ChoiceMove, type Move, type MoveOf } from '../game/moves'
import { COLOURS, MAX_PLAYERS, MIN_PLAYERS, SIDES, type Place, type Player } from '../game/seats'
import type { Animal, StepOf } from '../game/steps'
import { say, type Text } from '../text/text'
import type { Flag } from '../game/timeline'
import type { Position } from '../game/position'
import { twinSeats } from './twin-names'

// A sheet is one round as a person fills it in, in any order. A reading is what the engine makes of it so far.

export const MAX_NAME = 100
export const MAX_TITLE = 200
const MAX_CHOICES = 60

const cardName = z.string().max(40)
const moveOfKind = <Kind extends Move['kind']>(kind: Kind) =>
  moveSchema.refine((move) => move.kind === kind) as unknown as z.ZodType<MoveOf<Kind>, MoveOf<Kind>>

export const gapSchema = moveOfKind('gap')

export const sheetSchema = z.object({
  /** Set where the round is remembered by itself. Its `plants` are then the whole table. */
  gap: gapSchema.optional(),
  plants: z.array(cardName).max(200),
  exhausted: z.boolean().optional(),
  seats: z
    .array(z.object({ up: cardName.optional(), down: cardName.optional(), hand: z.array(cardName).max(HAND_SIZE) }))
    .min(MIN_PLAYERS)
    .max(MAX_PLAYERS),
  /** Any choice that is not among these is the default. */
  choices: z.array(moveSchema.refine(isChoice) as unknown as z.ZodType<ChoiceMove, ChoiceMove>).max(MAX_CHOICES),
  misplay: moveOfKind('misplay').optional(),
}) satisfies z.ZodType<Position>

/** A position that follows on from the rounds before it, so its `plants` are those newly turned. */
export type Sheet = z.infer<typeof sheetSchema>

/** What stands at the head of a game. */
export const detailsSchema = z
  .object({
    title: z.string().max(MAX_TITLE).optional(),
    date: z.string().max(MAX_TITLE).optional(),
    players: z
      .array(z.object({ colour: z.enum(COLOURS), name: z.string().max(MAX_NAME).optional() }))
      .min(MIN_PLAYERS)
      .max(MAX_PLAYERS),
    leader: z.int().min(0),
    options: optionsSchema.optional(),
  })
  .refine(({ players, leader }) => leader < players.length, 'the leader has no seat')
  .refine(({ players }) => new Set(players.map(({ colour }) => colour)).size === players.length, 'a colour is repeated')
export type Details = z.infer<typeof detailsSchema>

/** For a form: the seat that has to take another name. */
export function sameNames(players: readonly Player[]): { seat: number; why: Text } | undefined {
  const twins = twinSeats(players)
  if (!twins) return undefined
  const [a, b] = twins.map((seat) => seat + 1)
  const why = say(
    `Seats ${a} and ${b} have the same name. Add an initial to tell them apart.`,
    `座位 ${a} 和座位 ${b} 的名字一樣，請加上姓氏或綽號來區分。`,
  )
  return { seat: twins[1], why }
}

export function refuseSameNames(players: readonly Player[]): void {
  const same = sameNames(players)
  if (same) throw new Problem('same-name', same.why)
}

export const blankSheet = (players: number): Sheet => ({
  plants: [],
  seats: Array.from({ length: players }, () => ({ hand: [] })),
  choices: [],
})

export const isWhole = ({ seats }: Sheet): boolean => seats.every(({ up, down }) => up && down)
export const hasAnimals = ({ seats }: Sheet): boolean => seats.some(({ up, down }) => up || down)
export const isBlank = (sheet: Sheet): boolean => !hasAnimals(sheet) && sheet.plants.length === 0 && !sheet.exhausted

/** Every place on the table, in the order that cards are laid. */
export const placesFrom = (leader: number, players: number): Place[] =>
  Array.from({ length: players }, (_, i) => SIDES.map((side) => ({ seat: (leader + i) % players, side }))).flat()

/** A question with more than one answer that matters. */
export interface AskedChoice {
  actor: Animal
  prompt: Text
  answers: { move: ChoiceMove; words: Text; card: FoodCard }[]
  chosen: number
  /** The default for the table as it is now. After a correction, a choice that was given may no longer be it. */
  usual: number
  /** False where the sheet does not say, and the default stands in. */
  given: boolean
}

/** What a verdict can be about: the round's result, or the animal in one place. */
export const RESULT = 'result'
export const subjectOf = ({ seat, side }: Place): string => `${seat} ${side}`

/** Something that nobody has said, with the subjects whose verdict it `sways`. An `index` is into a reading's choices. */
export type Doubt = { sways: string[] } & ({ about: 'players' | 'leader' } | { about: 'choice'; index: number })

export interface RoundResult {
  /** By seat: what was gained in this round, and the scores after it. */
  food: FoodCard[][]
  points: number[]
  nextLeader: number
}

export interface Reading {
  round: number
  leader: number
  /** The game had ended before this round. */
  over: boolean
  /** The plants that stayed from the round before, and those that can still be turned. */
  leftover: string[]
  deck: string[]
  /** Whether the plants on the table complete a refill. */
  stocked: boolean
  /** By seat: the cards that each place could take, and those known to be `kept` in hand from earlier rounds. */
  seats: { up: string[]; down: string[]; hand: string[]; kept: string[]; spent?: string[] }[]
  choices: AskedChoice[]
  /** By the rules, for the cards that the sheet has. */
  result: RoundResult
  /** Every card that a table could take for food, rightly or not. */
  edible: { name: string; card: FoodCard }[]
  /** Where the table played it differently: what came of that, and the step that names the broken clauses. */
  misplay?: { result: RoundResult; step: StepOf<'misplay'> }
}

export interface RoundSummary {
  round: number
  leader: number
  whole: boolean
  exhausted: boolean
  misplayed: boolean
  /** The scores after it. Left out where a gap hides them. */
  points?: number[]
  flags: Flag[]
}

/** The cards that have no twin left unseen, so that renumbering one would change what was entered. */
export function enteredCards(sheets: readonly Sheet[], { deck }: Reading): string[] {
  const animals = sheets.flatMap(({ seats }) => seats.flatMap(({ up, down, hand }) => [up ?? [], down ?? [], hand]))
  const plants = sheets.flatMap((sheet) => sheet.plants).filter((name) => !deck.includes(name))
  return [...new Set([...animals.flat(), ...plants])]
}
