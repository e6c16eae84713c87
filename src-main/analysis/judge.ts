import type { Decision, Option } from '@shared/review/review'
import { explain } from './explain'
import { gradeOf } from './grades'
import { search, type Budget } from './search'
import { rounded } from './statistics'
import { optionsAt, type View } from './view'

const SHOWN = 3

export interface Case extends Budget {
  view: View
  options: number[]
  played: number
}

export type Verdict = Pick<Decision, 'best' | 'loss' | 'error' | 'grade' | 'stake' | 'options'>

export function judge({ view, options, played, ...budget }: Case): Verdict {
  // What was played goes first, so that it wins a tie.
  const rated = search(view, [played, ...options.filter((option) => option !== played)], budget, played)
  const shown = rated.filter(({ option }, place) => place < SHOWN || option === played)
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
