import pLimit from 'p-limit'
import { computed, markRaw, shallowRef } from 'vue'
import { detailsSchema, isWhole, placesFrom, type AskedChoice, type Reading, type Sheet } from '@shared/record/sheet'
import { namedFaces, type Amendment } from '@shared/settings/card-amendment'
import type { CardSet } from '@shared/game/card-set'
import { isPlant } from '@shared/game/cards'
import { UNKNOWN } from '@shared/game/position'
import type { ChoiceMove } from '@shared/game/moves'
import { playerWords, samePlace, type Place, type Player, type Side } from '@shared/game/seats'
import { en, say, zh, type Text } from '@shared/text/text'
import { useDraft } from '../../base/drafts'

/** A seat's cards that are not on the table. */
export type CardList = 'hand' | 'spent'

export const isList = (side: Side | CardList): side is CardList => side === 'hand' || side === 'spent'

/** Where the next animal goes. At `plants`, only plants are asked for. */
export type Cursor = { seat: number; side: Side | CardList } | 'plants'

export interface OpenSheet {
  players: readonly Player[]
  cards: CardSet
  sheet: Sheet
  reading: Reading
  entered: readonly string[]
  /** Only the disputed cards are given, so each animal takes a seat of its own unless it is told where to go. */
  apart?: boolean
}

export interface SheetOwner {
  open(): OpenSheet
  /** Resolves once `open` gives this sheet and its reading. */
  write(sheet: Sheet): Promise<unknown>
  /** Resolves with the new card's name, once `open` gives the amended set. */
  amend(amendment: Amendment): Promise<string>
}

/** What is typed in the details dialog of a game's entry, or of the referee's table. */
export const detailsDraft = (of: string) => useDraft(`details:${of}`, detailsSchema)

const without = (names: readonly string[], index: number) => names.filter((_, i) => i !== index)

/** The moves for a sheet once the choice at `index` is answered with `move`. */
export function withChoice(choices: readonly AskedChoice[], index: number, move: ChoiceMove): ChoiceMove[] {
  // A warthog's two bites are told apart only by their order, so the first is fixed along with the second.
  return choices.flatMap(({ answers, chosen, given, actor }, at) => {
    if (at === index) return [move]
    return given || (at < index && samePlace(actor, move.by)) ? [answers[chosen].move] : []
  })
}

