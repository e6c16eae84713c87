import { isFault, type Decision, type Idea, type Option } from '@shared/record/review'
import { downOf, playOf, upOf } from '../../engine'
import { ideaOf } from './ideas'
import { search, type Budget, type Rated } from '../search/search'
import { rounded } from '../search/statistics'
import { tryOut } from './trials'
import { optionsAt, type View } from '../search/view'
import { explain } from './explain'
import { CUT_OFFS, gradeOf, surenessOf } from './grades'

const SHOWN = 3

export interface Case extends Budget {
  view: View
  options: number[]
  played: number
}

export type Verdict = Pick<
  Decision,
  'best' | 'loss' | 'error' | 'grade' | 'stake' | 'options' | 'compared' | 'sure' | 'idea' | 'hand'
>

/** The same two cards the other way up are no news as an alternative. */
const isSwap = (view: View, { option }: Rated, other: Rated): boolean =>
  view.ask === 'play' && other.option === playOf(downOf(option), upOf(option))

/** Where the same two cards the other way up would have been no fault, and saved most of the loss. */
export function sideIdea(view: View, rated: readonly Rated[], played: Rated): Idea | undefined {
  const swap = rated.find((other) => isSwap(view, played, other))
  const isCure = swap && swap.loss < Math.min(played.loss / 2, CUT_OFFS[view.rules.players].inaccuracy)
  return isCure ? { theme: 'wrong-card-up', card: view.rules.animals[upOf(played.option)] } : undefined
}

/** `rated` has the best first. */
export function verdictOf(view: View, rated: readonly Rated[], played: number, budget: Budget): Verdict {
  const bestFew = rated
    .filter((it, place) => !rated.slice(0, place).some((better) => isSwap(view, it, better)))
    .slice(0, SHOWN)
  const shown = rated.filter((it) => bestFew.includes(it) || it.option === played || rated.length <= SHOWN)
  const place = shown.findIndex(({ option }) => option === played)
  const trials = tryOut(view, shown, budget)
  const options = explain(view, trials, played)
  const { loss, error } = options[place]
  const grade = place === 0 ? 'best' : gradeOf(shown[place], view.rules.players)
  return {
    best: options[0].choice,
    loss,
    error,
    grade,
    stake: rounded(Math.max(...rated.map((option) => option.loss))),
    options,
    compared: rated.length,
    sure: rounded(surenessOf(shown[place], grade, view.rules.players), 2),
    ...(isFault(grade) && { idea: sideIdea(view, rated, shown[place]) ?? ideaOf(view, trials[place], trials[0]) }),
  }
}

export function judge({ view, options, played, ...budget }: Case): Verdict {
  // What was played goes first, so that it wins a tie.
  const rated = search(view, [played, ...options.filter((option) => option !== played)], budget, played)
  return verdictOf(view, rated, played, budget)
}

/** The best answer, and why. */
export function advise({ view, ...budget }: Budget & { view: View }): { answer: number; option: Option } {
  const bestTwo = search(view, optionsAt(view), budget).slice(0, 2)
  return { answer: bestTwo[0].option, option: explain(view, tryOut(view, bestTwo, budget))[0] }
}
