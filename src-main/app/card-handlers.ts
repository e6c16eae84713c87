import type { cardRoutes } from '@shared/api/cards'
import { amendCardSet, amendRecord } from '@shared/card-amendment'
import type { Handlers, Services } from './services'

export const cardHandlers = ({ desk }: Services): Handlers<typeof cardRoutes> => ({
  'cards.amend': async ({ id, amendment }) => {
    let name = ''
    const { cards } = await desk.edit(id, (record) => {
      name = amendCardSet(record.cards, amendment).name
      return amendRecord(record, amendment)
    })
    return { cards, name }
  },
})
