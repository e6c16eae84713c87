import { computed } from 'vue'
import { setupOf } from '@shared/store-setup'
import { cuesOf } from '@shared/teach/script'
import { useSettings } from '../shell/settings'

/** The store's cards, options and script as they are saved, and the cues that follow from them. */
export function useSetup() {
  const settings = useSettings()
  const setup = computed(() => setupOf(settings.saved))
  return { setup, cues: computed(() => cuesOf(setup.value.options, setup.value.script)) }
}
