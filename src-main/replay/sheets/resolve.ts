import { distinctAnswers } from '@shared/game/question'
import { isChoice, type ChoiceMove } from '@shared/game/moves'
import { ROOT, type GameNode, type GameRecord } from '@shared/record/record'
import { SIDES, type Player } from '@shared/game/seats'
import type { AskedChoice, RoundResult, Sheet } from '@shared/record/sheet'
import {
  aimsAtAnimal,
  animalAt,
  animalToPlay,
  answer,
  answerOf,
  copyState,
  defaultChoice,
  defaultPlant,
  foodBySeat,
  foodCard,
  givenBy,
  layCard,
  legalAnswers,
  moveOf,
  nextLeader,
  NONE,
  otherSlot,
  PASS,
  plantCard,
  plantsOf,
  resolveChoices,
  reveal,
  seatToAct,
  slotAt,
  type GameState,
  type Tell,
} from '../../engine'
import { questionOf } from '../question'
import { Walk } from '../walk'

/** A sheet's round at three points on the way to its reveal. */
export interface LaidOut {
  over: boolean
  refilled: GameState
  drawn: GameState
  laid: GameState
}

/** Plays the nodes `before` a sheet, and lays out the cards that it has. */
export function layOut(record: GameRecord, before: readonly GameNode[], sheet: Sheet): LaidOut {
  const walk = new Walk(record)
  for (const node of before) walk.apply(node, node.id)
  if (sheet.gap) walk.apply(sheet.gap, ROOT)
  walk.apply({ kind: 'refill', plants: sheet.plants }, ROOT)
  const refilled = copyState(walk.state)
  walk.apply({ kind: 'draw', hands: sheet.seats.map(({ hand }) => hand) }, ROOT)

  const laid = copyState(walk.state)
  const over = laid.ask === 'over'
  sheet.seats.forEach((cards, seat) => {
    for (const side of SIDES) {
      const slot = slotAt({ seat, side })
      const partner = laid.played[otherSlot(slot)]
      const card = animalToPlay(laid, seat, cards[side] ?? '', partner)
      if (card !== NONE && card !== partner && !over) layCard(laid, slot, card)
    }
  })
  return { over, refilled, drawn: walk.state, laid }
}

/** Whether a seat is about to take all these plants anyway, as a warthog does with a row of two. */
function isOnlyOrder(state: GameState, replies: readonly number[]): boolean {
  if (state.ask !== 'plant') return false
  const outcomes = replies.map((reply) => {
    const fork = copyState(state)
    answer(fork, reply)
    const isForced = () =>
      fork.ask === 'plant' && seatToAct(fork) === seatToAct(state) && legalAnswers(fork).length === 1
    resolveChoices(fork, { until: () => !isForced() })
    return JSON.stringify([plantsOf(fork), fork.points, fork.present, fork.ask, fork.actor])
  })
  return new Set(outcomes).size === 1
}

function askedOf(state: GameState, players: readonly Player[], reply: number, given: boolean): AskedChoice[] {
  const question = questionOf(state, players)
  if (!question?.actor) return []
  const cardFor = (option: number) => {
    if (option === PASS) return animalAt(state, state.actor).card
    if (aimsAtAnimal(state.ask)) return animalAt(state, option).card
    // A warthog's row goes by its best card.
    return plantCard(state.rules, state.ask === 'plant' ? option : defaultPlant({ ...state, menu: 1 << option }))
  }
  const answers = distinctAnswers(question).flatMap(({ move, words }) =>
    isChoice(move) ? [{ move, words, card: cardFor(answerOf(state, move)) }] : [],
  )
  const indexOf = (option: number) => answers.findIndex(({ move }) => answerOf(state, move) === option)
  const [chosen, usual] = [reply, defaultChoice(state)].map(indexOf)
  return [{ actor: question.actor, prompt: question.prompt, answers, chosen, usual, given }]
}

export interface Resolved {
  /** Every choice that a record has to hold. */
  moves: ChoiceMove[]
  asked: AskedChoice[]
  result: RoundResult
}

export const resultOf = (state: GameState, mealsBefore: number): RoundResult => ({
  food: foodBySeat(state, mealsBefore).map((pile) => pile.map((food) => foodCard(state.rules, food))),
  points: [...state.points],
  nextLeader: nextLeader(state),
})

/** Reveals and resolves a laid table in place. Each question takes the first unused choice that fits, or the default. */
export function resolveRound(
  state: GameState,
  players: readonly Player[],
  choices: readonly ChoiceMove[],
  tell?: Tell,
): Resolved {
  const mealsBefore = state.meals.length
  const moves: ChoiceMove[] = []
  const asked: AskedChoice[] = []
  reveal(state, tell)
  const onAnswer = (reply: number, wasGiven: boolean): void => {
    const replies = legalAnswers(state)
    if (replies.length <= 1) return
    // The move as it was given keeps any fields that we do not know.
    moves.push(choices.find((move) => answerOf(state, move) === reply) ?? (moveOf(state, reply) as ChoiceMove))
    if (!isOnlyOrder(state, replies)) asked.push(...askedOf(state, players, reply, wasGiven))
  }
  resolveChoices(state, { given: givenBy(choices), onAnswer, tell })
  return { moves, asked, result: resultOf(state, mealsBefore) }
}
