import type { rulesRoutes } from '@shared/api/rules'
import { exampleOf } from '../../tutor/examples'
import { houseRules, type Handlers, type TableServices } from '../table-services'

/** The rulebook, as far as it needs no library. */
export const bookHandlers = (services: TableServices): Handlers<Omit<typeof rulesRoutes, 'rules.uses'>> => ({
  'rules.house': () => houseRules(services),
  'rules.example': ({ clause }) => exampleOf(clause, houseRules(services)),
})
