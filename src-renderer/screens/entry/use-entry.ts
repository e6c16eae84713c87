import { computed, markRaw, ref, shallowRef, watch } from 'vue'
import type { EntryView } from '@shared/api/entry'
import { amendCardSet, renameSheets } from '@shared/settings/card-amendment'
import { type ChoiceMove } from '@shared/game/moves'
import { isWhole, type Details, type Sheet } from '@shared/record/sheet'
import { useSheetEditor, withChoice } from '../../stage/sheet/editor'
import { call, onEvent } from '../../base/api'
import { keepThroughCrash } from '../../base/drafts'
import { isHalf, useFirstCards } from './first-cards'

const isFinished = ({ sheet, reading }: EntryView): boolean => isWhole(sheet) && reading.stocked

const goesOn = ({ at, rounds, reading, playedOut, details }: EntryView): boolean =>
  at < rounds.length - 1 || (!playedOut && reading.round < details.options.rounds)

/** A game that is being entered. Every change is saved as it is made. */
export function useEntry(first: EntryView) {
  const { id } = first
  const view = shallowRef(first)
  const here = () => ({ id, at: view.value.at })

  const firstCards = useFirstCards(id)

  const hands = ref(false)
  const knowsHands = () => view.value.sheet.seats.some(({ hand }) => hand.length > 0)
  watch(knowsHands, (known) => (hands.value ||= known), { immediate: true })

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

  /** With `mayGoOn`, the last card of the newest round opens the next. */
  async function write(sheet: Sheet, mayGoOn = false): Promise<EntryView> {
    const written = await awaited(call('entry.write', { ...here(), sheet }))
    // The round's number may have changed.
    if (written.reading.round !== view.value.reading.round) firstCards.discard(view.value)
    firstCards.keep(written)
    const isNewest = written.at === written.rounds.length - 1 && !written.sheet.gap && !written.remembered
    if (mayGoOn && isNewest && goesOn(written) && isFinished(written) && !isFinished(view.value)) {
      await show(call('entry.view', { id, at: written.at + 1 }))
    } else view.value = written
    return view.value
  }

  /** The sheet on show, and the one before it, where all that lies between them is a seat's first card. */
  const unstored = shallowRef<{ shown: Sheet; before: Sheet }>()
  async function change(sheet: Sheet): Promise<void> {
    const before = view.value.sheet
    // Hands may be given after the cards that were played.
    await write(sheet, !hands.value)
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

  const hasNext = computed(() => goesOn(view.value))

  const type = (line: string) =>
    editor.inTurn(async () => {
      await write(await call('entry.readLine', { ...here(), sheet: view.value.sheet, line }), true)
      editor.rewind()
    })

  const chooseBefore = (index: number, move: ChoiceMove) =>
    editor.inTurn(async () => {
      const { previous, at } = view.value
      if (!previous?.reading.choices[index]) return
      const sheet = { ...previous.sheet, choices: withChoice(previous.reading.choices, index, move) }
      await awaited(call('entry.write', { id, at: at - 1, sheet }))
      await show(call('entry.view', here()))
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
    hands,
    hasNext,
    type,
    chooseBefore,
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
