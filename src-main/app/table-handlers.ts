import { learnHandlers } from './learn/handlers'
import { verdictHandlers } from './referee/verdict-handlers'
import { bookHandlers } from './rules/book-handlers'
import { selfTeachHandlers } from './shop/self-teach-handlers'
import type { TableServices } from './table-services'

/** The routes of the screens that the pocket edition has. Nothing that this file reaches may import Node. */
export const tableHandlers = (services: TableServices) => ({
  ...learnHandlers(services),
  ...bookHandlers(services),
  ...verdictHandlers(services),
  ...selfTeachHandlers(services),
})
