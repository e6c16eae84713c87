import type { cardRoutes } from '@shared/api/cards'
import { amendCardSet, amendRecord } from '@shared/settings/card-amendment'
import type { Handlers, Services } from '../services'

export const cardHandlers = ({ gameStore }: Services): Handlers<typeof cardRoutes> => ({
  'cards.amend': async ({ id, amendment }) => {
    let name = ''
    const { cards } = await gameStore.edit(id, (record) => {
      name = amendCardSet(record.cards, amendment).name
      return amendRecord(record, amendment)
    })
    return { cards, name }
  },
})
