import { useRouter } from 'vue-router'
import type { Length } from '@shared/words/teach/scene-ids'
import { useAutoTeach } from './auto/store'
import { usePresentation } from './presentation'

/** Starts a teach for the chosen number of players, and goes to it. */
export function useTeachStarts() {
  const router = useRouter()
  const auto = useAutoTeach()
  const presentation = usePresentation()
  return {
    async startAuto(): Promise<void> {
      auto.start()
      await router.push('/teach/auto')
    },
    async start(length: Length): Promise<void> {
      await presentation.start(length)
      await router.push('/teach/show')
    },
  }
}
