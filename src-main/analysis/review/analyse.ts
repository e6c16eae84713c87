import { HAND_SIZE } from '@shared/game/moves'
import type { AnswerMove } from '@shared/game/question'
import { playerWords, type Player } from '@shared/game/seats'
import type { Analysis, LikelyCards, RankedOption } from '@shared/record/analysis'
import type { GameRecord } from '@shared/record/record'
import { isFault } from '@shared/record/review'
import { Problem } from '@shared/text/problem'
import { en, listOf, say, zh } from '@shared/text/text'
import {
  copyState,
  count,
  legalAnswers,
  moveOf,
  NONE,
  placeOf,
  playableCards,
  seatOf,
  seatToAct,
  type GameState,
} from '../../engine'
import { askedState } from '../../replay/asked'
import { unknownSlots } from '../../replay/position'
import { walkLine } from '../../replay/timeline'
import { nameChoice, nameQuestion } from '../search/choices'
import { rank } from '../search/rank'
import type { Budget } from '../search/search'
import { rounded } from '../search/statistics'
import { actorView, openView, type View } from '../search/view'
import { explain } from './explain'
import { gradeOf } from './grades'
import { tryOut } from './trials'

export const ANALYSIS_BUDGET: Budget = { seed: 1, samples: 3000 }
/** The most rounds that are played with a listener to find the reasons, for each sample. */
const TRIALS = 30
const MOST_TRIALS = 6000

/** Why no seat has a decision at this state, if none has. */
export function whyNoDecision(state: GameState, players: readonly Player[]): Problem | undefined {
  if (state.ask === 'over')
    return new Problem(
      'game-over',
      say('the game is over, so there is no decision to rate', '牌局已經結束，沒有可以分析的決定'),
    )
  if (state.ask === 'refill' || state.ask === 'cleanup') {
    const why = say(
      'the round is over: the next decision needs the next round and its plants',
      '這回合已經結束；要有下一回合和它的植物，才有下一個決定',
    )
    return new Problem('no-decision', why)
  }
  if (state.actor !== NONE) return undefined
  const who = listOf([...new Set(unknownSlots(state).map(seatOf))].map((seat) => playerWords(players[seat])))
  const why = say(
    en`every seat has played, so the cards are turned over next: name the unknown cards of ${who}`,
    zh`所有人都出完牌，接下來就要翻牌；請寫出${who}還不知道的牌`,
  )
  return new Problem('no-decision', why)
}

/** The state at the decision that follows a record's main line. Throws a `Problem` if there is none. */
export function nextDecision(record: GameRecord): GameState {
  const state = askedState(walkLine(record))
  const problem = whyNoDecision(state, record.players)
  if (problem) throw problem
  return state
}

/** What the seat to act knows, or with `open` every card that the state does. */
export function viewToAnalyse(state: GameState, open = false): View {
  const known = copyState(state)
  const playable = playableCards(state, seatToAct(state))
  // In the last round, the hand is whatever has not been played.
  if (state.ask === 'play' && count(playable) === HAND_SIZE) known.hands[seatToAct(state)] = playable
  return (open ? openView : actorView)(known)
}

function likelyAt({ rules }: View, slot: number, dealt: readonly number[]): LikelyCards {
  const cards = [...new Set(rules.animalNames)].map((name) => ({
    name,
    card: rules.animals[rules.animalNames.indexOf(name)],
    chance: rounded(dealt.filter((card) => rules.animalNames[card] === name).length / dealt.length),
  }))
  return { ...placeOf(slot), cards: cards.filter(({ chance }) => chance > 0).sort((a, b) => b.chance - a.chance) }
}

/** Rates and explains every option of a view's decision. The view and the budget fix the result. */
export function analyse({ view, ...budget }: Budget & { view: View }): Analysis {
  const seat = seatToAct(view)
  const hidden = unknownSlots(view).map((slot) => ({ slot, dealt: [] as number[] }))
  const ranked = rank(view, budget, ({ played }) => hidden.forEach(({ slot, dealt }) => dealt.push(played[slot])))
  const deals = Math.ceil(Math.min(MOST_TRIALS, budget.samples * TRIALS) / ranked.length)
  const trials = tryOut(view, ranked, { ...budget, samples: Math.min(budget.samples, deals) })
  const options = explain(view, trials).map((option, at): RankedOption => ({
    ...option,
    points: rounded(ranked[at].points, 2),
    chanceError: rounded(ranked[at].chanceError),
    isFaulty: isFault(gradeOf(option, view.rules.players)),
  }))
  return {
    round: view.round,
    seat,
    ...nameQuestion(view),
    options,
    handKnown: view.ask !== 'play' || count(view.hands[seat]) >= HAND_SIZE,
    likely: hidden.map(({ slot, dealt }) => likelyAt(view, slot, dealt)),
    samples: budget.samples,
  }
}

/** The move that each of an analysis's options stands for. */
export function movesOf(state: GameState, { options }: Analysis): AnswerMove[] {
  const named = legalAnswers(state).map(
    (reply) => [JSON.stringify(nameChoice(state, reply).choice), moveOf(state, reply)] as const,
  )
  const moves = new Map(named)
  return options.flatMap(({ choice }) => moves.get(JSON.stringify(choice)) ?? [])
}

/** Rates the next decision of a game or position, on the calling thread. */
export const analyseRecord = (record: GameRecord, budget: Budget = ANALYSIS_BUDGET, open = false): Analysis =>
  analyse({ view: viewToAnalyse(nextDecision(record), open), ...budget })
