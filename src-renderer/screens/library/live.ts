import { useEventListener } from '@vueuse/core'
import { onScopeDispose, shallowRef, watch } from 'vue'
import { asProblem, type Problem } from '@shared/text/problem'
import { onEvent } from '../../base/api'

const REST_MS = 400

/** Keeps an answer about the library up to date. A new request is made at once; a stream of changes, now and then. */
export function useLive<Request, Answer>(request: () => Request, ask: (request: Request) => Promise<Answer>) {
  const answer = shallowRef<Answer>()
  const failure = shallowRef<Problem>()
  let latest = 0
  let askedAt = 0
  let waiting: number | undefined

  async function load(): Promise<void> {
    const turn = ++latest
    askedAt = performance.now()
    clearTimeout(waiting)
    waiting = undefined
    try {
      const result = await ask(request())
      if (turn === latest) [answer.value, failure.value] = [result, undefined]
    } catch (error) {
      if (turn === latest) failure.value = asProblem(error)
    }
  }

  watch(request, load, { immediate: true })
  onEvent('library.changed', () => (waiting ??= window.setTimeout(load, askedAt + REST_MS - performance.now())))
  useEventListener('focus', load)
  onScopeDispose(() => clearTimeout(waiting))
  return { answer, failure }
}
