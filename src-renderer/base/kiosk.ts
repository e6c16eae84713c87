import { defineStore } from 'pinia'
import { computed, onScopeDispose, ref, shallowRef, watchEffect } from 'vue'
import type { KioskState } from '@shared/api/kiosk'

/** What this window knows of the lock. The main process enforces it. */
export const useKiosk = defineStore('kiosk', () => {
  const state = shallowRef<KioskState>({ locked: false, hasPin: false, idleMinutes: 3 })
  const locked = computed(() => state.value.locked)
  watchEffect(() => document.documentElement.classList.toggle('kiosk', locked.value))

  return {
    state,
    locked,
    /** Nobody has touched the screen since the last reset. */
    attracting: ref(true),
    /** No screen is shown while the window forgets a visit. */
    clearing: ref(false),
    patient: ref(false),
    /** A teach is running by itself, and is not waiting for anybody. */
    teaching: ref(false),
  }
})

/** While `isBusyElsewhere` holds, the customers are expected to leave the screen alone for a whole game. */
export function useLongPatience(isBusyElsewhere: () => boolean): void {
  const kiosk = useKiosk()
  watchEffect(() => (kiosk.patient = isBusyElsewhere()))
  onScopeDispose(() => (kiosk.patient = false))
}
