import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watchEffect } from 'vue'
import type { Start } from '@shared/api/window'
import type { Preferences, Settings } from '@shared/settings/settings'
import type { Language } from '@shared/text/text'
import type { ProblemData } from '@shared/text/problem'
import { followEdition, type CardNames } from '@shared/text/edition'
import { setupOf } from '@shared/settings/store-setup'
import { clausesWithNotes } from '@shared/words/rulebook/house-notes'
import { call, onEvent } from './api'
import { language } from './language'
import { notify } from './toasts'

export const useSettings = defineStore('settings', () => {
  const saved = shallowRef<Settings>({ version: 1 })
  const host = shallowRef<Omit<Start, 'settings'>>({ version: '', systemLanguage: 'en', nativePickers: false })
  /** Set where this window speaks another language than the rest of the app. */
  const windowLanguage = ref<Language>()
  const speed = computed(() => saved.value.speed ?? 1)
  const zoom = computed(() => saved.value.zoom ?? 1)

  const setup = computed(() => setupOf(saved.value))
  // The settings come anew with every change, and most changes leave the names alone.
  const namesAsText = computed(() => JSON.stringify(setup.value.cardNames))
  const names = computed(() => JSON.parse(namesAsText.value) as CardNames)

  followEdition(() => names.value)
  watchEffect(() => (language.value = windowLanguage.value ?? saved.value.language ?? host.value.systemLanguage))
  watchEffect(() =>
    document.documentElement.classList.toggle('house-notes', clausesWithNotes(setup.value.houseNotes).length > 0),
  )
  onEvent('settings.changed', (settings) => (saved.value = settings))

  async function start(): Promise<void> {
    const { settings, ...facts } = await call('window.start', {})
    saved.value = settings
    host.value = facts
    if (facts.greeting) notify(facts.greeting)
  }

  async function change(preferences: Preferences): Promise<void> {
    saved.value = { ...saved.value, ...preferences }
    await call('settings.change', preferences)
  }

  return { saved, setup, host, windowLanguage, speed, zoom, start, change }
})

/** Set while the library's folder is away. Word of it comes as the window starts, before any component exists. */
export const missingLibrary = shallowRef<ProblemData | null>(null)
onEvent('library.missing', (problem) => (missingLibrary.value = problem))