/** Filling in one round, for game entry and the referee alike. */
export function useSheetEditor(owner: SheetOwner) {
  // Every answer brings the set anew. Keeping the old object spares the drawing of every card again.
  const cards = computed((known?: CardSet) => {
    const latest = owner.open().cards
    return known && JSON.stringify(known) === JSON.stringify(latest) ? known : latest
  })
  const open = computed(() => ({ ...owner.open(), cards: cards.value }))
  const faces = computed(() => new Map(namedFaces(cards.value).map(({ name, face }) => [name, face])))
  const pointed = shallowRef<Cursor>()

  // Taps can come faster than answers. Each waits for the one before, and so acts on the sheet as that left it.
  const inTurn = pLimit(1)

  function emptyPlace(after?: Place): Place | undefined {
    const { sheet, reading, apart } = open.value
    const places = placesFrom(apart ? 0 : reading.leader, sheet.seats.length)
    if (apart) {
      const rank = ({ seat }: Place) => (sheet.seats[seat].up === 'cub' ? 0 : sheet.seats[seat].up ? 2 : 1)
      return places.sort((a, b) => rank(a) - rank(b)).find(({ seat, side }) => !sheet.seats[seat][side])
    }
    const start = after ? places.findIndex((place) => samePlace(place, after)) : 0
    return [...places.slice(start), ...places].find(({ seat, side }) => !sheet.seats[seat][side])
  }

  /** Undefined once there is nothing left to pick. */
  const cursor = computed<Cursor | undefined>(
    () => pointed.value ?? (open.value.sheet.exhausted ? 'plants' : emptyPlace()),
  )
  const place = computed(() => (cursor.value === 'plants' ? undefined : cursor.value))

  const possible = computed(() => {
    const { sheet, reading } = open.value
    if (!place.value) return reading.deck
    const { seat, side } = place.value
    const { up, down } = sheet.seats[seat]
    // Picking the other card of a full seat swaps the two.
    return [...reading.deck, ...(reading.seats[seat][side] ?? []), ...(!isList(side) && up && down ? [up, down] : [])]
  })

  /** False if the owner has gone on to the next round. */
  async function change(edit: (sheet: Sheet) => Partial<Sheet>): Promise<boolean> {
    const { sheet, reading } = open.value
    await owner.write({ ...sheet, ...edit(sheet) })
    const stayed = open.value.reading.round === reading.round
    if (!stayed) pointed.value = undefined
    return stayed
  }

  const changeSeat = (seat: number, fields: Partial<Sheet['seats'][number]>) =>
    change(({ seats }) => ({ seats: seats.map((old, at) => (at === seat ? { ...old, ...fields } : old)) }))

  function listOf(seat: number, list: CardList): string[] {
    const { seats, gap } = open.value.sheet
    return list === 'hand' ? seats[seat].hand : (gap?.spent?.[seat] ?? [])
  }

  function changeList(seat: number, list: CardList, names: string[]): Promise<boolean> {
    if (list === 'hand') return changeSeat(seat, { hand: names })
    return change(({ gap, seats }) => ({
      gap: gap && { ...gap, spent: seats.map((_, at) => (at === seat ? names : listOf(at, list))) },
    }))
  }

  async function lay(name: string, { seat, side }: Place): Promise<void> {
    const { sheet, reading } = open.value
    const other = side === 'up' ? 'down' : 'up'
    const swaps = name !== UNKNOWN && name === sheet.seats[seat][other] && !reading.seats[seat][side].includes(name)
    const stayed = await changeSeat(seat, { [side]: name, ...(swaps && { [other]: sheet.seats[seat][side] }) })
    if (!stayed || open.value.apart) return void (pointed.value = undefined)
    // Some people give the animals first.
    const plantsAreDue = !isWhole(sheet) && !reading.stocked && sheet.plants.length === 0
    pointed.value = emptyPlace({ seat, side }) ?? (plantsAreDue ? 'plants' : undefined)
  }

  /** Where animals go apart, a cub still joins the last adult. */
  function adultFor(name: string): Place | undefined {
    const { sheet, reading, apart } = open.value
    if (!apart || name !== 'cub' || pointed.value) return undefined
    const seats = [...sheet.seats.keys()].filter(
      (seat) => sheet.seats[seat].up && !sheet.seats[seat].down && reading.seats[seat].down.includes(name),
    )
    return seats.map((seat): Place => ({ seat, side: 'down' })).at(-1)
  }

  async function put(name: string): Promise<void> {
    const face = faces.value.get(name)
    if (!face || !possible.value.includes(name)) return
    if (isPlant(face)) return void (await change(({ plants }) => ({ plants: [...plants, name] })))
    if (!place.value) return
    const { seat, side } = place.value
    if (!isList(side)) return lay(name, adultFor(name) ?? { seat, side })
    await changeList(seat, side, [...listOf(seat, side), name])
    if (!open.value.reading.seats[seat][side]?.length) pointed.value = undefined
  }

  function choose(index: number, move: ChoiceMove) {
    const { choices } = open.value.reading
    if (choices[index]) return change(() => ({ choices: withChoice(choices, index, move) }))
  }

  return markRaw({
    open,
    faces,
    cursor,
    place,
    possible,
    inTurn,
    /** Whether the user, rather than the order of play, put the cursor where it is. */
    isPointed: computed(() => pointed.value !== undefined),
    /** Whether the next card is simply the next in the order of play. */
    isInOrder: computed(() => {
      const [at, due] = [place.value, emptyPlace()]
      return at !== undefined && at.seat === due?.seat && at.side === due.side
    }),
    /** Forgets the cursor at once, for a caller that is already in turn. */
    rewind: () => void (pointed.value = undefined),
    point: (to?: Cursor) => inTurn(() => void (pointed.value = to)),
    pick: (name: string) => inTurn(() => put(name)),
    amend: (amendment: Amendment) => inTurn(async () => put(await owner.amend(amendment))),
    choose: (index: number, move: ChoiceMove) => inTurn(() => choose(index, move)),
    set: (fields: Partial<Sheet>) => inTurn(() => change(() => fields)),
    clear: ({ seat, side }: Place) => inTurn(() => changeSeat(seat, { [side]: undefined })),
    dropPlant: (name: string) =>
      inTurn(() => change(({ plants }) => ({ plants: without(plants, plants.lastIndexOf(name)) }))),
    listOf,
    dropFrom: (seat: number, list: CardList, name: string) =>
      inTurn(() => changeList(seat, list, without(listOf(seat, list), listOf(seat, list).lastIndexOf(name)))),
    layUnknown: (at: Place) => inTurn(() => lay(UNKNOWN, at)),
  })
}

export type SheetEditor = ReturnType<typeof useSheetEditor>

export const SIDE_WORDS: Readonly<Record<Side, Text>> = { up: say('face up', '明牌'), down: say('face down', '暗牌') }

const PLACE_WORDS = {
  up: say('face-up card', '明牌'),
  down: say('face-down card', '暗牌'),
  hand: say('hand', '手牌'),
  spent: say('spent cards', '已出過的牌'),
}

export const placeWords = (player: Player, side: Side | CardList): Text =>
  say(en`${playerWords(player)}’s ${PLACE_WORDS[side]}`, zh`${playerWords(player)}的${PLACE_WORDS[side]}`)
