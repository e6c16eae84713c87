import type { ClauseId } from '@shared/clauses'
import type { CardPageId } from '@shared/rulebook/card-pages'

export const clauseLink = (clause: ClauseId): string => `/rules/${clause}`
export const cardLink = (card: CardPageId): string => `/rules/card/${card}`
