import { STAND_INS } from '@shared/game/card-set'
import type { Species } from '@shared/game/cards'
import type { Text } from '@shared/text/text'
import { cardsSpelled } from '@shared/words/card-spelling'
import { boxOf, makeRules, newGame, plantsOf, restOfDeal, type GameState } from '../../engine'
import { fitToBox } from '../fit-to-box'
import { cards, down, up, type House, type Scenario } from '../position'
import { riddleOf, settingOf } from '../questions'
import { answersTo } from '../questions/answers'
import type { PlayQuestion } from '../questions/play'
import type { Asked, Quiz } from '../quiz'
import type { Run } from '../run'
import { housesToTry } from '../scene'
import { LEARNER, pathRounds, RIVAL, type PathRound } from './rounds'

/** A round of the prepared game, which starts where the engine left the round before. */
export interface Leg {
  round: PathRound
  quiz: Quiz
}

const animals = (list: string): string[] => cardsSpelled(list, STAND_INS, 'animal')

/** Each round's cards under the names that they have in this box. */
function cardsFor(rounds: readonly PathRound[], house: House) {
  const named = (list: string) =>
    fitToBox({ plants: [], seats: [{ hand: animals(list) }] }, house.cards).seats[0].hand ?? []
  // Fitted as one pile, so that no plant is used more often than the box holds it.
  const pile = fitToBox({ plants: rounds.flatMap(({ plants }) => cards(plants)), seats: [] }, house.cards).plants
  return rounds.map(({ plants, draws, plays, rival }) => ({
    deck: pile.splice(0, cards(plants).length),
    draws: named(draws),
    plays: typeof plays === 'string' ? { only: named(plays) } : { goal: plays },
    rival: named(rival),
  }))
}

function questionsOf(round: PathRound, plays: Pick<PlayQuestion, 'only' | 'goal'>, { position }: Run): Asked[] {
  const at = (seat: number, species: Species) => (position.seats[seat].up?.startsWith(species) ? up(seat) : down(seat))
  return [{ ask: 'play', prompt: round.prompt, ...plays }, ...round.asks(at)]
}

/** The runs that right answers end in, with `undefined` where a question does not come up. */
function endings(quiz: Quiz, run?: Run, index = 0): (Run | undefined)[] {
  const setting = settingOf(run?.position ?? quiz.position, quiz.house, run)
  const question = quiz.questions(setting.run).at(index)
  if (!question) return [run]
  const riddle = riddleOf(question, setting)
  if (!riddle) return [undefined]
  const answers = riddle.input.kind === 'order' ? [riddle.solution] : [...answersTo(riddle.input, 2)]
  const runs = answers
    .map((answer) => riddle.judge(answer))
    .flatMap(({ mistake, played }) => (mistake ? [] : played.run))
  return [...new Set(runs)].flatMap((next) => endings(quiz, next, index + 1))
}

const standing = ({ state }: Run): string => String([state.leader, state.points, plantsOf(state).sort()])

/** Where a round leaves the game, if it makes its point and every right answer leaves the game in the same place. */
function outcome({ round, quiz }: Leg, isLast: boolean): GameState | undefined {
  const runs = endings(quiz)
  const makesPoint = (run?: Run): run is Run =>
    round.shows.every((clause) => run?.moments.some(({ step }) => step.rules.includes(clause)))
  if (runs.length === 0 || !runs.every(makesPoint)) return undefined
  return isLast || new Set(runs.map(standing)).size === 1 ? runs[0].state : undefined
}

function playThrough(house: House, notice?: Text): Leg[] | undefined {
  const rounds = pathRounds(house.options)
  const dealt = cardsFor(rounds, house)
  const decks = [
    dealt.flatMap(({ draws }) => draws),
    [...dealt.flatMap(({ rival }) => rival), ...boxOf(house.cards).animalNames],
  ]
  const legs: Leg[] = []
  let state: GameState | undefined = newGame(makeRules(decks.length, house.options, house.cards), LEARNER)
  for (const [index, round] of rounds.entries()) {
    const { deck, plays, rival } = dealt[index]
    const position: Scenario = {
      goesOn: { state, decks: restOfDeal(state, { decks, plants: [] }).decks },
      from: index === 0 ? 'setup' : 'refill',
      to: 'cleanup',
      decks: true,
      deck,
      plants: [],
      seats: [{}, { up: rival[0], down: rival[1] }],
      choices: round.lured ? [{ kind: 'plant', by: up(RIVAL), plant: deck[0] }] : [],
    }
    const questions = (run: Run) => questionsOf(round, plays, run)
    const showsForage = rounds.slice(0, index + 1).some(({ shows }) => shows.includes('round.forage'))
    legs.push({ round, quiz: { position, house, notice, questions, showsForage, playsOn: true } })
    state = outcome(legs[index], index === rounds.length - 1)
    if (!state) return undefined
  }
  return legs
}

/** The prepared game, with as much of the store's cards and options as leaves every round its point. */
export function preparedGame(house: House): Leg[] {
  for (const tried of housesToTry(house)) {
    const legs = playThrough(tried.house, tried.notice)
    if (legs) return legs
  }
  throw new Error('the prepared game does not play out with the stand-ins')
}
