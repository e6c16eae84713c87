import { z } from 'zod'
import { STAND_INS, type CardSet } from '@shared/game/card-set'
import { cardSpelled, type Among } from '@shared/words/card-spelling'
import { optionsSchema, type Options } from '@shared/game/options'
import { Problem } from '@shared/text/problem'
import { MAX_PLAYERS, MIN_PLAYERS, SIDES } from '@shared/game/seats'
import type { Step } from '@shared/game/steps'
import { say } from '@shared/text/text'
import { fold } from '@shared/text/typing'
import type { Position, SeatCards } from '@shared/game/position'
import { batProblem } from '../replay/refusals'
import { cleanUp, foodBySeat, foodName, plantsOf, resolveChoices, reveal, seatToAct, slotAt } from '../engine'
import { layPosition } from '../replay/position'
import { isObject } from './json'
import { checkSeat } from './record-checks'
import { conform, FieldProblem } from './schema-problem'

const seat = z.int().min(0)
const side = z.preprocess((value) => (typeof value === 'string' ? fold(value) : value), z.enum(SIDES))

const tableSchema = z.object({
  leader: seat.nullish(),
  // A misspelt option would change the result unnoticed.
  options: optionsSchema.strict().nullish(),
  plants: z.array(z.string()),
  plays: z
    .array(z.object({ up: z.string(), down: z.string(), batTarget: z.object({ seat, card: side }).nullish() }))
    .min(MIN_PLAYERS)
    .max(MAX_PLAYERS),
})

const MAX_LIST = 200

export interface Resolved {
  food: string[][]
  points: number[]
  nextLeader: number
  plantsLeft: string[]
  steps: Step[]
}

/** A worked table, `{"table": …, "expect": …}`, stands for its table. */
export const tableIn = (value: unknown): unknown =>
  isObject(value) && isObject(value.table) && !('plays' in value) ? value.table : value

/** A position, with the options that it is played by and the slot that each seat's bat aims at. */
interface Table extends Position {
  options: Partial<Options>
  seats: (SeatCards & { target?: number })[]
}

function readTable(value: unknown, cards: CardSet): Table {
  if (!isObject(value)) {
    const why = say('a table is an object with "plants" and "plays"', '桌面必須是含有 "plants" 和 "plays" 的物件')
    throw new Problem('not-a-table', why)
  }
  // No table has lists this long, and their first entries are enough to say so.
  const capped = (list: unknown) => (Array.isArray(list) ? list.slice(0, MAX_LIST) : list)
  const table = conform(tableSchema, { ...value, plants: capped(value.plants), plays: capped(value.plays) })
  const named = (typed: string, among: Among): string => cardSpelled(typed, cards, among)
  const leader = table.leader ?? 0
  checkSeat(leader, table.plays.length, ['leader'])
  const seats = table.plays.map(({ up, down, batTarget }, at) => {
    const play = { up: named(up, 'animal'), down: named(down, 'animal') }
    if (!batTarget) return play
    const path = ['plays', at, 'batTarget']
    if (play.up !== 'bat' && play.down !== 'bat') {
      throw new FieldProblem(path, say('is given, but that seat played no bat', '有填寫，但這個座位沒有出蝙蝠'))
    }
    checkSeat(batTarget.seat, table.plays.length, [...path, 'seat'])
    return { ...play, target: slotAt({ seat: batTarget.seat, side: batTarget.card }) }
  })
  return { leader, options: table.options ?? {}, seats, plants: table.plants.map((typed) => named(typed, 'plant')) }
}

/** Resolves one table, given as JSON, with default choices. Throws a `Problem` for one that cannot happen. */
export function resolveTable(value: unknown, cards: CardSet = STAND_INS): Resolved {
  const table = readTable(value, cards)
  const state = layPosition(table, { options: table.options, cards })
  const steps: Step[] = []
  const tell = (step: Step): void => void steps.push(step)
  const targets = table.seats.map(({ target }) => target)
  const aim = (seat: number): number | undefined => {
    const target = targets[seat]
    targets[seat] = undefined
    const refusal = target !== undefined && batProblem(state, target)
    if (refusal) throw refusal.within(`plays[${seat}].batTarget`)
    return target
  }

  reveal(state, tell)
  resolveChoices(state, { given: () => (state.ask === 'bat' ? aim(seatToAct(state)) : undefined), tell })
  // A bat that was never asked had nowhere to land.
  targets.forEach((_, seat) => aim(seat))
  cleanUp(state, tell)

  return {
    food: foodBySeat(state).map((pile) => pile.map((food) => foodName(state.rules, food))),
    points: state.points,
    nextLeader: state.leader,
    plantsLeft: plantsOf(state),
    steps,
  }
}
