import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { ReviewView } from '@shared/api/review'
import type { Held } from '@shared/record/held'
import { isFault, type Decision } from '@shared/record/review'
import { call, onEvent } from '../../../base/api'
import { useWatch } from '../store'

/** A decision that has a node, and so a place on the timeline. */
export type Placed = Decision & { node: number }

export const placed = (decisions: readonly Decision[]): Placed[] =>
  decisions.filter((decision): decision is Placed => decision.node !== undefined && decision.grade !== 'forced')

/** The review of the open game. */
export const useReview = defineStore('review', () => {
  const game = useWatch()
  const review = shallowRef<ReviewView>()
  const stale = ref(false)
  const loaded = ref(false)
  const progress = ref(0)
  const run = shallowRef<AbortController>()

  let latest = 0
  async function load(): Promise<void> {
    const request = ++latest
    const { id, viewer } = game
    if (!id || game.view?.id !== id) return
    const reply = await call('review.get', { id, viewer })
    if (request !== latest) return
    review.value = reply.review ?? undefined
    stale.value = reply.stale
    loaded.value = true
  }

  async function start(deep = false): Promise<void> {
    if (!game.id || run.value) return
    const controller = (run.value = new AbortController())
    progress.value = 0
    try {
      await call('review.run', { id: game.id, deep }, controller.signal)
    } finally {
      await load()
      run.value = undefined
    }
  }

  const cancel = (): void => run.value?.abort()

  /** With no `held`, it takes the answer back. */
  async function answer({ round, seat, card }: Pick<Held, 'round' | 'seat' | 'card'>, held?: boolean): Promise<void> {
    if (game.id) await call('review.answer', { id: game.id, round, seat, card, held })
  }

  const regrading = computed(() => Boolean(review.value?.behind))
  // An undo changes the answers too.
  watch(review, () => regrading.value && game.id && call('review.regrade', { id: game.id }))

  function forget(): void {
    latest++
    review.value = undefined
    loaded.value = false
  }

  watch(() => game.id, cancel, { flush: 'sync' })
  watch([() => game.id, () => game.viewer], forget, { flush: 'sync' })
  watch([() => game.view, () => game.viewer], load, { immediate: true })

  let isFetching = false
  onEvent('review.progress', async ({ id, done, total }) => {
    if (id !== game.id) return
    progress.value = done / total
    if (isFetching) return
    isFetching = true
    await load().finally(() => (isFetching = false))
  })

  const decisions = computed(() => placed(review.value?.decisions ?? []))
  /** The decisions of the line on show, each with its moment. A branch has those from before it parts. */
  const onLine = computed(() => {
    const byNode = new Map(decisions.value.map((decision) => [decision.node, decision]))
    return (game.view?.outline.decisions ?? []).map(({ node, parent, at }) => ({
      decision: byNode.get(node),
      parent,
      at,
    }))
  })
  const current = computed(() => onLine.value.filter(({ at }) => at <= game.playback.index.value).at(-1))

  async function show(decision: Decision): Promise<void> {
    const place = onLine.value.find((it) => it.decision?.node === decision.node)
    game.tab = 'review'
    if (place) game.playback.goTo(place.at, 'snap')
    else if (decision.node !== undefined) await game.showNode(decision.node)
  }

  function nearFault(direction: 1 | -1): Decision | undefined {
    const ahead = onLine.value.filter(({ at }) => (at - game.playback.index.value) * direction > 0)
    const faults = ahead.flatMap(({ decision }) => (decision && isFault(decision.grade) ? [decision] : []))
    return faults.at(direction > 0 ? 0 : -1)
  }

  async function jump(direction: 1 | -1): Promise<void> {
    const fault = nearFault(direction)
    if (fault) await show(fault)
    else game.tab = 'review'
  }

  const running = computed(() => run.value !== undefined)
  return {
    review,
    stale,
    loaded,
    progress,
    running,
    regrading,
    decisions,
    onLine,
    current,
    start,
    cancel,
    answer,
    show,
    nearFault,
    jump,
  }
})
