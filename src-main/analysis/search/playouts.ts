import { answer, copyState, isChoosing, playOut, Random, winnersOf, type Answerer, type GameState, type Rules, type Tell } from '../../engine'
import { Appraisal } from './appraisal'
import { forkWorld, imagine, type World } from './imagine'
import { Policy } from './policy'
import { readTable } from './reading'
import type { View } from './view'

/** Answers every question that is left in the round. */
export function finishRound(state: GameState, answerer: Answerer, tell?: Tell): void {
  while (state.ask === 'play' || isChoosing(state.ask)) answer(state, answerer(state), tell)
}

/** In a finished game. A shared win is split. */
export function shareOfWin(end: GameState, seat: number): number {
  const winners = winnersOf(end)
  return winners.includes(seat) ? 1 / winners.length : 0
}

// One decision samples its view several times: for the forecast, for the race, and for each option's reasons.
const appraisals = new WeakMap<Rules, Appraisal>()
const readings = new WeakMap<View, number[]>()

function remembered<Key extends object, Value>(known: WeakMap<Key, Value>, key: Key, make: () => Value): Value {
  const value = known.get(key) ?? make()
  known.set(key, value)
  return value
}

/** Sampled deals from one view, and the games that follow from them. */
export class Playouts {
  private readonly policy: Policy
  private readonly random: Random

  constructor(
    private readonly view: View,
    seed: number,
  ) {
    const appraisal = remembered(appraisals, view.rules, () => new Appraisal(view.rules))
    const carelessness = remembered(readings, view, () => readTable(view, appraisal))
    this.policy = new Policy(appraisal, carelessness)
    this.random = new Random(seed)
  }

  nextDeal(): World {
    this.policy.mood = this.random.next()
    return imagine(this.view, this.random, this.policy.partner)
  }

  /** Plays a copy of the latest deal to the end of the round, starting with `option` if one is given. */
  playRound(world: World, option?: number, tell?: Tell): GameState {
    const state = copyState(world.state)
    if (option !== undefined) answer(state, option, tell)
    finishRound(state, this.policy.answer, tell)
    return state
  }

  /** The same, to the end of the game. */
  playGame(world: World, option?: number): GameState {
    const { state, deal } = forkWorld(world)
    if (option !== undefined) answer(state, option)
    playOut(state, deal, this.policy.answer)
    return state
  }
}
