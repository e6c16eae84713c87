import { z } from 'zod'

/** The first value of each option is its default. */
export const OPTION_VALUES = {
  vultureBait: ['harvest', 'withered'],
  vultureScavenges: ['if-no-bait-taken', 'if-it-did-not-strike'],
  snakeAtPair: ['next-strongest', 'nobody'],
} as const

export type OptionName = keyof typeof OPTION_VALUES
export const OPTION_NAMES = Object.keys(OPTION_VALUES) as OptionName[]

const option = <const T extends readonly [string, ...string[]]>(values: T) =>
  z.enum(values).prefault(values[0] as never)

export const optionsSchema = z.looseObject({
  vultureBait: option(OPTION_VALUES.vultureBait),
  vultureScavenges: option(OPTION_VALUES.vultureScavenges),
  snakeAtPair: option(OPTION_VALUES.snakeAtPair),
})

export type Options = { [Name in OptionName]: (typeof OPTION_VALUES)[Name][number] }
export const DEFAULT_OPTIONS: Options = optionsSchema.parse({})

/** Without any other field that a file may have carried. */
export const knownOptions = (options: Options): Options =>
  Object.fromEntries(OPTION_NAMES.map((name) => [name, options[name]])) as Options
