import type { CheckedParamsOf, Method, ResultOf } from '@shared/api'
import { STAND_INS, type CardSet } from '@shared/game/card-set'
import { DEFAULT_OPTIONS, type Options } from '@shared/game/options'
import type { Settings } from '@shared/settings/settings'
import type { Problem } from '@shared/text/problem'
import type { Language } from '@shared/text/text'
import type { Kept } from '../storage/kept'
import type { Learners } from '../storage/learners'
import type { Client } from './client'
import type { Windows } from './windows'

/** What every host has, a phone at a table too. A handler that asks for no more, and imports no Node, runs there. */
export interface TableServices {
  systemLanguage: Language
  settings: Kept<Settings>
  progress: Learners
  windows: Windows
  /** Shows a problem that belongs to no call. */
  report(problem: Problem): void
  /** Work that has to finish before the process ends. */
  beforeClose: (() => Promise<unknown>)[]
}

export interface Call {
  client: Client
  /** Aborted when the window cancels the call or closes. */
  signal: AbortSignal
}

export type Handlers<Routes> = {
  [M in keyof Routes & Method]: (params: CheckedParamsOf<M>, call: Call) => ResultOf<M> | Promise<ResultOf<M>>
}

/** The card set and options that new games, lessons and drills use. */
export const houseRules = ({ settings }: Pick<TableServices, 'settings'>): { cards: CardSet; options: Options } => ({
  cards: settings.value.cards ?? STAND_INS,
  options: settings.value.options ?? DEFAULT_OPTIONS,
})
