import { computed } from 'vue'
import { cuesOf } from '@shared/words/teach/script'
import { useSettings } from '../../base/settings'

/** The store's cards, options and script as they are saved, and the cues that follow from them. */
export function useSetup() {
  const settings = useSettings()
  const setup = computed(() => settings.setup)
  return { setup, cues: computed(() => cuesOf(setup.value.options, setup.value.script)) }
}
