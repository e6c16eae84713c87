import { z } from 'zod'
import { STAND_INS, type CardSet } from '@shared/game/card-set'
import { cardSpelled, type Among } from '@shared/words/card-spelling'
import { DEFAULT_OPTIONS, knownOptions, optionsSchema, type Options } from '@shared/game/options'
import { SPECIES_WORDS } from '@shared/words/names'
import { Problem } from '@shared/text/problem'
import { MAX_PLAYERS, MIN_PLAYERS, SIDES } from '@shared/game/seats'
import type { Step } from '@shared/game/steps'
import { say, zh } from '@shared/text/text'
import { fold } from '@shared/text/typing'
import type { Position, SeatCards } from '@shared/game/position'
import { batProblem } from '../replay/refusals'
import {
  cleanUp,
  foodBySeat,
  foodName,
  legalAnswers,
  mayPass,
  PASS,
  plantsOf,
  resolveChoices,
  reveal,
  seatToAct,
  slotAt,
  unitOf,
  type GameState,
} from '../engine'
import { layPosition } from '../replay/position'
import { isObject } from './json'
import { checkSeat } from './record-checks'
import { conform, FieldProblem } from './schema-problem'

const seat = z.int().min(0)
const side = z.preprocess((value) => (typeof value === 'string' ? fold(value) : value), z.enum(SIDES))
const target = z.object({ seat, card: side }).nullish()

const tableSchema = z.object({
  leader: seat.nullish(),
  // A misspelt option would change the result unnoticed.
  options: optionsSchema.strict().nullish(),
  plants: z.array(z.string()),
  plays: z
    .array(
      z.object({
        up: z.string(),
        down: z.string(),
        batTarget: target,
        tigerTarget: target,
        passes: z.array(side).max(SIDES.length).nullish(),
      }),
    )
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

/** A position, with the options that it is played by and the choices that each seat gives, as slots. */
interface Table extends Position {
  options: Partial<Options>
  seats: (SeatCards & { target?: number; prey?: number; passes: number[] })[]
}

function readTable(value: unknown, cards: CardSet, usual: Options): Table {
  if (!isObject(value)) {
    const why = say('a table is an object with "plants" and "plays"', '桌面必須是含有 "plants" 和 "plays" 的物件')
    throw new Problem('not-a-table', why)
  }
  // No table has lists this long, and their first entries are enough to say so.
  const capped = (list: unknown) => (Array.isArray(list) ? list.slice(0, MAX_LIST) : list)
  const options = isObject(value.options) ? { ...knownOptions(usual), ...value.options } : value.options
  const table = conform(tableSchema, { ...value, options, plants: capped(value.plants), plays: capped(value.plays) })
  const named = (typed: string, among: Among): string => cardSpelled(typed, cards, among)
  const leader = table.leader ?? 0
  checkSeat(leader, table.plays.length, ['leader'])
  const seats = table.plays.map((given, at) => {
    const play = { up: named(given.up, 'animal'), down: named(given.down, 'animal') }
    function aimOf(species: 'bat' | 'tiger'): number | undefined {
      const aim = given[`${species}Target`]
      if (!aim) return undefined
      const path = ['plays', at, `${species}Target`]
      if (!play.up.startsWith(species) && !play.down.startsWith(species)) {
        throw new FieldProblem(
          path,
          say(`is given, but that seat played no ${species}`, zh`有填寫，但這個座位沒有出${SPECIES_WORDS[species]}`),
        )
      }
      checkSeat(aim.seat, table.plays.length, [...path, 'seat'])
      return slotAt({ seat: aim.seat, side: aim.card })
    }
    const passes = (given.passes ?? []).map((side) => slotAt({ seat: at, side }))
    return { ...play, target: aimOf('bat'), prey: aimOf('tiger'), passes }
  })
  return { leader, options: table.options ?? usual, seats, plants: table.plants.map((typed) => named(typed, 'plant')) }
}

/** Refuses a prey or a pass that was given, and that the round had no place for. */
function checkChoices(state: GameState, { seats }: Table, steps: readonly Step[]): void {
  const passed = steps.flatMap((step) => (step.kind === 'pass' ? unitOf(state, slotAt(step.actor)) : []))
  seats.forEach(({ prey, passes }, seat) => {
    const isHunted = steps.some(
      (step) => step.kind === 'hunt' && step.actor.seat === seat && slotAt(step.targets[0]) === prey,
    )
    if (prey !== undefined && !isHunted)
      throw new FieldProblem(
        ['plays', seat, 'tigerTarget'],
        say('is not prey that the tiger can pick', '不是老虎能挑的獵物'),
      )
    if (passes.some((slot) => !passed.includes(slot))) {
      const why = say(
        'names a card that has no turn in which the options let it pass',
        '指定的牌沒有機會放棄，或規則選項不允許',
      )
      throw new FieldProblem(['plays', seat, 'passes'], why)
    }
  })
}

/** Resolves one table, given as JSON. `usual` are the options that it does not name. Throws a `Problem` for one that cannot happen. */
export function resolveTable(value: unknown, cards: CardSet = STAND_INS, usual = DEFAULT_OPTIONS): Resolved {
  const table = readTable(value, cards, usual)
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

  function given(): number | undefined {
    const { prey, passes } = table.seats[seatToAct(state)]
    if (mayPass(state) && unitOf(state, state.actor).some((slot) => passes.includes(slot))) return PASS
    if (state.ask === 'hunt') return legalAnswers(state).find((slot) => slot === prey)
    return state.ask === 'bat' ? aim(seatToAct(state)) : undefined
  }

  reveal(state, tell)
  resolveChoices(state, { given, tell })
  checkChoices(state, table, steps)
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
