import { z } from 'zod'

/** The first value of each option is its default. */
export const OPTION_VALUES = {
  vultureBait: ['harvest', 'withered'],
  vultureScavenges: ['if-no-bait-taken', 'if-it-did-not-strike'],
  snakeAtPair: ['next-strongest', 'nobody'],
} as const

export type OptionName = keyof typeof OPTION_VALUES
export const OPTION_NAMES = Object.keys(OPTION_VALUES) as OptionName[]

export type Options = { [Name in OptionName]: (typeof OPTION_VALUES)[Name][number] }

const shape = Object.fromEntries(
  OPTION_NAMES.map((name): [string, z.ZodType] => [name, z.enum(OPTION_VALUES[name]).prefault(OPTION_VALUES[name][0])]),
) as { [Name in OptionName]: z.ZodPrefault<z.ZodType<Options[Name], Options[Name]>> }

/** An option that is left out takes its default. */
export const optionsSchema = z.looseObject(shape)
export const DEFAULT_OPTIONS: Options = optionsSchema.parse({})

/** Without any other field that a file may have carried. */
export const knownOptions = (options: Options): Options =>
  Object.fromEntries(OPTION_NAMES.map((name) => [name, options[name]])) as Options
