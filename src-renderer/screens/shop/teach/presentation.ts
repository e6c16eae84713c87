import { defineStore } from 'pinia'
import { computed, onScopeDispose, ref, shallowRef, watch, watchEffect } from 'vue'
import { Problem } from '@shared/text/problem'
import type { Length } from '@shared/words/teach/scene-ids'
import type { Presentation, Show } from '@shared/words/teach/talk'
import { LANGUAGES, say, type Language } from '@shared/text/text'
import { useKiosk } from '../../../base/kiosk'
import { call, onEvent } from '../../../base/api'
import { language } from '../../../base/language'
import { hasScreen } from '../../../base/screens'
import { useSettings } from '../../../base/settings'
import { useShortcuts } from '../../../base/shortcuts'

const POPUP_BLOCKED = say(
  'The browser blocked the second window. Allow pop-ups for this page, and try again.',
  '瀏覽器擋下了第二個視窗。請允許這個網頁的彈出式視窗，再試一次。',
)

/** This window's copy of the teach in progress, and the choices for the next. */
export const usePresentation = defineStore('presentation', () => {
  const current = shallowRef<Presentation>({ audience: false })
  onEvent('teach.changed', (presentation) => (current.value = presentation))
  // A phone has no talk, and no second screen.
  const hasTalks = hasScreen('/teach/show')
  const ready = hasTalks
    ? call('teach.current', {}).then((presentation) => void (current.value = presentation))
    : Promise.resolve()

  const players = ref(4)
  const settings = useSettings()
  const kiosk = useKiosk()

  const isStaffed = computed(() => hasTalks && !kiosk.locked)

  /** With no staff, the customers work the language switch themselves, and keep the other language if both were chosen. */
  const languages = computed((): Language[] => {
    const chosen = settings.saved.customerLanguages ?? [language.value]
    if (isStaffed.value) return chosen
    return [language.value, ...LANGUAGES.filter((other) => chosen.length > 1 && other !== language.value)]
  })

  async function chooseLanguages(choice: Language[]): Promise<void> {
    await Promise.all([settings.change({ customerLanguages: choice }), call('teach.languages', { languages: choice })])
  }

  /** Changes the customers' main language, and keeps the other beside it if both were chosen. */
  function leadWith(main: Language): Promise<void> {
    if (!isStaffed.value || !settings.saved.customerLanguages) return settings.change({ language: main })
    return chooseLanguages([main, ...LANGUAGES.filter((other) => languages.value.length > 1 && other !== main)])
  }

  async function start(length: Length): Promise<void> {
    current.value = await call('teach.start', { length, players: players.value, languages: languages.value })
  }

  /** The slide at which a teach was left before its end. */
  const unfinished = computed(() => {
    const { talk } = current.value
    return talk && talk.at < talk.outline.length - 1 ? talk.outline[talk.at] : undefined
  })

  async function toggleAudience(): Promise<void> {
    if (current.value.audience) await call('audience.close', {})
    else if (settings.host.nativePickers) await call('audience.open', {})
    else if (!window.open('#/teach/audience', 'audience', 'popup,width=960,height=540')) {
      throw new Problem('popup-blocked', POPUP_BLOCKED)
    }
    // With a screen of their own, the customers' language no longer follows the staff's.
    if (!settings.saved.customerLanguages) await chooseLanguages(languages.value)
  }

  return {
    ready,
    talk: computed(() => current.value.talk),
    audience: computed(() => current.value.audience),
    shows: computed(() => current.value.shows ?? 'talk'),
    isStaffed,
    unfinished,
    players,
    languages,
    chooseLanguages,
    leadWith,
    start,
    toggleAudience,
  }
})

/** For a screen that is left with the customers. A second screen shows the same, and without one it is in their language. */
export function useCustomersScreen(shows: () => Show | undefined): void {
  const presentation = usePresentation()
  const settings = useSettings()
  watch(shows, (now) => now && presentation.isStaffed && call('teach.show', { shows: now }), { immediate: true })
  watchEffect(() => {
    const isTheirs = presentation.isStaffed && !presentation.audience
    settings.windowLanguage = isTheirs ? settings.saved.customerLanguages?.[0] : undefined
  })
  onScopeDispose(() => (settings.windowLanguage = undefined))
}

export const step = (by: -1 | 0 | 1) => call('teach.step', { by })

/** Clickers send page keys or arrows, to whichever window has the focus. Their Escape must not end the teach. */
export function useTalkKeys(): void {
  useShortcuts([
    {
      keys: ['Space', 'Enter', 'ArrowRight', 'ArrowDown', 'PageDown'],
      label: say('Next', '下一步'),
      run: () => step(1),
    },
    { keys: ['ArrowLeft', 'ArrowUp', 'PageUp'], label: say('Back', '上一步'), run: () => step(-1) },
    { keys: ['r'], label: say('Play it again', '再播一次'), run: () => step(0) },
  ])
}
