import { STAND_INS, type CardSet } from '@shared/card-set'
import { Problem } from '@shared/problem'
import { LAST_ROUND, newRecord, type GameRecord } from '@shared/record'
import type { Player } from '@shared/seats'
import { en, say, zh } from '@shared/text'
import { excerpt, fold, readDate } from '@shared/typing'
import { misfits } from '../../engine/walk-problems'
import { parseCards, parseOptions } from './house-lines'
import { fieldWords, isDecoration, MAX_LINE, onLineOf, unbulleted, valueOf, type Field, type Line } from './lines'
import { notAPlayer, parsePlayers, seatsStarting } from './players'
import { parseSeatLine, type SeatLine } from './seat-line'

export interface RoundOutline {
  heading: Line
  plants?: Line
  leader?: { line: Line; seat: number }
  seats: (SeatLine & { line: Line })[]
  notes: string[]
}

/** A game as its text gives it, before the rules have been asked. */
export interface Outline {
  /** The game with no moves yet. */
  start: GameRecord
  notes: string[]
  rounds: RoundOutline[]
  end?: Line
}

const badLine = (en: string, zh: string): Problem => new Problem('bad-line', say(en, zh))

function twice(field: Field): Problem {
  const name = fieldWords(field)
  return new Problem('repeated-line', say(en`there is already a "${name}" line`, zh`「${name}」已經寫過了`))
}

function refuseLong(line: Line): void {
  if (line.text.trim().length <= MAX_LINE) return
  throw badLine(`the line is longer than ${MAX_LINE} characters`, `這一行超過 ${MAX_LINE} 個字`).atLine(line.number)
}

/** Runs one step of the reading. It may keep the step's `Problem`, and so let the reading go on. */
export type Attempt = (step: () => void) => void

/** Sorts the lines of a text into the game's fields and its rounds. */
class Outliner {
  readonly outline: Outline
  private readonly seen = new Set<Field>()

  constructor(
    private readonly players: Player[],
    cards: CardSet,
    private readonly attempt: Attempt,
  ) {
    this.outline = { start: newRecord({ players, cards }), notes: [], rounds: [] }
  }

  private get round(): RoundOutline | undefined {
    return this.outline.end ? undefined : this.outline.rounds.at(-1)
  }

  read(line: Line): void {
    if (line.field !== 'note' && line.field !== 'title') refuseLong(line)
    if (line.round !== undefined) return this.startRound(line, line.round)
    if (this.readSeat(line)) return
    if (line.field) return this.readField(line, line.field)
    if (isDecoration(line)) return
    if (line.label && this.round) throw notAPlayer(line.text.trim().split(/[:：]/)[0].trim())
    const shown = excerpt(line.text.trim())
    throw badLine(
      `cannot read "${shown}": start a remark with "Note:"`,
      `看不懂「${shown}」；如果是筆記，請在前面加上「備註：」`,
    )
  }

  private startRound(heading: Line, round: number): void {
    const { rounds, end } = this.outline
    const due = rounds.length + 1
    if (end || due > LAST_ROUND) throw misfits.gameOver(rounds.length)
    this.requireSeats()
    const previous = rounds.at(-1)?.heading.round ?? 0
    rounds.push({ heading, seats: [], notes: [] })
    // After one wrong number, those that count on from it are no new error.
    if (round !== due && round !== previous + 1)
      throw badLine(
        `round ${due} should come here, not round ${round}`,
        `這裡應該是第 ${due} 回合，不是第 ${round} 回合`,
      )
  }

  requireSeats(): void {
    const { round, players } = this
    const missing = players.find((_, seat) => round && !round.seats[seat])
    if (!round || !missing) return
    const why = say(
      `round ${round.heading.round} has no line for ${missing.name}`,
      `第 ${round.heading.round} 回合少了${missing.name}出的牌`,
    )
    this.attempt(() => {
      throw new Problem('missing-play', why).atLine(round.heading.number)
    })
  }

