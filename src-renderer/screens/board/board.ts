import { computed, markRaw, shallowRef, watch } from 'vue'
import { z } from 'zod'
import type { BoardView } from '@shared/api/board'
import type { AnswerMove } from '@shared/game/question'
import {
  blankBoard,
  boardSchema,
  withGap,
  withRoomInHands,
  withSheet,
  type Board,
  type BoardSheet,
} from '@shared/record/board'
import { enteredCards, type Sheet } from '@shared/record/sheet'
import { amendCardSet, renameGap, renameSheets } from '@shared/settings/card-amendment'
import { call, onEvent } from '../../base/api'
import { useDraft } from '../../base/drafts'
import { language } from '../../base/language'
import { useSheetEditor } from '../../stage/sheet/editor'

const MAX_UNDO = 30

const draftSchema = z.object({
  board: boardSchema,
  /** For undo and redo, the nearest first. */
  earlier: z.array(boardSchema),
  later: z.array(boardSchema),
  open: z.boolean(),
  page: z.enum(['table', 'cards', 'text']),
  /** The text as it was typed, until the board is changed some other way. */
  typed: z.string().optional(),
})
type Draft = z.infer<typeof draftSchema>

const FRESH: Draft = { board: blankBoard(), earlier: [], later: [], open: false, page: 'cards' }

/** One learner's board. It is a draft, and whatever replaces it can be undone. */
export function useBoard(learner: number) {
  const kept = useDraft(`board:${learner}`, draftSchema)
  const draft = computed(() => kept.value ?? FRESH)
  const keep = (fields: Partial<Draft>) => void (kept.value = { ...draft.value, ...fields })
  const field = <Name extends 'page' | 'typed'>(name: Name) =>
    computed({ get: () => draft.value[name], set: (value) => keep({ [name]: value }) })

  /** The board on show, which is the draft's once its view has arrived. */
  const shown = shallowRef<{ board: Board; open: boolean; view: BoardView }>()

  function current() {
    if (!shown.value) throw new Error('the board has not been read yet')
    return shown.value
  }

  async function show(change: Partial<Draft> = {}): Promise<void> {
    const { board, open } = { ...draft.value, ...change }
    const view = await call('board.view', { board, open, language: language.value })
    keep(change)
    shown.value = { board, open, view }
  }

  function remember(board: Board, also: Partial<Draft> = {}): Promise<void> {
    const { board: old, earlier } = draft.value
    const isSame = JSON.stringify(boardSchema.parse(board)) === JSON.stringify(old)
    const history = isSame ? {} : { earlier: [old, ...earlier].slice(0, MAX_UNDO), later: [] }
    return show({ board, ...history, ...also })
  }

  const replace = (board: Board, also?: Partial<Draft>) => remember(board, { typed: undefined, ...also })

  function withCards(sheet: Sheet): Board {
    const { board } = draft.value
    // Choices hold only for the cards that they were made with.
    const changed: BoardSheet = {
      ...board.sheet,
      plants: sheet.plants,
      seats: withRoomInHands(board.sheet, sheet),
      choices: [],
    }
    return withSheet(board, withGap(changed, sheet.gap ?? {}))
  }

  const editor = useSheetEditor({
    open() {
      const { board, view } = current()
      const { sheet, details } = board
      const entered = [...enteredCards([sheet], view.reading), ...(sheet.gap.spent?.flat() ?? [])]
      return { players: details.players, cards: view.cards, sheet, reading: view.reading, entered }
    },
    write: (sheet) => replace(withCards(sheet)),
    async amend(amendment) {
      const { board, view } = current()
      const amended = amendCardSet(view.cards, amendment)
      const sheet = { ...renameSheets([board.sheet], amended)[0], gap: renameGap(board.sheet.gap, amended) }
      await replace({ ...board, cards: amended.cards, sheet })
      return amended.name
    },
  })

  const change = (edit: (board: Board) => Board, also?: Partial<Draft>) =>
    editor.inTurn(async () => {
      editor.rewind()
      await replace(edit(draft.value.board), also)
    })

  const step = (from: 'earlier' | 'later', to: 'earlier' | 'later') =>
    editor.inTurn(async () => {
      const {
        board: old,
        [from]: [board, ...rest],
        [to]: others,
      } = draft.value
      editor.rewind()
      if (board) await show({ board, [from]: rest, [to]: [old, ...others], typed: undefined })
    })

  const play = (move: AnswerMove) =>
    change((board) => {
      const { sheet } = board
      if (move.kind !== 'play') return withSheet(board, { ...sheet, choices: [...sheet.choices, move] })
      const seats = sheet.seats.map((cards, seat) =>
        seat === move.seat ? { ...cards, up: move.up, down: move.down } : cards,
      )
      return withCards({ ...sheet, seats })
    })

  const refresh = () => editor.inTurn(() => show())
  watch(language, refresh)
  onEvent('settings.changed', refresh)

  return markRaw({
    shown,
    editor,
    page: field('page'),
    typed: field('typed'),
    canUndo: computed(() => draft.value.earlier.length > 0),
    canRedo: computed(() => draft.value.later.length > 0),
    refresh,
    change,
    play,
    /** Takes in what a text says, and leaves the text as it is being typed. */
    read: (board: Board) => editor.inTurn(() => remember(board)),
    setOpen: (open: boolean) => editor.inTurn(() => show({ open })),
    undo: () => step('earlier', 'later'),
    redo: () => step('later', 'earlier'),
  })
}

export type BoardState = ReturnType<typeof useBoard>
export type Shown = NonNullable<BoardState['shown']['value']>
