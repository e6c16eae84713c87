import type { selfTeachRoutes } from '@shared/api/self-teach'
import { setupOf } from '@shared/settings/store-setup'
import { checklistOf, leaderAfter, standingsOf } from '../../teach/companion'
import { selfRunningParts } from '../../teach/self-running'
import { slidesOf } from '../../teach/slides'
import { houseRules, type Handlers, type TableServices } from '../table-services'

export function selfTeachHandlers(services: Pick<TableServices, 'settings'>): Handlers<typeof selfTeachRoutes> {
  const audienceOf = (players: number) => ({ house: houseRules(services), players })
  const script = () => setupOf(services.settings.value).script

  return {
    'teach.parts': ({ players, languages }) => selfRunningParts(audienceOf(players), script(), languages),
    'teach.slides': ({ players, length }) => slidesOf(length, audienceOf(players), script().skipped),
    'teach.checklist': ({ players }) => checklistOf(audienceOf(players)),
    'teach.nextLeader': ({ players, leader, forager }) => leaderAfter(audienceOf(players), leader, forager),
    'teach.standings': ({ tallies }) => standingsOf(houseRules(services), tallies),
  }
}
