import { STAND_INS, type CardSet } from '@shared/game/card-set'
import { DEFAULT_OPTIONS, type Options } from '@shared/game/options'
import type { Services } from './services'

/** The card set and options that new games, lessons and drills use. */
export const houseRules = ({ settings }: Pick<Services, 'settings'>): { cards: CardSet; options: Options } => ({
  cards: settings.value.cards ?? STAND_INS,
  options: settings.value.options ?? DEFAULT_OPTIONS,
})
