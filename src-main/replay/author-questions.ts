import type { AnimalFace } from '@shared/game/cards'
import type { Frame } from '@shared/game/frame'
import { answerFor, type Question } from '@shared/game/question'
import { questionIn, questionNotes, MAX_QUESTIONS, type AuthorQuestion } from '@shared/record/author-questions'
import type { GameRecord } from '@shared/record/record'
import { lineThrough } from '@shared/record/tree'
import { frameOf, maskOf, members, NONE, type GameState } from '../engine'
import { askedAlong, type AskedPoint } from './asked'
import { questionOf } from './question'

/** An author's question on its table, as the seat that is asked sees that. */
export interface Posed {
  point: AskedPoint
  question: Question
  frame: Frame
  spent: AnimalFace[][]
  isWhatIf: boolean
}

export interface KeptQuestion {
  node: number
  /** Its answers are those that are still legal. */
  authored: AuthorQuestion
  /** Missing where the game has been changed so that none is. */
  posed?: Posed
}

const spentBefore = ({ spent, played, rules }: GameState): AnimalFace[][] =>
  spent.map((cards, seat) => {
    const laid = maskOf(played.slice(seat * 2, seat * 2 + 2).filter((card) => card !== NONE))
    return members(cards & ~laid).map((card) => rules.animals[card])
  })

/** A game's questions in the order of play. */
export function keptQuestions(record: GameRecord): KeptQuestion[] {
  const real = new Set(lineThrough(record).map(({ id }) => id))
  const byLine = new Map<number | undefined, AskedPoint[]>()
  function pointsThrough(node: number): AskedPoint[] {
    const line = lineThrough(record, node)
    const points = byLine.get(line.at(-1)?.id) ?? askedAlong(record, line)
    byLine.set(line.at(-1)?.id, points)
    return points
  }

  function pose(node: number, authored: AuthorQuestion): KeptQuestion {
    const inRound = pointsThrough(node).filter(({ state }) => state.round === authored.round)
    for (const point of [...inRound.filter(({ after }) => after === node), ...inRound]) {
      const question = questionOf(point.state, record.players)
      const answers = authored.answers.flatMap((move) => (question && answerFor(question, move)?.move) ?? [])
      if (!question || answers.length === 0) continue
      // The default choice is often the answer, and a gap hides the size of the plant deck.
      const { plantDeck, ...seen } = frameOf(point.state, question.seat)
      const frame = { ...seen, ...(!point.hasGap && { plantDeck }), ...(!point.scoresKnown && { partialScores: true }) }
      const posed = { point, question: { ...question, suggested: undefined }, frame, spent: spentBefore(point.state) }
      return { node, authored: { ...authored, answers }, posed: { ...posed, isWhatIf: !real.has(point.after) } }
    }
    return { node, authored }
  }

  return questionNotes(record)
    .slice(0, MAX_QUESTIONS)
    .flatMap((note) => {
      const authored = questionIn(note)
      return authored ? [pose(note.at.node, authored)] : []
    })
    .sort((a, b) => a.authored.round - b.authored.round || (a.posed?.point.at ?? 0) - (b.posed?.point.at ?? 0))
}

export type PosedKept = Required<KeptQuestion>

export const posedQuestions = (record: GameRecord): PosedKept[] =>
  keptQuestions(record).filter((kept): kept is PosedKept => kept.posed !== undefined)
