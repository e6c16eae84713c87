import { getCurrentScope, onScopeDispose, shallowRef, watch, type Ref } from 'vue'
import type { Bridge, EventName, Events, Method, ParamsOf, PushedEvent, Reply, ResultOf } from '@shared/api'
import { asProblem, Problem } from '@shared/text/problem'
import { browserBridge } from './browser-bridge'

const bridge = (window as { jungleBrunch?: Bridge }).jungleBrunch ?? browserBridge()
const listeners = new Set<(event: PushedEvent) => void>()
let lastCall = 0

export const zoomWindow = bridge.zoom

export const connect = (): Promise<void> =>
  bridge.listen((text) => {
    const event = JSON.parse(text) as PushedEvent
    for (const listener of [...listeners]) listener(event)
  })

/** Rejects with a `Problem`, which becomes a toast unless it is caught. A cancelled call rejects quietly. */
export async function call<M extends Method>(
  method: M,
  params: ParamsOf<M>,
  signal?: AbortSignal,
): Promise<ResultOf<M>> {
  signal?.throwIfAborted()
  const id = ++lastCall
  const cancel = () => bridge.cancel(id)
  signal?.addEventListener('abort', cancel)
  try {
    const reply = JSON.parse(await bridge.call(id, JSON.stringify({ method, params }))) as Reply
    signal?.throwIfAborted()
    if ('problem' in reply) throw new Problem(reply.problem.code, reply.problem.text, reply.problem.line)
    return reply.result as ResultOf<M>
  } finally {
    signal?.removeEventListener('abort', cancel)
  }
}

/**
 * The reply for the latest value of `source`; a request for an earlier one is cancelled. With `failure`, a reply is
 * dropped as soon as it is out of date, and a `Problem` goes there instead of to a toast.
 */
export function useReply<Source, Result>(
  source: () => Source,
  ask: (source: Source, signal: AbortSignal) => Promise<Result> | undefined,
  failure?: Ref<Problem | undefined>,
) {
  const reply = shallowRef<Result>()
  watch(
    source,
    async (now, _before, onCleanup) => {
      const controller = new AbortController()
      onCleanup(() => controller.abort())
      if (failure) reply.value = failure.value = undefined
      try {
        const result = await ask(now, controller.signal)
        if (!controller.signal.aborted) reply.value = result
      } catch (error) {
        if (!failure) throw error
        if (!controller.signal.aborted) failure.value = asProblem(error)
      }
    },
    { immediate: true },
  )
  return reply
}

/** Listens for as long as the calling component or store lives. */
export function onEvent<Name extends EventName>(name: Name, handle: (payload: Events[Name]) => unknown): void {
  const listener = (event: PushedEvent) => event.name === name && handle(event.payload as Events[Name])
  listeners.add(listener)
  if (getCurrentScope()) onScopeDispose(() => listeners.delete(listener))
}
