import { Problem } from '@shared/text/problem'
import { isChoice, moveSchema, type Move } from '@shared/game/moves'
import { ROOT, type GameNode, type GameRecord } from '@shared/record/record'
import { blankSheet, isWhole, placesFrom, type Details, type Sheet } from '@shared/record/sheet'
import { say } from '@shared/text/text'
import { readDate } from '@shared/text/typing'
import { boxOf, NONE, plantNamed } from '../../engine'
import { notInSet } from '../refusals'
import { readSheet } from './reading'
import { layOut, resolveRound } from './resolve'
import { withMainLine } from './rewrite'
import { mainLineOf, sheetOf, surveyOf, type MainLine } from './rounds'

// The edits of a game's main line, a round at a time. Each returns a new record.

const noSuchRound = () => new Problem('no-such-round', say('The game has no such round.', '這場牌局沒有這個回合。'))
const wrongSeats = () => new Problem('no-such-seat', say('These seats are not the game’s.', '這些座位和牌局不符。'))

function checkSheet({ players, cards }: GameRecord, sheet: Sheet, stored: Sheet): void {
  const bySeat = [sheet.seats, sheet.gap?.points, sheet.misplay?.food]
  const seats = [sheet.gap?.leader ?? 0, sheet.misplay?.leader ?? 0]
  if (bySeat.some((list) => list && list.length !== players.length)) throw wrongSeats()
  if (seats.some((seat) => seat >= players.length)) throw wrongSeats()

  // A name that is already stored may stay, so that a damaged round can be mended a card at a time.
  const box = boxOf(cards)
  const animalsOf = ({ seats }: Sheet) => seats.flatMap(({ up, down, hand }) => [up ?? [], down ?? [], hand].flat())
  const unknown =
    sheet.plants.find((name) => plantNamed(box, name) === NONE && !stored.plants.includes(name)) ??
    animalsOf(sheet).find((name) => !box.animalNames.includes(name) && !animalsOf(stored).includes(name))
  if (unknown !== undefined) throw notInSet(unknown)
}

function movesOf(record: GameRecord, before: GameNode[], sheet: Sheet, old: GameNode[]): Move[] {
  const moves: Move[] = sheet.gap ? [sheet.gap] : []
  moves.push({ kind: 'refill', plants: sheet.plants, ...(sheet.exhausted && { exhausted: true }) })
  if (sheet.exhausted) return moves

  const hands = sheet.seats.map(({ hand }) => hand)
  if (hands.flat().length > 0 || old.some(({ kind }) => kind === 'draw')) moves.push({ kind: 'draw', hands })

  const { laid, over } = layOut(record, before, sheet)
  const inOrder = [...old.filter((node) => node.kind === 'play'), ...placesFrom(laid.leader, hands.length)]
  for (const seat of new Set(inOrder.map(({ seat }) => seat))) {
    const { up, down } = sheet.seats[seat]
    if (up && down) moves.push({ kind: 'play', seat, up, down })
  }
  if (!isWhole(sheet)) return moves
  moves.push(...(over ? sheet.choices : resolveRound(laid, record.players, sheet.choices).moves))
  return sheet.misplay ? [...moves, sheet.misplay] : moves
}

/** Two moves with the same role are one decision, made this way or that. */
const roleOf = (move: Move): string =>
  [move.kind, move.kind === 'play' && move.seat, isChoice(move) && [move.by.seat, move.by.side]].join()

/** Each move takes over the node that had its role, with its id and any fields that we do not know. */
function nodesFor(moves: Move[], old: GameNode[], nextId: number): GameNode[] {
  const unused = [...old]
  return moves.map((move) => {
    const at = unused.findIndex((node) => roleOf(node) === roleOf(move))
    if (at < 0) return { id: nextId++, parent: ROOT, ...move }
    const [node] = unused.splice(at, 1)
    const said = moveSchema.parse(node)
    if (JSON.stringify(said) === JSON.stringify(moveSchema.parse(move))) return node
    const own = Object.entries(node).filter(([field]) => !(field in said))
    return { ...Object.fromEntries(own), ...move } as GameNode
  })
}

