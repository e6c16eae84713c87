import { z } from 'zod'
import { DEFAULT_OPTIONS, OPTION_NAMES, OPTION_VALUES, type OptionName, type Options } from '../game/options'
import { say, type Text } from '../text/text'
import type { Aside } from '../words/rulebook'
import type { StoreSetup } from './store-setup'

type Answered = Pick<StoreSetup, 'options' | 'confirmedOptions'>

export const answerSchema = z
  .object({ option: z.enum(OPTION_NAMES), value: z.string().nullable() })
  .refine(({ option, value }) => value === null || OPTION_VALUES[option].some((known) => known === value))

/** The value in use if the store's rulebook gives it, null if that does not say, and otherwise undefined. */
export function answerTo(option: OptionName, { options, confirmedOptions }: Answered): string | null | undefined {
  const answer = confirmedOptions[option]
  return answer === null || answer === options[option] ? answer : undefined
}

export const unanswered = (setup: Answered): OptionName[] =>
  OPTION_NAMES.filter((option) => answerTo(option, setup) === undefined)

/** Where the rulebook does not say, an earlier answer is taken back, but a way that the store chose for itself stays. */
export function withAnswer(setup: Answered, { option, value }: z.infer<typeof answerSchema>): Answered {
  const otherwise = answerTo(option, setup) ? DEFAULT_OPTIONS[option] : setup.options[option]
  return {
    options: { ...setup.options, [option]: value ?? otherwise },
    confirmedOptions: { ...setup.confirmedOptions, [option]: value },
  }
}

export const CONFIRMED_MARK = say('This store’s rulebook', '本店規則書')

/** A ruling is the store's once its rulebook has been found to say what these options play. */
export const markOf = (
  { option, mark }: Aside,
  options: Options,
  confirmed: Answered['confirmedOptions'] = {},
): Text => (option && confirmed[option] === options[option] ? CONFIRMED_MARK : mark)
