import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { CardSet } from '@shared/card-set'
import { checkDraft, draftOf } from '@shared/card-set-draft'
import { call } from '../shell/api'
import { keepThroughCrash } from '../shell/recovery'
import { useSetup } from '../teach/use-setup'

/** The card set being typed. It outlives its screen, since customers interrupt. */
export const useBoxDraft = defineStore('box-draft', () => {
  const { setup } = useSetup()
  const base = shallowRef(setup.value.cards)
  const name = ref(base.value.name ?? '')
  const rows = ref(draftOf(base.value))

  const checked = computed(() => checkDraft(rows.value, { ...base.value, name: name.value.trim() || undefined }))
  const faultCount = computed(() => Object.keys(checked.value.faults).length)

  const printOf = (cards: CardSet) => JSON.stringify([cards.name ?? '', draftOf(cards)])
  const saved = computed(() => printOf(setup.value.cards))
  const differsFrom = (print: string) => faultCount.value > 0 || printOf(checked.value.cards) !== print

  function load(cards: CardSet): void {
    base.value = cards
    name.value = cards.name ?? ''
    rows.value = draftOf(cards)
  }

  const changed = computed(() => differsFrom(saved.value))
  const recovered = keepThroughCrash('box', () => (changed.value ? { name: name.value, rows: rows.value } : undefined))
  if (recovered) {
    name.value = recovered.name
    rows.value = recovered.rows
  }

  // An imported store file shows here too, unless that would wipe out something typed.
  watch(saved, (_, before) => differsFrom(before) || load(setup.value.cards))

  return {
    name,
    rows,
    checked,
    faultCount,
    changed,
    load,
    discard: () => load(setup.value.cards),
    save: () => call('store.change', { cards: checked.value.cards }),
  }
})
