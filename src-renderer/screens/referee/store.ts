import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { refereedSchema, type Refereed, type RefereeDraft, type Standing, type Verdict } from '@shared/api/referee'
import { amendCardSet, renameSheets } from '@shared/settings/card-amendment'
import { asProblem } from '@shared/text/problem'
import { everySeat, sheetWithSeats, withSeats } from '@shared/record/seating'
import { MAX_PLAYERS, unnamedPlayers } from '@shared/game/seats'
import {
  blankSheet,
  enteredCards,
  isBlank,
  isWhole,
  RESULT,
  subjectOf,
  type Details,
  type Sheet,
} from '@shared/record/sheet'
import { say, type Text } from '@shared/text/text'
import { useSheetEditor } from '../../stage/sheet/editor'
import { today } from '../../stage/sheet/today'
import { call, onEvent } from '../../base/api'
import { keepThroughCrash } from '../../base/drafts'
import { notify } from '../../base/toasts'
import { useRefereeDraft } from './draft'

const FIRST_PLAYERS = 4
const BOX_CHANGED = say(
  'Your box has changed. This table keeps the numbers that it was entered with, until you clear it.',
  '店裡的牌改過了。這一桌會沿用輸入時的數字，直到清空桌面為止。',
)

type Page = 'questions' | 'cards' | 'answer' | 'replay'

const newTable = (players: Details['players']): RefereeDraft => ({
  game: { details: { players, leader: 0, date: today() }, sheets: [blankSheet(players.length)] },
  at: 0,
})

/** Nobody says which colours the disputed cards have, so their owners go by letters. */
function newQuestion(): RefereeDraft {
  const players = unnamedPlayers(MAX_PLAYERS).map((player, seat) => ({ ...player, name: 'ABCDE'[seat] }))
  const reseated = { details: { players, leader: 0 }, sheets: [] }
  return { ...newTable(players.slice(0, FIRST_PLAYERS)), reseated, untold: ['players', 'leader'] }
}

const told = (draft: RefereeDraft, what: 'players' | 'leader'): RefereeDraft => ({
  ...draft,
  untold: draft.untold?.filter((other) => other !== what),
})

