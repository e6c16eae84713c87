import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { anchorOf, placeNotes, type NoteChange, type NotePlace } from '@shared/record/notes'
import { ROOT, type Mark, type Note } from '@shared/record/record'
import { call } from '../../../base/api'
import { useWatch } from '../store'
import { resumeNotes } from './writers'

export const toneOf = (mark: Mark): 'good' | 'bad' => (mark.startsWith('!') ? 'good' : 'bad')

/** The notes of the line on show, and the edits that take one key or click. */
export const useNotes = defineStore('notes', () => {
  const game = useWatch()
  const { playback } = game
  const scope = ref<Note['scope']>('step')
  /** Set while clicks on cards draw, with the card where an arrow starts. */
  const pen = shallowRef<{ from?: string }>()

  const placed = computed(() => placeNotes(game.view?.notes ?? [], game.moments))

  function notesOn(wanted: Note['scope']): Note[] {
    const round = playback.moment.value?.frame.round
    const isHere = (at: number) =>
      wanted === 'game' || (wanted === 'round' ? game.moments[at].frame.round === round : at === playback.index.value)
    return placed.value.filter(({ note, at }) => note.scope === wanted && isHere(at)).map(({ note }) => note)
  }

  /** Where a note goes. A round has no place until its plants are turned. */
  function placeOn(wanted: Note['scope']): NotePlace | undefined {
    const moment = playback.moment.value
    if (!moment) return undefined
    const node = wanted === 'game' ? ROOT : game.view?.outline.roundNodes[moment.frame.round]
    const blank = wanted === 'step' ? anchorOf(game.moments, playback.index.value) : node !== undefined && { node }
    const at = notesOn(wanted).at(0)?.at ?? blank
    return at ? { scope: wanted, at } : undefined
  }

  const here = computed(() => notesOn('step'))
  const mark = computed(() => here.value.at(0)?.mark)
  const bookmarked = computed(() => Boolean(here.value.at(0)?.bookmark))
  const markBadge = computed(() => {
    const key = playback.moment.value?.step.actor?.card.key
    if (!key || !mark.value) return {}
    return {
      [key]: { tone: toneOf(mark.value) === 'good' ? ('right' as const) : ('wrong' as const), label: mark.value },
    }
  })

  async function changeStep(change: NoteChange): Promise<void> {
    const place = placeOn('step')
    if (game.id && place) await call('study.note', { id: game.id, place, change })
  }

  const draw = (from: string, to?: string) => changeStep({ shape: to && to !== from ? { from, to } : { from } })

  /** With the pen: one card and then another makes an arrow, and the same card twice a ring. */
  async function touch(key: string): Promise<void> {
    const from = pen.value?.from
    pen.value = from ? {} : { from: key }
    if (from) await draw(from, key)
  }

  function jump(direction: 1 | -1): void {
    const stops = placed.value.map(({ at }) => at)
    if (direction < 0) stops.reverse()
    const at = stops.find((stop) => (stop - playback.index.value) * direction > 0) ?? stops.at(0)
    if (at === undefined) return
    playback.goTo(at)
    scope.value = placed.value.filter((stop) => stop.at === at).at(-1)?.note.scope ?? 'step'
    game.tab = 'notes'
  }

  resumeNotes(() => game.id)
  watch([playback.index, () => game.id, () => game.tab], () => (pen.value = undefined), { flush: 'sync' })
  watch(
    () => game.id,
    () => (scope.value = 'step'),
  )

  return {
    scope,
    pen,
    placed,
    here,
    mark,
    bookmarked,
    markBadge,
    notesOn,
    placeOn,
    draw,
    touch,
    jump,
    toggleMark: (chosen: Mark) => changeStep({ mark: chosen === mark.value ? null : chosen }),
    toggleBookmark: () => changeStep({ bookmark: !bookmarked.value }),
    togglePen: () => (pen.value = pen.value ? undefined : {}),
    rubOut: () => changeStep({ shape: null }),
  }
})
