import { defineStore } from 'pinia'
import { markRaw, ref } from 'vue'
import { useDraft } from '../../../../base/drafts'
import { usePresentation } from '../presentation'
import { placeSchema, startOf } from './narration'
import { Speaker, systemSpeech } from './speaker'

/** The teach that runs itself. Its place is a draft, which a second screen shares. */
export const useAutoTeach = defineStore('auto-teach', () => {
  const presentation = usePresentation()
  const place = useDraft('auto-teach', placeSchema)
  const speaker = markRaw(new Speaker(systemSpeech()))
  /** After a reload nothing has been pressed, and a page may not speak until something is. */
  const wasPressed = ref(false)

  function wake(): void {
    wasPressed.value = true
    speaker.wake(presentation.languages[0])
  }

  function start(): void {
    wake()
    place.value = { ...startOf(presentation.players), showing: (place.value?.showing ?? 0) + 1 }
  }

  function setPaused(paused: boolean): void {
    if (!paused) wake()
    place.value &&= { ...place.value, paused }
  }

  return { place, speaker, wasPressed, wake, start, setPaused }
})
