import type { puzzleRoutes, PuzzleView } from '@shared/api/puzzles'
import type { Puzzle, PuzzleProgress } from '@shared/settings/puzzles'
import { asProblem, Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import { feedbackOn } from '../../analysis/puzzles/feedback'
import { answerNamed, readPuzzle } from '../../analysis/puzzles/position'
import { keyCard } from '../../analysis/puzzles/puzzle'
import { optionFor } from '../../analysis/search/choices'
import type { Rated } from '../../analysis/search/search'
import { optionsAt, type View } from '../../analysis/search/view'
import { sharedPool } from '../../analysis/workers/pool'
import { ALL_ANIMALS, count, frameOf, maskOf, members, NONE } from '../../engine'
import { questionOf } from '../../replay/question'
import type { Handlers, Services } from '../services'
import { afterSkip, afterTry, idOf, returnOf, scoreOf } from './progress'
import { progressOf, Supply } from './supply'

/** How many of the puzzles set can still be answered. Each window has one on show. */
const MOST_OPEN = 8

const gone = () =>
  new Problem('no-puzzle', say('That puzzle is no longer open. Go on to the next.', '這一題已經結束了，請換下一題。'))

function countOf({ round, spent, played, rules }: View): PuzzleView['count'] {
  const of = 2 * (round - 1) <= count(ALL_ANIMALS) / 2 ? 'spent' : 'unseen'
  const laidBy = (seat: number) => maskOf(played.slice(2 * seat, 2 * seat + 2).filter((card) => card !== NONE))
  const cards = spent.map((gone, seat) => (of === 'spent' ? gone & ~laidBy(seat) : ALL_ANIMALS & ~gone))
  return { of, seats: cards.map((mask) => members(mask).map((card) => rules.animals[card])) }
}

function viewOf(puzzle: Puzzle, progress: PuzzleProgress): PuzzleView {
  const { text, theme, difficulty, from, solutions } = puzzle
  const { record, view } = readPuzzle(text)
  const question = questionOf(view, record.players)
  if (!question) throw gone()
  const answers = solutions.flatMap((choice) => answerNamed(view, choice) ?? [])
  const key = view.ask === 'play' ? keyCard(view, answers) : undefined
  return {
    ...{ id: idOf(puzzle), text, theme, difficulty, from, players: record.players, options: record.options },
    // The default choice may be the answer.
    question: { ...question, suggested: undefined },
    frame: frameOf(view, question.seat),
    count: countOf(view),
    keyCards: question.hand.filter(({ species }) => species === key?.species).map((card) => card.key),
    isBack: returnOf(progress, puzzle) !== undefined,
  }
}

export function puzzleHandlers(services: Services): Handlers<typeof puzzleRoutes> {
  const { progress, report } = services
  const supply = new Supply(services)
  const open = new Map<string, { puzzle: Puzzle; rating: Promise<Rated[]> }>()

  /** The options are rated while the learner thinks. */
  function openUp(puzzle: Puzzle): void {
    const id = idOf(puzzle)
    if (open.has(id)) return
    const rating = sharedPool.run('ratePuzzle', { text: puzzle.text })
    rating.catch(() => open.delete(id))
    open.set(id, { puzzle, rating })
    for (const old of [...open.keys()].slice(0, -MOST_OPEN)) open.delete(old)
  }

  /** A full disk is reported, and does not stop the puzzles. */
  const keep = (id: number, change: (before: PuzzleProgress) => PuzzleProgress) =>
    progress
      .change((learner) => ({ ...learner, puzzles: change(progressOf(learner)) }), id)
      .catch((error: unknown) => report(asProblem(error)))

  return {
    'puzzles.score': () => scoreOf(progressOf(progress.current)),

    'puzzles.next': async ({ skip, ...wish }, { signal }) => {
      if (skip) await keep(progress.current.id, afterSkip)
      const learner = progress.current
      const puzzle = await supply.next(learner, wish, signal)
      if (!puzzle) return null
      openUp(puzzle)
      if (puzzle !== learner.puzzles?.waiting) await keep(learner.id, (before) => ({ ...before, waiting: puzzle }))
      supply.prepare(wish)
      return viewOf(puzzle, progressOf(learner))
    },

    'puzzles.answer': async ({ id, move, hinted }) => {
      const learner = progress.current.id
      const { puzzle, rating } = open.get(id) ?? {}
      if (!puzzle || !rating) throw gone()
      const { view } = readPuzzle(puzzle.text)
      const rated = await rating
      const answer = move ? optionFor(view, optionsAt(view), move) : rated[0].option
      const feedback = feedbackOn(view, rated, answer, answerNamed(view, puzzle.tempting))
      const result = !move || !feedback.passed ? 'missed' : hinted ? 'hinted' : 'solved'
      await keep(learner, (before) => (before.waiting?.text === puzzle.text ? afterTry(before, result) : before))
      return feedback
    },
  }
}