function putRound(record: GameRecord, line: MainLine, at: number, sheet: Sheet): GameRecord {
  if (at > line.rounds.length) throw noSuchRound()
  const old = line.rounds[at] ?? []
  checkSheet(record, sheet, sheetOf(old, record.players.length))
  const rounds = [...line.rounds]
  rounds[at] = nodesFor(movesOf(record, rounds.slice(0, at).flat(), sheet, old), old, record.nextId)
  return withMainLine(record, { ...line, rounds })
}

function checkOrder(record: GameRecord, at: number, round: number): void {
  const earlier = surveyOf(record).rounds[at - 1]?.round ?? 0
  if (round > earlier) return
  const why = say(`This round comes after round ${earlier}.`, `這個回合排在第 ${earlier} 回合之後。`)
  throw new Problem('round-out-of-order', why)
}

/** Writes the round with the index `at`, or a new one after the last. Later rounds are kept, whether they fit or not. */
export function writeRound(record: GameRecord, at: number, sheet: Sheet): GameRecord {
  if (sheet.gap) checkOrder(record, at, sheet.gap.round)
  return putRound(record, mainLineOf(record), at, sheet)
}

/** Adds an empty round in its place among the others. */
export function addRound(record: GameRecord, round: number, gap?: Sheet['gap']): GameRecord {
  const numbers = surveyOf(record).rounds.map((summary) => summary.round)
  if (numbers.includes(round)) {
    throw new Problem('round-exists', say(`Round ${round} is already entered.`, `第 ${round} 回合已經記過了。`))
  }
  if (round > record.options.rounds || (gap ? gap.round !== round : round > 1 && !numbers.includes(round - 1)))
    throw noSuchRound()
  const at = numbers.filter((number) => number < round).length
  const line = mainLineOf(record)
  line.rounds.splice(at, 0, [])
  const blank = blankSheet(record.players.length)
  // The first round has nothing before it to skip.
  if (gap?.round === 1 && gap.leader < blank.seats.length)
    return putRound({ ...record, leader: gap.leader }, line, 0, blank)
  return putRound(record, line, at, { ...blank, gap })
}

/** Forgets a round. The one after it keeps its number, leader and plants, behind a gap. */
export function removeRound(record: GameRecord, at: number): GameRecord {
  const line = mainLineOf(record)
  if (at >= line.rounds.length) throw noSuchRound()
  const next = line.rounds[at + 1] && sheetOf(line.rounds[at + 1], record.players.length)
  const before = line.rounds.slice(0, at + 1).flat()
  line.rounds.splice(at, 1)
  if (!next || next.gap) return withMainLine(record, line)
  const { round, leader, leftover } = readSheet(record, layOut(record, before, next), next).reading
  return putRound(record, line, at, {
    ...next,
    gap: { kind: 'gap', round, leader },
    plants: [...leftover, ...next.plants],
  })
}

export function rememberResult(record: GameRecord, points?: number[]): GameRecord {
  if (points && points.length !== record.players.length) throw wrongSeats()
  const line = mainLineOf(record)
  return withMainLine(record, {
    ...line,
    ending: points ? nodesFor([{ kind: 'result', points }], line.ending, record.nextId) : [],
  })
}

export function withDetails(record: GameRecord, details: Details): GameRecord {
  if (details.players.length !== record.players.length) throw wrongSeats()
  const filled = <Field extends string>(field: Field, typed = '') => (typed.trim() ? { [field]: typed.trim() } : {})
  const { title, date, ...rest } = record
  const changed: GameRecord = {
    ...rest,
    ...filled('title', details.title),
    ...filled('date', details.date && readDate(details.date)),
    players: record.players.map(({ name, ...player }, seat) => ({
      ...player,
      colour: details.players[seat].colour,
      ...filled('name', details.players[seat].name),
    })),
    leader: details.leader,
    options: { ...record.options, ...details.options },
  }
  return withMainLine(changed, mainLineOf(changed))
}