  /** A player may be called Note, so a line that is no play of theirs can still be the field. */
  private readSeat(line: Line): boolean {
    const { round, players } = this
    const named = [line.folded, unbulleted(line.folded)].flatMap((text) => seatsStarting(text, players))
    const found =
      named.find(({ rest }) => rest.startsWith(':')) ??
      named.find(({ rest }) => line.label === undefined && !line.field && rest !== '')
    if (!found || (line.field && (!round || round.seats[found.seat]))) return false
    if (!round) throw this.outsideRounds()
    const { name } = players[found.seat]
    if (round.seats[found.seat]) throw badLine(`${name} already has a line in this round`, `${name}這回合已經出過牌了`)
    try {
      round.seats[found.seat] = { line, ...parseSeatLine(found.rest, players, this.outline.start.cards) }
    } catch (error) {
      if (line.field) return false
      throw error
    }
    return true
  }

  private readField(line: Line, field: Field): void {
    const { outline, round } = this
    const value = valueOf(line)
    if (field === 'note') (round ?? outline).notes.push(value)
    else if (field === 'options') outline.start.options = parseOptions(value, outline.start.options)
    else if (field === 'plants') {
      if (!round) throw this.outsideRounds()
      if (round.plants) throw twice(field)
      round.plants = line
    } else if (field === 'leader' && round && (outline.rounds.length > 1 || this.seen.has(field))) {
      round.leader = { line, seat: this.seatNamed(value) }
    } else this.readOnce(line, field, value)
  }

  private readOnce(line: Line, field: Field, value: string): void {
    const { outline } = this
    if (this.seen.has(field)) throw twice(field)
    this.seen.add(field)
    if (field === 'end') {
      this.requireSeats()
      outline.end = line
    }
    if (value === '') return
    if (field === 'title') outline.start.title = value
    if (field === 'date') outline.start.date = readDate(value)
    if (field === 'leader') outline.start.leader = this.seatNamed(value)
  }

  private outsideRounds(): Problem {
    if (this.outline.end) return misfits.gameOver(0)
    return badLine('this line needs a "Round 1" line above it', '這一行上面要先有「第1回合」')
  }

  private seatNamed(typed: string): number {
    const found = seatsStarting(fold(typed), this.players).find(({ rest }) => /^[.。]?$/.test(rest))
    if (!found) throw notAPlayer(typed)
    return found.seat
  }
}

function noPlayers(lines: readonly Line[]): Problem {
  const why = say(
    'this is not a game: game text names its players first, as in "Players: Red, Green"',
    '這不是牌局：文字牌譜要先列出玩家，例如「玩家：小明、小華」',
  )
  const line = lines.find(({ round }) => round !== undefined) ?? lines.at(0)
  return new Problem('not-a-game', why).atLine(line?.number ?? 1)
}

const headingOf = ({ text }: Line): string =>
  text
    .trim()
    .replace(/^#+\s+/, '')
    .replace(/^([=*_-]{2,9}) ?(.{1,200}?) ?\1$/, '$2')

/** `cards` is the set to use unless the text has its own. */
export function outlineOf(
  lines: readonly Line[],
  cards: CardSet = STAND_INS,
  attempt: Attempt = (step) => step(),
): Outline {
  const playersLine = lines.find(({ field }) => field === 'players')
  if (!playersLine) throw noPlayers(lines)
  refuseLong(playersLine)
  const labels = new Set(lines.map(({ label }) => label))
  const players = onLineOf(playersLine, () => parsePlayers(valueOf(playersLine), labels))

  // The seats' lines cannot be read without the card set, wherever it stands.
  const firstRound = lines.find(({ round }) => round !== undefined)?.number ?? Infinity
  const isCardsAName = players.some(({ name = '' }) => /^(cards|牌組|牌组)$/.test(fold(name)))
  const cardsLine = lines.find(({ field, number }) => field === 'cards' && (number < firstRound || !isCardsAName))
  if (cardsLine) refuseLong(cardsLine)
  const set = cardsLine ? onLineOf(cardsLine, () => parseCards(valueOf(cardsLine))) : cards

  const outliner = new Outliner(players, set, attempt)
  const first = lines.findIndex(({ field }) => field !== undefined)
  for (const line of lines.slice(first)) attempt(() => onLineOf(line, () => outliner.read(line)))
  outliner.requireSeats()

  const { outline } = outliner
  const headings = lines.slice(0, first).filter((line) => !isDecoration(line))
  const [title, ...more] = headings.map(headingOf)
  if (title !== undefined) outline.start.title ??= title
  outline.notes = [...(title === undefined || title === outline.start.title ? [] : [title]), ...more, ...outline.notes]
  return outline
}
