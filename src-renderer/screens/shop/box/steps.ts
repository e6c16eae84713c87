import { z } from 'zod'
import { OPTION_NAMES, type OptionName } from '@shared/game/options'
import { useDraft } from '../../../base/drafts'

/** The pages of “Match my box”. The options come most frequent first. */
export const STEPS = ['cards', ...OPTION_NAMES, 'names', 'notes', 'summary'] as const
export type BoxStep = (typeof STEPS)[number]

export const isOption = (step: string): step is OptionName => OPTION_NAMES.some((name) => name === step)

/** Where the set-up was left, until its summary is reached. */
export const useBoxPlace = () => useDraft('box-place', z.enum(STEPS))
