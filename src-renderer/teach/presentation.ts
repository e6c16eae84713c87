import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { Problem } from '@shared/problem'
import type { Length } from '@shared/teach/scene-ids'
import type { Presentation } from '@shared/teach/talk'
import { say, type Language } from '@shared/text'
import { call, onEvent } from '../shell/api'
import { language } from '../shell/language'
import { useSettings } from '../shell/settings'

const POPUP_BLOCKED = say(
  'The browser blocked the second window. Allow pop-ups for this page, and try again.',
  '瀏覽器擋下了第二個視窗。請允許這個網頁的彈出式視窗，再試一次。',
)

/** This window's copy of the teach in progress, and the choices for the next. */
export const usePresentation = defineStore('presentation', () => {
  const current = shallowRef<Presentation>({ audience: false })
  onEvent('teach.changed', (presentation) => (current.value = presentation))
  const ready = call('teach.current', {}).then((presentation) => void (current.value = presentation))

  const players = ref(4)
  const chosenLanguages = shallowRef<Language[]>()
  const languages = computed(() => current.value.talk?.languages ?? chosenLanguages.value ?? [language.value])

  async function chooseLanguages(choice: Language[]): Promise<void> {
    chosenLanguages.value = choice
    await call('teach.languages', { languages: choice })
  }

  async function start(length: Length, read = languages.value): Promise<void> {
    current.value = await call('teach.start', { length, players: players.value, languages: read })
  }

  async function toggleAudience(): Promise<void> {
    if (current.value.audience) await call('audience.close', {})
    else if (useSettings().host.nativePickers) await call('audience.open', {})
    else if (!window.open('#/teach/audience', 'audience', 'popup,width=960,height=540')) {
      throw new Problem('popup-blocked', POPUP_BLOCKED)
    }
  }

  return {
    ready,
    talk: computed(() => current.value.talk),
    audience: computed(() => current.value.audience),
    players,
    languages,
    chooseLanguages,
    start,
    toggleAudience,
  }
})
