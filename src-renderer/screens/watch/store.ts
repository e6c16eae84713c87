import { defineStore } from 'pinia'
import { computed, markRaw, ref, shallowRef } from 'vue'
import { z } from 'zod'
import type { GameView } from '@shared/api/games'
import { asProblem, type Problem } from '@shared/text/problem'
import type { Viewer } from '@shared/game/seats'
import { anchorOf, indexOfAnchor } from '@shared/record/notes'
import type { Moment } from '@shared/game/timeline'
import { call, onEvent } from '../../base/api'
import { useDraft } from '../../base/drafts'
import { useSettings } from '../../base/settings'
import { usePlayback } from '../../stage/playback'

type Placer = (moments: readonly Moment[], view: GameView) => number

/** The panels under the move list, and the report, which takes the whole window. */
export const TABS = ['notes', 'branches', 'review', 'questions', 'report'] as const
export type Tab = (typeof TABS)[number]

/** What is typed in a game's details, by field, until it is saved. */
export const typedDetails = (id: string) => useDraft(`about:${id}`, z.record(z.string(), z.string()))

/** The open game, as this window sees it. */
export const useWatch = defineStore('watch', () => {
  const settings = useSettings()
  const id = ref<string>()
  const view = shallowRef<GameView>()
  /** The real game, while `view` is a branch. */
  const real = shallowRef<GameView>()
  const failure = shallowRef<Problem>()
  const viewer = ref<Viewer>('all')
  /** A node of the line on show. By default that is the main line. */
  const through = ref<number>()
  const tab = ref<Tab>('notes')
  /** The id of the note box that is being typed in. */
  const writingNote = ref<string>()

  const moments = computed(() => view.value?.timeline.moments ?? [])
  const playback = markRaw(usePlayback(moments, { speed: () => settings.speed }))

  /** Where the old place is on a line that may have changed: at the same step, or else where the two part. */
  function samePlaceIn(next: readonly Moment[]): number {
    const index = playback.index.value
    if (!moments.value[index]) return 0
    const found = indexOfAnchor(next, anchorOf(moments.value, index))
    const parting = moments.value.findIndex((moment, at) => moment.node !== next[at]?.node)
    return found >= 0 ? found : Math.min(index, parting)
  }

  let latest = 0
  /** The game itself says whose view it opens in. */
  let chosenViewer: Viewer | undefined
  let wantedPlace: Placer | undefined
  let lastLoad = Promise.resolve()

  /** Fetches the game again. `place` picks the moment to show, and by default the place is kept. */
  async function load(place?: Placer): Promise<void> {
    let awaited = (lastLoad = fetchView(place))
    // A later request makes this one's answer void, so the game is up to date only once that has arrived.
    for (await awaited; awaited !== lastLoad; await awaited) awaited = lastLoad
  }

  /** A timeline that is still the `known` one is not sent again. */
  async function fetchLine(game: string, node?: number, known?: GameView): Promise<GameView> {
    const line = { id: game, viewer: chosenViewer, through: node, digest: known?.digest }
    const { timeline, ...rest } = await call('games.refresh', line)
    return { ...rest, timeline: timeline ?? (known as GameView).timeline }
  }

  async function fetchView(place?: Placer): Promise<void> {
    const game = id.value
    if (game === undefined) return
    const request = ++latest
    wantedPlace = place ?? wantedPlace
    try {
      let next = await fetchLine(game, through.value, view.value)
      if (request !== latest) return
      let trunk: GameView | undefined
      if (next.outline.branch !== undefined) {
        // Every way into a branch ends here: the list, a link, an undo, a change of seat.
        const mayShow = await maySeeBranch(next.viewer)
        // Each key of a note comes this way, and changes no move.
        const isSame = writingNote.value && real.value?.viewer === next.viewer && mayShow
        trunk = isSame ? real.value : await fetchLine(game, undefined, real.value ?? view.value)
        if (request !== latest) return
        if (trunk && !mayShow) {
          next = trunk
          trunk = through.value = wantedPlace = undefined
        }
      }
      const { moments: line } = next.timeline
      const at = wantedPlace ? wantedPlace(line, next) : samePlaceIn(line)
      real.value = trunk
      view.value = next
      viewer.value = chosenViewer = next.viewer
      failure.value = undefined
      if (wantedPlace || at !== playback.index.value) playback.goTo(at)
      wantedPlace = undefined
    } catch (error) {
      if (request !== latest) return
      if (view.value) throw error
      failure.value = asProblem(error)
    }
  }

  function close(): void {
    latest++
    peek.value?.(false)
    hasPeeked = false
    playback.goTo(0, 'snap')
    id.value = view.value = real.value = failure.value = through.value = wantedPlace = chosenViewer = undefined
    viewer.value = 'all'
    tab.value = 'notes'
  }

  async function open(
    game: string,
    place: { at?: number; through?: number; tab?: Tab; viewer?: Viewer },
  ): Promise<void> {
    if (game !== id.value) close()
    id.value = game
    through.value = place.through
    tab.value = place.tab ?? (tab.value === 'report' ? 'notes' : tab.value)
    chosenViewer = place.viewer ?? chosenViewer
    await load(() => place.at ?? 0)
  }

  /** A game that is still being played, with some hand out of sight. */
  const hasSecrets = computed(() => Boolean(view.value?.resumable) && viewer.value !== 'all')
  /** Set while the user is asked whether to see such hands. */
  const peek = shallowRef<(agreed: boolean) => void>()
  let hasPeeked = false

  let question: Promise<boolean> | undefined

  /** Whoever asks while the question is up gets the same answer. */
  function mayPeek(): Promise<boolean> {
    return (question ??= new Promise((resolve) => {
      peek.value = (agreed) => {
        peek.value = question = undefined
        resolve((hasPeeked = agreed))
      }
    }))
  }

  /** A branch is played from every seat's real hand, so one seat's view of it can tell of the others. */
  const maySeeBranch = async (eyes = viewer.value): Promise<boolean> => eyes === 'all' || hasPeeked || mayPeek()

  /** A what-if plays every seat's cards, and those still to come. */
  async function openHands(): Promise<boolean> {
    if (!hasSecrets.value) return maySeeBranch()
    if (!(await mayPeek())) return false
    await watchAs('all')
    return true
  }

  async function watchAs(seat: Viewer): Promise<void> {
    if (seat === viewer.value || (hasSecrets.value && !hasPeeked && !(await mayPeek()))) return
    viewer.value = chosenViewer = seat
    await load()
  }

  /** Shows the line through a node, at that node's first step. */
  async function showNode(node: number): Promise<void> {
    through.value = node
    await load(
      (line, { outline }) =>
        outline.decisions.find((decision) => decision.node === node)?.at ?? Math.max(0, indexOfAnchor(line, { node })),
    )
  }

  const undo = () => id.value && call('study.undo', { id: id.value })
  const redo = () => id.value && call('study.redo', { id: id.value })

  onEvent('games.changed', (changed) => changed.id === id.value && load())

  return {
    id,
    view,
    real,
    failure,
    viewer,
    through,
    tab,
    writingNote,
    moments,
    playback,
    load,
    open,
    close,
    watchAs,
    peek,
    openHands,
    maySeeBranch,
    showNode,
    undo,
    redo,
  }
})
