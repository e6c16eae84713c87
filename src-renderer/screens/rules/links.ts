import type { ClauseId } from '@shared/game/clauses'
import type { CardPageId } from '@shared/words/rulebook/card-pages'

export const clauseLink = (clause: ClauseId): string => `/rules/${clause}`
export const cardLink = (card: CardPageId): string => `/rules/card/${card}`
