import type { AnimalFace } from '@shared/game/cards'
import { MARGIN, type Choice, type Theme } from '@shared/record/review'
import type { Puzzle } from '@shared/settings/puzzles'
import { downOf, upOf } from '../../engine'
import { CUT_OFFS } from '../review/grades'
import { ideaOf } from '../review/ideas'
import { sideIdea } from '../review/judge'
import { tryOut } from '../review/trials'
import { nameChoice } from '../search/choices'
import { rank } from '../search/rank'
import type { Budget, Rated } from '../search/search'
import type { View } from '../search/view'
import { difficultyOf } from './difficulty'
import { answerNamed, readPuzzle } from './position'

/** Every puzzle is judged with this, so that its text alone fixes its solutions. */
export const PUZZLE_BUDGET: Budget = { seed: 1, samples: 800 }
/** The share of the options that may solve a puzzle, and one from a real mistake. */
const MOST_SOLVING = 0.25
const MOST_CURING = 0.4

type Trap = Rated & { theme: Theme }

/** Every option of a puzzle, the best first. */
export const ratePuzzle = ({ text, ...budget }: { text: string } & Partial<Budget>): Rated[] =>
  rank(readPuzzle(text).view, { ...PUZZLE_BUDGET, ...budget })

/** An answer fails only if it is a fault beyond the margin of sampling. */
export const isGoodEnough = ({ rules }: View, { loss, error }: Rated): boolean =>
  loss - MARGIN * error < CUT_OFFS[rules.players].inaccuracy

/** An animal that every one of these plays lays. */
export function keyCard({ rules }: View, plays: readonly number[]): AnimalFace | undefined {
  const cards = plays.map((play) => [upOf(play), downOf(play)].map((card) => rules.animals[card]))
  return cards.at(0)?.find(({ species }) => cards.every((two) => two.some((card) => card.species === species)))
}

/** What a puzzle has to be. */
export interface Brief {
  themes: readonly Theme[]
  /** A real mistake is worth another try even if it has several cures. */
  isOwn?: boolean
}

/** The options that are good enough, if they are one idea: they are few, and one animal is in them all. */
export function solutionsOf(view: View, rated: readonly Rated[], { isOwn }: Brief): number[] | undefined {
  const solutions = rated.filter((it) => isGoodEnough(view, it)).map(({ option }) => option)
  const areFew = solutions.length <= Math.max(1, (isOwn ? MOST_CURING : MOST_SOLVING) * rated.length)
  return areFew && (isOwn || view.ask !== 'play' || keyCard(view, solutions)) ? solutions : undefined
}

/** Those of the `tempting` answers that are surely mistakes, each with the theme that a review would give it. */
export function trapsIn(view: View, rated: readonly Rated[], tempting: readonly number[], budget: Budget): Trap[] {
  const isMistake = (it: Rated) => it.loss - it.error >= CUT_OFFS[view.rules.players].mistake && !isGoodEnough(view, it)
  const traps = tempting.flatMap((answer) => rated.filter((it) => it.option === answer && isMistake(it)))
  if (traps.length === 0) return []
  const [best, ...trials] = tryOut(view, [rated[0], ...traps], budget)
  return traps.map((trap, at) => ({
    ...trap,
    theme: (sideIdea(view, rated, trap) ?? ideaOf(view, trials[at], best)).theme,
  }))
}

/** The puzzle that a position makes with the first trap of one of these themes, if it makes one. */
export function puzzleOf(text: string, tempting: readonly Choice[], brief: Brief): Puzzle | undefined {
  const { view } = readPuzzle(text)
  const rated = rank(view, PUZZLE_BUDGET)
  const solutions = solutionsOf(view, rated, brief)
  if (!solutions) return undefined
  const answers = tempting.flatMap((choice) => answerNamed(view, choice) ?? [])
  const trap = trapsIn(view, rated, answers, PUZZLE_BUDGET).find(({ theme }) => brief.themes.includes(theme))
  if (!trap) return undefined
  const name = (option: number) => nameChoice(view, option).choice
  const difficulty = difficultyOf(view, solutions)
  return { text, solutions: solutions.map(name), tempting: name(trap.option), theme: trap.theme, difficulty }
}
