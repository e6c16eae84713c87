import type { Mistake, Option } from '@shared/api/exercise'
import { verbatim } from '@shared/text/text'
import type { Run } from '../run'
import { frameBefore, type Puzzle } from './puzzle'

interface OptionPuzzle extends Pick<Puzzle, 'prompt' | 'hint' | 'about'> {
  run: Run
  /** The moments that show the answer. */
  from: number
  to?: number
  options: Option[]
  /** The id of the option that the engine's steps bear out. */
  right: string | number
  whyNot(id: string): Mistake
}

/** A question that is answered with a button. */
export function optionPuzzle({ run, from, to = from + 1, options, right, whyNot, ...words }: OptionPuzzle): Puzzle {
  return {
    ...words,
    from,
    frame: frameBefore(run, from),
    input: { kind: 'option', options },
    solution: [String(right)],
    judge: ([id]) => (id === String(right) ? { played: { run, from, to } } : { mistake: whyNot(id) }),
  }
}

export const numberOptions = (...numbers: number[]): Option[] =>
  [...new Set(numbers)].sort((a, b) => a - b).map((number) => ({ id: String(number), label: verbatim(String(number)) }))
