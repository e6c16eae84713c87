import type { rulesRoutes } from '@shared/api/rules'
import { exampleOf } from '../../tutor/examples'
import { clauseUses } from './clause-uses'
import { houseRules } from '../house-rules'
import type { Handlers, Services } from '../services'

export const rulesHandlers = (services: Services): Handlers<typeof rulesRoutes> => ({
  'rules.house': () => houseRules(services),
  'rules.example': ({ clause }) => exampleOf(clause, houseRules(services)),
  'rules.uses': ({ clause }) => clauseUses(services, clause),
})
