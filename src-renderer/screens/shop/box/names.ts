import { computed } from 'vue'
import { z } from 'zod'
import { nameFaults, type NameFault } from '@shared/settings/card-names'
import { NOUNS, type CardNames, type Noun } from '@shared/text/edition'
import { call } from '../../../base/api'
import { useDraft } from '../../../base/drafts'
import { useSetup } from '../use-setup'

export type NameField = NameFault['field']
const FIELDS: readonly NameField[] = ['en', 'plural', 'zh-TW']

/** The edition's names as they are being typed. One that is refused stays a draft. */
export function useNamesDraft() {
  const { setup } = useSetup()
  const typed = useDraft('card-names', z.record(z.string(), z.string()))
  const saved = (noun: Noun, field: NameField): string => setup.value.cardNames[noun]?.[field] ?? ''
  const textOf = (noun: Noun, field: NameField): string => typed.value?.[`${noun} ${field}`] ?? saved(noun, field)

  /** The saved names, with what was typed for these cards. */
  function withTyped(nouns: readonly Noun[]) {
    const names = { ...setup.value.cardNames }
    for (const noun of nouns) {
      const given = FIELDS.map((field): [string, string | undefined] => [
        field,
        textOf(noun, field).trim() || undefined,
      ])
      const name = { ...names[noun], ...Object.fromEntries(given) }
      names[noun] = Object.values(name).some((value) => value !== undefined) ? name : undefined
    }
    return names satisfies CardNames
  }
  const faults = computed(() => nameFaults(withTyped(NOUNS)))

  function type(noun: Noun, field: NameField, text: string): void {
    // A plural was meant for the name that it was typed beside.
    typed.value = { ...typed.value, [`${noun} ${field}`]: text, ...(field === 'en' && { [`${noun} plural`]: '' }) }
  }

  async function save(): Promise<void> {
    const sent = typed.value
    const sound = NOUNS.filter((noun) => !faults.value.some((fault) => fault.noun === noun))
    const cardNames = withTyped(sound)
    if (!sent || nameFaults(cardNames).length > 0) return
    await call('store.change', { cardNames })
    // More may have been typed meanwhile.
    const left = Object.entries(typed.value ?? {}).filter(
      ([key, text]) => text !== sent[key] || !sound.some((noun) => key.startsWith(`${noun} `)),
    )
    typed.value = left.length > 0 ? Object.fromEntries(left) : undefined
  }

  return { textOf, faults, type, save, isUnsaved: computed(() => typed.value !== undefined) }
}
