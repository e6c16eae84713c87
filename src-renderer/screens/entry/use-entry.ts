import { computed, markRaw, shallowRef } from 'vue'
import type { EntryView } from '@shared/api/entry'
import { amendCardSet, renameSheets } from '@shared/settings/card-amendment'
import { LAST_ROUND } from '@shared/game/moves'
import type { Details, Sheet } from '@shared/record/sheet'
import { useSheetEditor } from '../../stage/sheet/editor'
import { call, onEvent } from '../../base/api'
import { keepThroughCrash } from '../../base/drafts'
import { isHalf, useFirstCards } from './first-cards'

/** A game that is being entered. Every change is saved as it is made. */
export function useEntry(first: EntryView) {
  const { id } = first
  const view = shallowRef(first)
  const here = () => ({ id, at: view.value.at })

  const firstCards = useFirstCards(id)

  let waiting = 0
  function awaited<T>(reply: Promise<T>): Promise<T> {
    waiting++
    return reply.finally(() => waiting--)
  }

  async function show(reply: Promise<EntryView>): Promise<void> {
    const stored = await awaited(reply)
    const sheet = firstCards.restore(stored)
    view.value = sheet ? await awaited(call('entry.view', { id, at: stored.at, sheet })) : stored
  }

  async function write(sheet: Sheet): Promise<EntryView> {
    const written = await awaited(call('entry.write', { ...here(), sheet }))
    // The round's number may have changed.
    if (written.reading.round !== view.value.reading.round) firstCards.discard(view.value)
    firstCards.keep(written)
    return (view.value = written)
  }

  /** The sheet on show, and the one before it, where all that lies between them is a seat's first card. */
  const unstored = shallowRef<{ shown: Sheet; before: Sheet }>()
  async function change(sheet: Sheet): Promise<void> {
    const before = view.value.sheet
    await write(sheet)
    const isFirstCard = sheet.seats.some((seat, at) => isHalf(seat) && !before.seats[at].up && !before.seats[at].down)
    unstored.value = isFirstCard ? { shown: view.value.sheet, before } : undefined
  }

  const editor = useSheetEditor({
    open: () => ({ ...view.value, players: view.value.details.players }),
    write: change,
    async amend(amendment) {
      const { sheet, cards } = view.value
      const { name } = await awaited(call('cards.amend', { id, amendment }))
      await show(call('entry.view', here()))
      // A seat's first card is not in the record until it has a second.
      const halves = renameSheets([sheet], amendCardSet(cards, amendment))[0].seats
      const stored = view.value.sheet
      if (halves.some(isHalf)) {
        await write({ ...stored, seats: stored.seats.map((seat, at) => (isHalf(halves[at]) ? halves[at] : seat)) })
      }
      return name
    },
  })

  /** For all that replaces the sheet on show. */
  const turnTo = (ask: () => Promise<EntryView>) =>
    editor.inTurn(async () => {
      await show(ask())
      editor.rewind()
    })

  onEvent('games.changed', (changed) => changed.id === id && waiting === 0 && turnTo(() => call('entry.view', here())))

  const recovered = keepThroughCrash('entry', here)
  if (recovered?.id === id) void turnTo(() => call('entry.view', recovered))
  else if (firstCards.restore(first)) void turnTo(async () => first)

  const hasNext = computed(() => {
    const { at, rounds, reading, playedOut } = view.value
    return at < rounds.length - 1 || (!playedOut && reading.round < LAST_ROUND)
  })

  /** Going on confirms the choices on show. */
  const next = () =>
    turnTo(async () => {
      await write(view.value.sheet)
      return call('entry.view', { id, at: view.value.at + 1 })
    })

  const takeBack = computed(() => (unstored.value?.shown === view.value.sheet ? unstored.value.before : undefined))
  const undo = () =>
    turnTo(() => (takeBack.value ? write(takeBack.value) : call('entry.history', { ...here(), go: 'undo' })))

  return markRaw({
    view,
    editor,
    hasNext,
    canUndo: computed(() => view.value.canUndo || takeBack.value !== undefined),
    next,
    undo,
    redo: () => turnTo(() => call('entry.history', { ...here(), go: 'redo' })),
    open: (at: number) => turnTo(() => call('entry.view', { id, at })),
    add: (round: number, gap?: Sheet['gap']) => turnTo(() => call('entry.add', { id, round, gap })),
    remove: () =>
      turnTo(async () => {
        const removed = await awaited(call('entry.remove', here()))
        firstCards.discard(view.value)
        return removed
      }),
    remember: (points?: number[]) => turnTo(() => call('entry.result', { ...here(), points })),
    describe: (details: Details) => turnTo(() => call('entry.details', { ...here(), details })),
  })
}

export type Entry = ReturnType<typeof useEntry>