/** The table before the referee. It is a draft, which only clearing the table discards. */
export const useReferee = defineStore('referee', () => {
  const drafts = useRefereeDraft()
  /** Whether the table is a question about a few cards, and not a whole round. */
  const few = ref(false)
  few.value = keepThroughCrash('referee-few', () => few.value) ?? false
  const draft = computed({
    get: () => (few.value ? drafts.question : drafts.draft).value,
    set: (value) => ((few.value ? drafts.question : drafts.draft).value = value),
  })
  const dispute = shallowRef<{ game: Refereed; at: number; verdict: Verdict }>()
  const standing = ref<Standing>('none')
  /** Why the draft cannot be opened. */
  const refusal = shallowRef<Text>()
  const page = ref<Page>('questions')
  page.value = keepThroughCrash('referee', () => page.value) ?? 'questions'

  function current() {
    if (!dispute.value) throw new Error('no table is before the referee')
    return dispute.value
  }
  const table = () => draft.value ?? (few.value ? newQuestion() : newTable(unnamedPlayers(FIRST_PLAYERS)))

  const standingOf = async ({ game, savedAs }: RefereeDraft) =>
    savedAs ? call('referee.standing', { game, id: savedAs }) : 'none'

  async function judge(wanted: RefereeDraft): Promise<void> {
    const { at, lastCards, untold } = wanted
    const verdict = await call('referee.resolve', { game: wanted.game, at, lastCards, untold })
    const { cards, options, boxChanged } = verdict
    let game = boxChanged ? { ...wanted.game, cards } : wanted.game
    // From its second round on, a game keeps its cards and options, whatever the store changes.
    if (game.sheets.length > 1) game = { ...game, cards, details: { ...game.details, options } }
    if (boxChanged) notify(BOX_CHANGED)
    standing.value = await standingOf({ ...wanted, game })
    draft.value = { ...wanted, game, lastCards: cards }
    dispute.value = { game, at, verdict }
    refusal.value = undefined
  }

  const editor = useSheetEditor({
    open() {
      const { game, at, verdict } = current()
      const { cards, reading } = verdict
      const entered = enteredCards(game.sheets, reading)
      return { players: game.details.players, cards, sheet: game.sheets[at], reading, entered, apart: few.value }
    },
    write(sheet) {
      const { game, at } = current()
      const sheets = game.sheets.map((old, index) => (index === at ? sheet : old))
      const now = table()
      // Who is first among the seats so far says nothing of a seat that joins them.
      const isNewSeat = sheet.seats.some(({ up }, seat) => up && !game.sheets[at].seats[seat].up)
      const untold = now.untold && isNewSeat ? [...new Set([...now.untold, 'leader' as const])] : now.untold
      return judge({ ...now, game: { ...game, sheets }, at, untold })
    },
    async amend(amendment) {
      const { game, at, verdict } = current()
      const amended = amendCardSet(verdict.cards, amendment)
      const { reseated, ...rest } = table()
      await judge({
        ...rest,
        game: { ...game, cards: amended.cards, sheets: renameSheets(game.sheets, amended) },
        at,
        reseated: reseated && { ...reseated, sheets: reseated.sheets.flatMap((old) => renameSheets([old], amended)) },
      })
      return amended.name
    },
  })

  const picked = ref<string>()
  /** The verdict on show: the card that was tapped, or else the one asked about, or the first that got nothing. */
  const focus = computed(() => {
    const all = dispute.value?.verdict.cardVerdicts ?? []
    const unfed = few.value ? undefined : all.find(({ points }) => points !== undefined && points <= 0)
    return all.find((verdict) => subjectOf(verdict) === picked.value) ?? unfed ?? all.at(0)
  })
  const doubtOn = (...subjects: string[]) =>
    dispute.value?.verdict.doubts.find(({ sways }) => sways.some((subject) => subjects.includes(subject)))
  /** What has to be asked before this page can be shown. One card's verdict needs only what could change it. */
  const doubt = computed(() =>
    doubtOn(focus.value ? subjectOf(focus.value) : RESULT, ...(few.value && page.value === 'answer' ? [] : [RESULT])),
  )
  const isSettled = computed(() => !doubtOn(RESULT))

  const turnTo = (change: (now: RefereeDraft) => RefereeDraft, show?: (sheet: Sheet) => Page) =>
    editor.inTurn(async () => {
      const wanted = change(table())
      editor.rewind()
      await judge(wanted)
      if (!show) return
      picked.value = undefined
      page.value = show(wanted.game.sheets[wanted.at])
    })
  const whereItLeftOff = (sheet: Sheet) => (isWhole(sheet) ? 'answer' : 'cards')

  function turnToTable(isFew: boolean): RefereeDraft {
    if (isFew !== few.value) dispute.value = undefined
    few.value = isFew
    return table()
  }

  /** Opens the table that is there, or an empty one. An empty one is always today's. */
  const begin = (isFew: boolean) =>
    turnTo(() => {
      const now = turnToTable(isFew)
      return isEmpty.value ? { ...now, game: { ...now.game, details: { ...now.game.details, date: today() } } } : now
    }, whereItLeftOff).catch((error: unknown) => {
      page.value = 'questions'
      refusal.value = asProblem(error).text
    })

  // Another window may be at the same table.
  watch(draft, () =>
    editor.inTurn(async () => {
      if (!dispute.value || !draft.value) return
      const [kept, shown] = [draft.value.game, refereedSchema.parse(dispute.value.game)]
      if (JSON.stringify(kept) !== JSON.stringify(shown)) await judge(draft.value)
    }),
  )
  onEvent('library.changed', () => editor.inTurn(async () => (standing.value = await standingOf(table()))))

  const setSeats = (count: number) =>
    turnTo(
      (before) => {
        const now = told(before, 'players')
        const { game, reseated } = now
        const [sheet] = game.sheets
        if (count === sheet.seats.length || game.sheets.length > 1) return now
        const details = everySeat(game.details, reseated?.details)
        const sheets = [sheet, ...(reseated?.sheets ?? []).filter(({ seats }) => seats.length !== sheet.seats.length)]
        return {
          ...now,
          game: {
            ...game,
            details: withSeats(game.details, count, details),
            sheets: [sheetWithSeats(sheet, count, sheets)],
          },
          reseated: { details, sheets },
        }
      },
      few.value ? undefined : whereItLeftOff,
    )

  const hasNext = computed(() => {
    if (!dispute.value) return false
    const { game, at, verdict } = dispute.value
    return !few.value && isSettled.value && isWhole(game.sheets[at]) && verdict.reading.round < verdict.options.rounds
  })

  const choicesOnShow = () => current().verdict.reading.choices.map(({ answers, chosen }) => answers[chosen].move)

  const next = () =>
    turnTo((now) => {
      if (!hasNext.value) return now
      const { game, at } = current()
      // The choices on show are now what happened, and a later correction leaves them be.
      const sheets = game.sheets.map((sheet, index) => (index === at ? { ...sheet, choices: choicesOnShow() } : sheet))
      sheets[at + 1] ??= blankSheet(game.details.players.length)
      return { ...now, game: { ...game, sheets }, at: at + 1 }
    }, whereItLeftOff)

  /** Brings the earlier save up to date if this table goes on from it, or if it is to be replaced. */
  const save = (replace = false) =>
    editor.inTurn(async () => {
      const now = table()
      const stands = await standingOf(now)
      const id = stands === 'none' || (stands === 'other' && !replace) ? undefined : now.savedAs
      await judge({ ...now, savedAs: (await call('referee.save', { game: now.game, id })).id })
    })

  const isEmpty = computed(() => draft.value?.game.sheets.every(isBlank) ?? true)

  return {
    draft,
    few,
    picked,
    focus,
    doubt,
    doubtOn,
    isSettled,
    dispute,
    standing,
    refusal,
    page,
    editor,
    hasNext,
    isEmpty,
    begin,
    setSeats,
    next,
    save,
    // A later round would take this one's open choices for granted.
    open: (at: number) => turnTo((now) => (at > now.at && !isSettled.value ? now : { ...now, at }), whereItLeftOff),
    describe: (details: Details) => turnTo((now) => ({ ...now, game: { ...now.game, details } })),
    setLeader: (leader: number) =>
      turnTo((now) => ({ ...told(now, 'leader'), game: { ...now.game, details: { ...now.game.details, leader } } })),
    takeUsual: () => editor.set({ choices: choicesOnShow() }),
    ask: () => turnTo(() => (turnToTable(true), newQuestion()), whereItLeftOff),
    clearTable: () =>
      turnTo(({ game }) => (few.value ? newQuestion() : newTable(game.details.players)), whereItLeftOff),
  }
})
