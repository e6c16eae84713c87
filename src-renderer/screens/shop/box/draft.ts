import { defineStore } from 'pinia'
import { computed } from 'vue'
import { z } from 'zod'
import { cardSetSchema, type CardSet } from '@shared/game/card-set'
import { checkDraft, draftOf } from '@shared/settings/card-set-draft'
import { call } from '../../../base/api'
import { useDraft } from '../../../base/drafts'
import { useSetup } from '../use-setup'

/** Only what was typed is kept, by row id or `name`. The other rows follow the saved box, or the one filled in. */
const typedSchema = z.object({ filledIn: cardSetSchema.optional(), fields: z.record(z.string(), z.string()) })

const fieldsOf = (cards: CardSet): Record<string, string> => ({ name: cards.name ?? '', ...draftOf(cards) })
const printOf = (cards: CardSet): string => JSON.stringify(fieldsOf(cards))

/** The card set being typed, which every window shares. */
export const useBoxDraft = defineStore('box-draft', () => {
  const { setup } = useSetup()
  const typed = useDraft('box', typedSchema)
  const base = computed(() => typed.value?.filledIn ?? setup.value.cards)
  const fields = computed(() => ({ ...fieldsOf(base.value), ...typed.value?.fields }))

  const checked = computed(() =>
    checkDraft(fields.value, { ...base.value, name: fields.value.name.trim() || undefined }),
  )
  const faultCount = computed(() => Object.keys(checked.value.faults).length)
  const changed = computed(() => faultCount.value > 0 || printOf(checked.value.cards) !== printOf(setup.value.cards))

  /** A model for the box of one row, or of the name. */
  const field = (id: string) =>
    computed({
      get: () => fields.value[id],
      set: (text) => (typed.value = { ...typed.value, fields: { ...typed.value?.fields, [id]: text } }),
    })

  const discard = (): void => (typed.value = undefined)

  async function save(): Promise<void> {
    await call('store.change', { cards: checked.value.cards })
    // More may have been typed meanwhile.
    if (!changed.value) discard()
  }

  const load = (cards: CardSet): void => void (typed.value = { filledIn: cards, fields: {} })
  return { field, checked, faultCount, changed, load, discard, save }
})
