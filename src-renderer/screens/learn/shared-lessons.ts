import { ref } from 'vue'
import { call, onEvent, useReply } from '../../base/api'
import { useKiosk } from '../../base/kiosk'
import { hasScreen } from '../../base/screens'

/** The library's games that have questions. The kiosk and the pocket edition have no library. */
export function useSharedLessons(learner: () => number | undefined) {
  const hasLibrary = hasScreen('/games') && !useKiosk().locked
  const changes = ref(0)
  onEvent('library.changed', () => changes.value++)
  return useReply(
    () => [learner(), changes.value].join(),
    (_, signal) => (hasLibrary ? call('questions.lessons', {}, signal) : undefined),
  )
}
