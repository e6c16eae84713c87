import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { Refereed, Verdict } from '@shared/api/referee'
import { amendCardSet } from '@shared/card-amendment'
import { LAST_ROUND } from '@shared/record'
import { unnamedPlayers } from '@shared/seats'
import { blankSheet, enteredCards, isBlank, isWhole, renameSheets, type Details, type Sheet } from '@shared/sheet'
import { today, withSeats } from '../sheet/details'
import { useSheetEditor } from '../sheet/editor'
import { call } from '../shell/api'
import { keepThroughCrash } from '../shell/recovery'

const FIRST_PLAYERS = 4

interface Hearing {
  game: Refereed
  at: number
  verdict: Verdict
}

const newGame = (players: Details['players']): Refereed => ({
  details: { players, leader: 0, date: today() },
  sheets: [blankSheet(players.length)],
})

/** The table before the referee. It lasts while the window is open, so a look at the rules loses no score. */
export const useReferee = defineStore('referee', () => {
  const hearing = shallowRef<Hearing>()
  const page = ref<'questions' | 'cards' | 'answer'>('questions')
  const saved = shallowRef<{ id: string; game: Refereed }>()

  const recovered = keepThroughCrash('referee', () => ({
    hearing: hearing.value,
    saved: saved.value,
    page: page.value,
  }))
  hearing.value = recovered?.hearing
  saved.value = recovered?.saved
  page.value = recovered?.page ?? 'questions'

  function current(): Hearing {
    if (!hearing.value) throw new Error('no table is before the referee')
    return hearing.value
  }

  async function hear(game: Refereed, at: number): Promise<void> {
    const verdict = await call('referee.resolve', { game, at })
    // From its second round on, a game keeps its cards and options, whatever the store changes.
    const { cards, options } = verdict
    const kept = game.sheets.length > 1 ? { ...game, cards, details: { ...game.details, options } } : game
    hearing.value = { game: kept, at, verdict }
  }

  const editor = useSheetEditor({
    open() {
      const { game, at, verdict } = current()
      const { cards, reading } = verdict
      const entered = enteredCards(game.sheets, reading)
      return { players: game.details.players, cards, sheet: game.sheets[at], reading, entered }
    },
    write(sheet) {
      const { game, at } = current()
      return hear({ ...game, sheets: game.sheets.map((old, index) => (index === at ? sheet : old)) }, at)
    },
    async amend(amendment) {
      const { game, at, verdict } = current()
      const amended = amendCardSet(verdict.cards, amendment)
      await hear({ ...game, cards: amended.cards, sheets: renameSheets(game.sheets, amended) }, at)
      return amended.name
    },
  })

  const turnTo = (pick: (now: Hearing) => [Refereed, number], show?: (sheet: Sheet) => typeof page.value) =>
    editor.inTurn(async () => {
      const [game, at] = pick(current())
      editor.rewind()
      await hear(game, at)
      if (show) page.value = show(game.sheets[at])
    })
  const whereItLeftOff = (sheet: Sheet) => (isWhole(sheet) ? 'answer' : 'cards')

  /** Opens the table that is there, or an empty one. */
  const begin = () =>
    editor.inTurn(async () => {
      const { game = newGame(unnamedPlayers(FIRST_PLAYERS)), at = 0 } = hearing.value ?? {}
      await hear(game, at)
      page.value = whereItLeftOff(game.sheets[at])
    })

  const setSeats = (count: number) =>
    turnTo(({ game: { details, cards, sheets } }) => {
      saved.value = undefined
      const seats = blankSheet(count).seats.map((blank, seat) => sheets[0].seats[seat] ?? blank)
      return [
        { details: withSeats(details, count), cards, sheets: [{ plants: sheets[0].plants, seats, choices: [] }] },
        0,
      ]
    }, whereItLeftOff)

  const hasNext = computed(() => {
    if (!hearing.value) return false
    const { game, at, verdict } = hearing.value
    return isWhole(game.sheets[at]) && verdict.reading.round < LAST_ROUND
  })

  const next = () =>
    turnTo(({ game, at, verdict }) => {
      if (!hasNext.value) return [game, at]
      // The choices on show are now what happened, and a later correction leaves them be.
      const choices = verdict.reading.choices.map(({ answers, chosen }) => answers[chosen].move)
      const sheets = game.sheets.map((sheet, index) => (index === at ? { ...sheet, choices } : sheet))
      sheets[at + 1] ??= blankSheet(game.details.players.length)
      return [{ ...game, sheets }, at + 1]
    }, whereItLeftOff)

  const save = () =>
    editor.inTurn(async () => {
      const { game } = current()
      saved.value = { ...(await call('referee.save', { game, id: saved.value?.id })), game }
    })

  const isSaved = computed(() => JSON.stringify(saved.value?.game) === JSON.stringify(hearing.value?.game))
  const isEmpty = computed(() => hearing.value?.game.sheets.every(isBlank) ?? true)

  return {
    hearing,
    page,
    saved,
    editor,
    hasNext,
    isSaved,
    isEmpty,
    begin,
    setSeats,
    next,
    save,
    open: (at: number) => turnTo(({ game }) => [game, at], whereItLeftOff),
    describe: (details: Details) => turnTo(({ game, at }) => [{ ...game, details }, at]),
    clearTable: () =>
      turnTo(({ game }) => {
        saved.value = undefined
        return [newGame(game.details.players), 0]
      }, whereItLeftOff),
  }
})
