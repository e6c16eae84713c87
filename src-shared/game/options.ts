import { z } from 'zod'
import { LAST_ROUND } from './moves'

/** The first value of each option is its default. Those that change most rounds come first: see `bench:long -- rulings`. */
export const OPTION_VALUES = {
  loneWithered: ['blocks-fallback', 'allows-fallback'],
  harvestDiet: ['unchanged', 'widened'],
  vultureBait: ['harvest', 'withered'],
  sameSeatTie: ['face-up', 'face-down'],
  forageByMeat: ['yes', 'no'],
  takingHarvest: ['compulsory', 'optional'],
  warthogLastCard: ['taken', 'left'],
  cubDiet: ['afresh', 'same-kind'],
  takingFood: ['compulsory', 'optional'],
  tiedPrey: ['seat-order', 'owner-picks'],
  cubInTie: ['single', 'pair'],
  twoPlayerPlants: ['kept', 'lost'],
  forageByWithered: ['yes', 'no'],
  vultureStrikes: ['once-a-round', 'once-each'],
  vultureScavenges: ['if-no-bait-taken', 'if-it-did-not-strike'],
  batAndSnake: ['bat-first', 'snake-first'],
  snakeAtPair: ['next-strongest', 'nobody'],
  batLanding: ['compulsory', 'optional'],
} as const

export type OptionName = keyof typeof OPTION_VALUES
export const OPTION_NAMES = Object.keys(OPTION_VALUES) as OptionName[]

export type Options = { [Name in OptionName]: (typeof OPTION_VALUES)[Name][number] } & {
  /** How many rounds are played. Fewer than `LAST_ROUND` make a short game, as for a demonstration. */
  rounds: number
}

const shape = Object.fromEntries(
  OPTION_NAMES.map((name): [string, z.ZodType] => [name, z.enum(OPTION_VALUES[name]).prefault(OPTION_VALUES[name][0])]),
) as { [Name in OptionName]: z.ZodPrefault<z.ZodType<Options[Name], Options[Name]>> }

/** An option that is left out takes its default. */
export const optionsSchema = z.looseObject({ ...shape, rounds: z.int().min(1).max(LAST_ROUND).prefault(LAST_ROUND) })
export const DEFAULT_OPTIONS: Options = optionsSchema.parse({})

/** The options of format version 1. Files always name these, and any other only where it is not at its default. */
const FIRST_OPTIONS = ['vultureBait', 'vultureScavenges', 'snakeAtPair']
export const LATER_OPTIONS = Object.keys(optionsSchema.shape).filter((name) => !FIRST_OPTIONS.includes(name))

const isUsual = (name: string, value: unknown): boolean =>
  value === undefined || value === (DEFAULT_OPTIONS as Record<string, unknown>)[name]

/** As files and JSON hold them: without the later options that are at their defaults. */
export const writtenOptions = (options: Options): Partial<Options> =>
  Object.fromEntries(
    Object.entries(options).filter(([name, value]) => !LATER_OPTIONS.includes(name) || !isUsual(name, value)),
  )

/** Whether a reader of format version 1 would play by other rules than these. */
export const hasLaterOptions = (options: Options): boolean =>
  Object.keys(writtenOptions(options)).some((name) => LATER_OPTIONS.includes(name))

/** Without any other field that a file may have carried. */
export const knownOptions = (options: Options): Options =>
  Object.fromEntries(Object.entries(options).filter(([name]) => Object.hasOwn(optionsSchema.shape, name))) as Options

export const isShortGame = ({ rounds }: Options): boolean => rounds < LAST_ROUND
