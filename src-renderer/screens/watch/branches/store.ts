import { defineStore } from 'pinia'
import { computed, markRaw, ref, shallowRef, watch } from 'vue'
import type { ParamsOf } from '@shared/api'
import type { Asked } from '@shared/api/study'
import type { BotName } from '@shared/game/bots'
import type { AnswerMove } from '@shared/game/question'
import { call } from '../../../base/api'
import { useAnswering } from '../../../stage/answering'
import { useWatch } from '../store'

type Bots = NonNullable<ParamsOf<'study.play'>['bots']>

/** Playing on from some decision of the open game. */
export const useWhatIf = defineStore('what-if', () => {
  const game = useWatch()
  const { playback } = game
  const bot = ref<BotName>('greedy')
  /** Whether bots answer for every seat but the one that a person plays. */
  const botsReply = ref(false)
  const waiting = shallowRef<Asked & { after: number }>()
  const work = shallowRef<AbortController>()

  /** The waiting question, while its moment is on show. */
  const asking = computed(() => (!work.value && waiting.value?.at === playback.index.value ? waiting.value : undefined))
  const answering = markRaw(
    useAnswering(() => asking.value, answer, {
      keptAs: () => waiting.value && `what-if:${game.id}:${waiting.value.after}`,
    }),
  )

  /** The decision on show, or else the next one. At the end of a branch, what comes after it. */
  const nearest = computed(() => {
    if (!game.view) return undefined
    const { decisions, branch, end } = game.view.outline
    const next = decisions.find(({ at }) => at >= playback.index.value)
    const isOpenEnded = branch !== undefined && !game.moments.at(-1)?.frame.winners
    return next?.parent ?? (isOpenEnded ? end : decisions.at(-1)?.parent)
  })

  async function prepare(after: number): Promise<void> {
    const { id, viewer } = game
    const asked = id ? await call('study.ask', { id, after, viewer }) : null
    if (id === game.id) waiting.value = asked ? { ...asked, after } : undefined
  }

  async function askAfter(node: number | undefined): Promise<void> {
    if (node === undefined || work.value) return
    if (!(await game.openHands())) return
    await prepare(node)
    // A late answer must not move the table during a note: its box would go, and the next keys be shortcuts.
    if (game.writingNote) return
    game.tab = 'branches'
    if (waiting.value) playback.goTo(waiting.value.at)
  }

  async function playOn(request: { move?: AnswerMove; bots?: Bots }): Promise<void> {
    const after = waiting.value?.after ?? nearest.value
    if (!game.id || after === undefined || work.value) return
    if (!(await game.openHands())) return
    const controller = (work.value = new AbortController())
    try {
      const { nodes } = await call('study.play', { id: game.id, after, ...request }, controller.signal)
      const last = nodes.at(-1)
      if (last === undefined) return
      if (game.writingNote) return stop()
      const toTheEnd = request.bots?.until === 'game' && !request.move
      game.through = last
      await game.load((line, { outline }) => {
        if (game.writingNote) return playback.index.value
        const first = outline.decisions.find(({ node }) => nodes.includes(node))
        return toTheEnd || !first ? line.length - 1 : first.at
      })
      await prepare(last)
      if (game.writingNote) return
      if (playback.index.value < (waiting.value?.at ?? playback.last.value)) playback.resume()
    } finally {
      work.value = undefined
    }
  }

  function answer(move: AnswerMove): Promise<void> {
    const except = waiting.value?.question.seat
    return playOn({ move, ...(botsReply.value && { bots: { name: bot.value, until: 'game', except } }) })
  }

  function stop(): void {
    work.value?.abort()
    waiting.value = undefined
  }

  /** Shows a branch, or else the real game: at its moment `at`, or where the two part. */
  async function show(node: number | undefined, at?: number): Promise<void> {
    if (node !== undefined && !(await game.maySeeBranch())) return
    stop()
    if (node !== undefined) return game.showNode(node)
    game.through = undefined
    await game.load(at === undefined ? undefined : () => at)
  }

  watch(asking, (asked) => asked && playback.pause())
  watch(() => game.id, stop, { flush: 'sync' })
  // An undo, another line or another viewer leaves the question behind.
  watch(
    () => game.view?.digest,
    () => work.value || stop(),
    { flush: 'sync' },
  )

  return {
    bot,
    botsReply,
    waiting,
    asking,
    answering,
    nearest,
    busy: computed(() => work.value !== undefined),
    askAfter,
    stop,
    show,
    start: () => (waiting.value ? playback.goTo(waiting.value.at) : askAfter(nearest.value)),
    letBotsPlay: (until: Bots['until']) => playOn({ bots: { name: bot.value, until } }),
  }
})
