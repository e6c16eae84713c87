import type { RouteLocationRaw } from 'vue-router'
import type { ClauseId } from '@shared/game/clauses'
import type { Viewer } from '@shared/game/seats'
import type { CardPageId } from '@shared/words/rulebook/card-pages'

/** Opens a game at the moment with the index `at`, on the line `through` a node. By default, the main line's start. */
export const watchLink = (
  id: string,
  place: { at?: number; through?: number; tab?: string; viewer?: Viewer } = {},
): RouteLocationRaw => ({
  path: `/watch/${encodeURIComponent(id)}`,
  query: place,
})

/** Opens a game's entry at a round, or else where it left off. */
export const entryLink = (id: string, round?: number): RouteLocationRaw => ({
  path: `/enter/${encodeURIComponent(id)}`,
  query: { round },
})

/** The questions of a game, to be answered. */
export const exerciseLink = (id: string): string => `/exercise/${encodeURIComponent(id)}`

export const practiceLink = (id: string): string => `/play/${encodeURIComponent(id)}`

export const clauseLink = (clause: ClauseId): string => `/rules/${clause}`
export const cardLink = (card: CardPageId): string => `/rules/card/${card}`

/** A step of “Match my box”, or the question about one option. */
export const boxLink = (step: string, query: { rule?: ClauseId; back?: 'referee' } = {}): RouteLocationRaw => ({
  path: `/teach/box/${step}`,
  query,
})
