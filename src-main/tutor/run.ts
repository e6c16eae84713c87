import type { Frame } from '@shared/game/frame'
import { ROOT } from '@shared/record/record'
import type { Step, StepKind } from '@shared/game/steps'
import type { Moment } from '@shared/game/timeline'
import type { SeatCards } from '@shared/game/position'
import {
  animalToPlay,
  askOf,
  cleanUp,
  copyState,
  dealHands,
  dealPlants,
  frameOf,
  givenBy,
  play,
  resolveChoices,
  reveal,
  seatToAct,
  winnersOf,
  type Deal,
  type GameState,
} from '../engine'
import { tableFrame } from '../replay/timeline'
import { layScenario, type House, type Scenario } from './position'

const LAYING_STEPS: StepKind[] = ['setup', 'leader', 'refill', 'harvest-aside', 'draw', 'play', 'reveal', 'escort']

/** A position, played out. */
export interface Run {
  /** With any cards that the learner has chosen to lay. */
  position: Scenario
  opening: Frame
  moments: Moment[]
  /** The state before each moment, for the engine to say why an answer is wrong. */
  states: GameState[]
  /** The state at each choice, how many moments came before it, and the reply. */
  stops: { state: GameState; after: number; reply: number }[]
  /** Where the run stopped. */
  state: GameState
}

export function frameFor(position: Scenario, state: GameState): Frame {
  const viewer = position.viewer ?? 0
  const whole = frameOf(state, viewer)
  return {
    ...(position.decks ? whole : tableFrame(state, viewer)),
    ...(position.deck && { plantDeck: whole.plantDeck }),
    ...(state.ask === 'over' && { winners: winnersOf(state) }),
  }
}

/** A seat before it has laid its cards. */
const inHand = ({ up, down, hand, spent }: SeatCards): SeatCards => ({
  hand: hand ?? [up ?? [], down ?? []].flat(),
  spent,
})

function openGame(state: GameState, position: Scenario, deal: Deal, tell: (step: Step) => void): void {
  if (position.from === 'setup') {
    tell({ kind: 'setup', rules: ['setup.hands'], players: state.rules.players })
    tell({ kind: 'leader', rules: ['setup.leader'], seat: state.leader })
  }
  dealPlants(state, deal, tell)
  if (state.ask === 'draw' && (position.to ?? 'refill') !== 'refill') dealHands(state, deal, tell)
}

function closeRound(state: GameState, { to }: Scenario, deal: Deal, tell: (step: Step) => void): void {
  cleanUp(state, tell)
  if (state.ask === 'refill' && to !== 'cleanup') dealPlants(state, deal, tell)
  if (state.ask === 'draw' && to === 'draw') dealHands(state, deal, tell)
}

/**
 * Plays a position whose cards are named as in `house`. It stops early at a seat that has no cards to lay.
 * `replies` answer the first choices, in place of the position's own.
 */
export function runPosition(position: Scenario, house: House, replies: readonly number[] = []): Run {
  const { from = 'reveal' } = position
  const opensGame = from === 'setup' || from === 'refill'
  const { to = opensGame ? 'refill' : 'feeding' } = position
  const { state, deal } = layScenario(
    from === 'reveal' ? position : { ...position, seats: position.seats.map(inHand) },
    house,
  )
  if (opensGame) {
    state.drawn = state.round - 1
    askOf(state, 'refill')
  }
  const run: Run = {
    position,
    opening: frameFor(position, state),
    moments: [],
    states: [copyState(state)],
    stops: [],
    state,
  }
  const tell = (step: Step) => {
    run.moments.push({ node: ROOT, step, frame: frameFor(position, state) })
    run.states.push(copyState(state))
  }

  if (opensGame) {
    openGame(state, position, deal, tell)
    if (to !== 'play' && to !== 'feeding' && to !== 'cleanup') return run
  }
  if (from === 'reveal') reveal(state, tell)
  while (state.ask === 'play') {
    const seat = seatToAct(state)
    const { up, down } = position.seats[seat]
    if (!up || !down) break
    const first = animalToPlay(state, seat, up)
    play(state, seat, first, animalToPlay(state, seat, down, first), tell)
  }
  if (to === 'play') {
    const past = run.moments.findIndex(({ step }) => !LAYING_STEPS.includes(step.kind))
    return past < 0 ? run : { ...run, moments: run.moments.slice(0, past) }
  }

  const prepared = givenBy(position.choices)
  resolveChoices(state, {
    given: () => replies.at(run.stops.length) ?? prepared(state),
    onAnswer: (reply) => run.stops.push({ state: copyState(state), after: run.moments.length, reply }),
    tell,
  })
  if (state.ask === 'cleanup' && to !== 'feeding') closeRound(state, position, deal, tell)
  return run
}
