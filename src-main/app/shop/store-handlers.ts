import type { storeRoutes } from '@shared/api/store'
import { asProblem, Problem } from '@shared/text/problem'
import { setupOf } from '@shared/settings/store-setup'
import { withAnswer } from '@shared/settings/rulebook-answers'
import { withNote } from '@shared/words/rulebook/house-notes'
import { partChanged, withChange } from '@shared/words/teach/own-script'
import { parseCardSet } from '../../formats/read'
import { parseBytes } from '../../storage/decode'
import { makeCardSetFile, makeStoreFile, parseStoreFile } from '../../formats/store-file'
import { outcomesOf } from '../../tutor/outcomes'
import { houseRules } from '../table-services'
import { saveFile } from '../client'
import type { Handlers, Services } from '../services'
import { amendCardSet, amendRecord } from '@shared/settings/card-amendment'

const reader =
  <Value>(services: Services, parse: (text: string) => Value) =>
  ({ name, base64 }: { name: string; base64: string }): Value => {
    try {
      const { value, warnings } = parseBytes(
        Buffer.from(base64, 'base64'),
        { systemLanguage: services.systemLanguage },
        parse,
      )
      for (const { code, text } of warnings) services.report(new Problem(code, text).within(name))
      return value
    } catch (error) {
      throw asProblem(error).within(name)
    }
  }

export function storeHandlers(services: Services): Handlers<typeof storeRoutes> {
  /** By page and part of the script, the last change taken. */
  const serials = new Map<string, number>()

  return {
    'cards.amend': async ({ id, amendment }) => {
      let name = ''
      const { cards } = await services.gameStore.edit(id, (record) => {
        name = amendCardSet(record.cards, amendment).name
        return amendRecord(record, amendment)
      })
      return { cards, name }
    },
    'store.change': async (change) => {
      await services.settings.update((current) => ({ ...current, ...change }))
      return null
    },
    'store.changeScene': async ({ change, page, serial }) => {
      const part = `${page} ${partChanged(change)}`
      if (serial < (serials.get(part) ?? 0)) return null
      serials.set(part, serial)
      await services.settings.update((current) => ({ ...current, script: withChange(setupOf(current).script, change) }))
      return null
    },
    'store.answer': async (answer) => {
      await services.settings.update((current) => ({ ...current, ...withAnswer(setupOf(current), answer) }))
      return null
    },
    'store.changeNote': async ({ clause, note }) => {
      await services.settings.update((current) => ({
        ...current,
        houseNotes: withNote(setupOf(current).houseNotes, clause, note),
      }))
      return null
    },
    'store.outcomes': ({ option }) => outcomesOf(option, houseRules(services)),
    'store.read': reader(services, parseStoreFile),
    'store.readCards': reader(services, parseCardSet),
    'store.export': async (_, { client }) => ({
      saved: await saveFile(client, 'jungle-brunch-store.json', makeStoreFile(setupOf(services.settings.value))),
    }),
    'store.exportCards': async ({ cards }, { client }) => ({
      saved: await saveFile(client, 'jungle-brunch-cards.json', makeCardSetFile(cards)),
    }),
  }
}
