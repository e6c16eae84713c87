import type { Decision, Option } from '@shared/record/review'
import { downOf, playOf, upOf } from '../../engine'
import { search, type Budget, type Rated } from '../search/search'
import { rounded } from '../search/statistics'
import { optionsAt, type View } from '../search/view'
import { explain } from './explain'
import { gradeOf } from './grades'

const SHOWN = 3

export interface Case extends Budget {
  view: View
  options: number[]
  played: number
}

export type Verdict = Pick<Decision, 'best' | 'loss' | 'error' | 'grade' | 'stake' | 'options'>

/** The same two cards the other way up are no news as an alternative. */
const isSwap = (view: View, { option }: Rated, other: Rated): boolean =>
  view.ask === 'play' && other.option === playOf(downOf(option), upOf(option))

export function judge({ view, options, played, ...budget }: Case): Verdict {
  // What was played goes first, so that it wins a tie.
  const rated = search(view, [played, ...options.filter((option) => option !== played)], budget, played)
  const bestFew = rated
    .filter((it, place) => !rated.slice(0, place).some((better) => isSwap(view, it, better)))
    .slice(0, SHOWN)
  const shown = rated.filter((it) => bestFew.includes(it) || it.option === played || options.length <= SHOWN)
  const place = shown.findIndex(({ option }) => option === played)
  const explained = explain(view, shown, budget, played)
  const { loss, error } = explained[place]
  return {
    best: explained[0].choice,
    loss,
    error,
    grade: place === 0 ? 'best' : gradeOf({ loss, error }, view.rules.players),
    stake: rounded(Math.max(...rated.map((option) => option.loss))),
    options: explained,
  }
}

/** The best answer, and why. */
export function advise({ view, ...budget }: Budget & { view: View }): { answer: number; option: Option } {
  const bestTwo = search(view, optionsAt(view), budget).slice(0, 2)
  return { answer: bestTwo[0].option, option: explain(view, bestTwo, budget)[0] }
}
