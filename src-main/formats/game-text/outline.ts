import { STAND_INS, type CardSet } from '@shared/game/card-set'
import { cardsSpelled } from '@shared/words/card-spelling'
import { Problem, tryTo, type ProblemData } from '@shared/text/problem'
import { MARKS, newRecord, type GameRecord, type Mark } from '@shared/record/record'
import type { Player } from '@shared/game/seats'
import { en, say, zh } from '@shared/text/text'
import { excerpt, fold, readDate } from '@shared/text/typing'
import { misfits } from '../../replay/walk-problems'
import { namesCard, readPlay, soundsLikePlay, type ReadPlay } from './asides'
import { withoutMarkup } from './dress'
import { parseCards, parseOptions } from './house-lines'
import {
  fieldWords,
  isDecoration,
  lineOf,
  MAX_LINE,
  onLineOf,
  saysNone,
  saysPlantsRanOut,
  typedEnd,
  type Field,
  type Line,
} from './lines'
import { firstGameOf, withoutSignature } from './parts'
import { notAPlayer, parsePlayers, seatsStarting } from './players'
import { parseLists, parseSeatLine, type Context, type SeatLine } from './seat-line'

export interface RoundOutline {
  heading: Line
  plants?: { line: Line; cards: string[] }
  leader?: { line: Line; seat: number }
  seats: (SeatLine & { line: Line; mark?: Mark })[]
  notes: string[]
}

/** A game as its text gives it, before the rules have been asked. */
export interface Outline {
  /** The game with no moves yet. */
  start: GameRecord
  notes: string[]
  rounds: RoundOutline[]
  scores?: Line
  end?: Line
  warnings: ProblemData[]
}

const MAX_RUN_ON = 20
const MAX_WARNINGS = 100
const LEADS = /^(?:leads?|leading|to lead|starts|(?:goes |is )?first|先手?|先攻|起始玩家|帶頭)$/

const badLine = (en: string, zh: string): Problem => new Problem('bad-line', say(en, zh))

function twice(field: Field): Problem {
  const name = fieldWords(field)
  return new Problem('repeated-line', say(en`there is already a "${name}" line`, zh`「${name}」已經寫過了`))
}

function refuseLong(line: Line): void {
  if (line.typed.length <= MAX_LINE) return
  throw badLine(`the line is longer than ${MAX_LINE} characters`, `這一行超過 ${MAX_LINE} 個字`).atLine(line.number)
}

/** Runs one step of the reading. It may keep the step's `Problem`, and so let the reading go on. */
export type Attempt = (step: () => void) => void

/** Each way to read a line as a seat's name and what follows it, those with a colon first. */
function seatReadings({ readings, field }: Line, players: readonly Player[]): { seat: number; rest: string }[] {
  const found = readings.flatMap((reading) =>
    seatsStarting(fold(reading.slice(0, MAX_LINE)), players)
      .filter(
        ({ rest }) =>
          rest.startsWith(':') ||
          (!field &&
            rest !== '' &&
            !/^[\p{L}\p{N} ]*:/u.test(rest.replace(/(takes?|hand|spent|food|吃|拿|手牌|已出|食物) ?:/, ''))),
      )
      .map(({ seat, rest }) => ({
        seat,
        rest: typedEnd(reading.slice(0, MAX_LINE), rest).replace(/^[=＝]/, ':'),
        hasColon: rest.startsWith(':'),
      })),
  )
  return found.sort((a, b) => Number(b.hasColon) - Number(a.hasColon))
}

/**
 * Sorts the lines of a text into the game's fields and its rounds. A line that is neither is a remark, and becomes a note.
 * If a remark may have been meant as play, a warning or an error says so.
 */
class Outliner implements Context {
  readonly outline: Outline
  private readonly seen = new Set<Field>()
  /** By seat, why a line of this round that starts with its name is no play. It matters if no other line is. */
  private faults: Problem[] = []
  private unread: Line[] = []

  constructor(
    readonly players: Player[],
    readonly cards: CardSet,
    readonly isPosition: boolean,
    private readonly attempt: Attempt,
  ) {
    this.outline = { start: newRecord({ players, cards }), notes: [], rounds: [], warnings: [] }
  }

  private get round(): RoundOutline | undefined {
    return this.outline.end ? undefined : this.outline.rounds.at(-1)
  }

  /** The number of the next round. A position may start at any. */
  private dueFor(round: number): number {
    const { rounds } = this.outline
    return rounds.length + (this.isPosition ? Math.max(1, rounds.at(0)?.heading.round ?? round) : 1)
  }

  readAll(lines: readonly Line[]): void {
    this.unread = lines.slice().reverse()
    while (this.unread.length > 0) {
      const line = this.unread.pop() as Line
      this.attempt(() => onLineOf(line, () => this.read(line)))
    }
    this.requireSeats(this.isPosition)
  }

  private read(line: Line): void {
    if (line.field !== 'note' && line.field !== 'title') refuseLong(line)
    if (line.round !== undefined && line.value === '') return this.startRound(line, line.round)
    if (this.readSeat(line)) return
    if (line.round !== undefined && this.isHeading(line)) {
      this.startRound(line, line.round)
      return this.readAfterHeading(line)
    }
    if (line.field) return this.readField(line, line.field)
    if (isDecoration(line)) return
    this.refuseStrayPlay(line)
    this.keep(line, line.typed)
  }

  /** Keeps words as a note. `doubtful` words get a warning too. */
  keep(
    { number }: Line,
    words: string,
    doubtful = soundsLikePlay(words),
    notes = (this.round ?? this.outline).notes,
  ): void {
    notes.push(words)
    if (!doubtful) return
    if (this.outline.warnings.length >= MAX_WARNINGS) {
      throw badLine(
        `more than ${MAX_WARNINGS} lines look like play but cannot be read: start remarks with "Note:"`,
        `有超過 ${MAX_WARNINGS} 行像是出牌卻看不懂；如果是筆記，請在前面加上「備註：」`,
      ).atLine(number)
    }
    const shown = excerpt(words)
    const why = say(`"${shown}" was kept as a note, and not read as play`, `「${shown}」已存成筆記，沒有當成牌局的內容`)
    this.outline.warnings.push(new Problem('kept-as-note', why).atLine(number).toJSON())
  }

  /** Nothing but cards, under a label that we do not know, is a slip rather than a remark. */
  private refuseStrayPlay({ text }: Line): void {
    const [, label, list] = /^([^:：]*)[:：](.*)$/.exec(text) ?? []
    if (!label || !this.round || !namesCard(list)) return
    const isPlay = !(tryTo(() => parseSeatLine(fold(list), this)) instanceof Problem)
    if (isPlay && this.players.some((_, seat) => !this.round?.seats[seat])) throw notAPlayer(label.trim())
  }

  /** Reads play that may have asides, and may run on into the next lines. */
  private readRunningOn<Value>(text: string, parse: (folded: string) => Value): ReadPlay<Value> {
    const next = this.unread.slice(-MAX_RUN_ON).reverse()
    const isLoose = (line: Line): boolean =>
      !line.field &&
      line.round === undefined &&
      !isDecoration(line) &&
      !/^[(（[【{!?]/.test(line.text) &&
      !seatReadings(line, this.players).some(({ rest }) => /^[:：]/.test(rest))
    const end = next.findIndex((line) => !isLoose(line))
    const following = next.slice(0, end < 0 ? undefined : end).map((line) => line.text)
    return readPlay(withoutMarkup(text), following, parse)
  }

  private take<Value>(line: Line, { value, asides, used }: ReadPlay<Value>, owner = ''): Value {
    this.unread.length -= used
    for (const { text, unmarked } of asides) {
      // An emoji says nothing without the play that it is on.
      const words = /[\p{L}\p{N}]/u.test(text) || owner === '' ? text : `${owner} ${text}`
      this.keep(line, words, unmarked || soundsLikePlay(text) || (line.field === 'plants' && /\d/.test(text)))
    }
    return value
  }

  /** `Round 2 (after lunch)` starts a round. `Round 2 was close` does not, since round 2 starts elsewhere. */
  private isHeading({ round = 0 }: Line): boolean {
    const next = this.unread
      .slice(-MAX_RUN_ON)
      .reverse()
      .find((line) => line.round !== undefined || line.field === 'plants' || namesCard(line.text))
    return (
      round === this.dueFor(round) &&
      !this.outline.end &&
      next !== undefined &&
      (next.round !== round || next.value !== '')
    )
  }

  private readAfterHeading({ value, number }: Line): void {
    const words = value
      .replace(/^[\s:：,，、.\-–—=*)）】\]]+|[\s\-–—=*]+$/g, '')
      .replace(/^[(（[【](.*)[)）\]】]$/, '$1')
    const line = lineOf(words || value, number)
    const leads = seatsStarting(fold(words), this.players).find(({ rest }) => LEADS.test(rest))
    if (leads && this.outline.rounds.length === 1 && !this.seen.has('leader')) this.outline.start.leader = leads.seat
    else if (line.round === undefined) this.read(line)
    else this.keep(line, line.typed)
  }

  private startRound(heading: Line, round: number): void {
    const { start, rounds, end } = this.outline
    const due = this.dueFor(round)
    if (end || due > start.options.rounds) throw misfits.gameOver(due - 1, start.options)
    this.requireSeats()
    const previous = rounds.at(-1)?.heading.round ?? 0
    this.faults = []
    rounds.push({ heading, seats: [], notes: [] })
    // After one wrong number, those that count on from it are no new error.
    if (round === 1 && due > 1) {
      throw badLine(
        `round ${due} should come here, not round 1. If this is a second game, give it a file of its own`,
        `這裡應該是第 ${due} 回合，不是第 1 回合。如果這是第二場牌局，請另外存成一個檔案`,
      )
    }
    if (round !== due && round !== previous + 1)
      throw badLine(
        `round ${due} should come here, not round ${round}`,
        `這裡應該是第 ${due} 回合，不是第 ${round} 回合`,
      )
  }

  private requireSeats(mayStop = false): void {
    const { round, players, faults } = this
    if (!round) return
    const missing = [...players.keys()].filter((seat) => !round.seats[seat])
    const found = missing.flatMap((seat) => faults[seat] ?? []).sort((a, b) => (a.line ?? 0) - (b.line ?? 0))
    const absent = missing.find((seat) => !faults[seat])
    if (absent !== undefined && !mayStop) {
      const [count, { name }] = [round.heading.round, players[absent]]
      const why = say(`round ${count} has no line for ${name}`, `第 ${count} 回合少了${name}出的牌`)
      found.push(new Problem('missing-play', why).atLine(round.heading.number))
    }
    for (const problem of found) {
      this.attempt(() => {
        throw problem
      })
    }
  }

  /** A line that starts with a name and is no play may be talk, or a field: a player can be called Note. */
  private readSeat(line: Line): boolean {
    const { round, players } = this
    for (const { seat, rest } of seatReadings(line, players)) {
      if (line.field && (!round || round.seats[seat])) continue
      const { name } = players[seat]
      const earlier = round?.seats[seat]
      const parse = (folded: string) => parseSeatLine(folded, this)
      const play = tryTo(() => this.readRunningOn(rest, parse))
      if (play instanceof Problem) {
        if (earlier && this.addToSeat(earlier, rest)) return true
        const isBetter = !this.faults[seat] || namesCard(rest)
        if (!line.field && line.round === undefined && isBetter && this.faults[seat]?.line !== line.number) {
          this.faults[seat] = play.atLine(line.number)
        }
        continue
      }
      // After a seat has played, its cards with words beside them are talk about what it might have played.
      if (earlier && play.asides.length > 0) return false
      if (!round) throw this.outsideRounds()
      if (earlier) throw badLine(`${name} already has a line in this round`, `${name}這回合已經出過牌了`)
      const mark = MARKS.find((known) => play.asides.some(({ text }) => fold(text) === known))
      const asides = play.asides.filter(({ text }) => fold(text) !== mark)
      round.seats[seat] = { line, mark, ...this.take(line, { ...play, asides }, name) }
      return true
    }
    return false
  }

  /** `Red takes grass 2` on a line of its own. */
  private addToSeat(seat: SeatLine, rest: string): boolean {
    const lists = tryTo(() => parseLists(fold(rest), this.cards))
    if (lists instanceof Problem || !lists || (lists.hand && seat.hand)) return false
    Object.assign(seat, { takes: [...seat.takes, ...lists.takes], hand: lists.hand ?? seat.hand })
    return true
  }

  private readField(line: Line, field: Field): void {
    const { outline, round } = this
    const { value } = line
    if (field === 'note') (round ?? outline).notes.push(value)
    else if (field === 'players' && this.seen.has(field) && outline.rounds.length > 0) this.keep(line, line.typed, true)
    else if (field === 'scores' && outline.rounds.length > 1) this.keep(line, line.typed, true)
    else if (field === 'options') outline.start.options = parseOptions(value, outline.start.options)
    else if (field === 'plants') {
      if (!round) throw this.outsideRounds()
      if (round.plants) throw twice(field)
      const parse = (folded: string) => (saysNone(folded) ? [] : cardsSpelled(folded, this.cards, 'plant'))
      round.plants = { line, cards: [] }
      const read = this.readRunningOn(value, parse)
      // Words in brackets are the whole list, not a remark on an empty one.
      round.plants.cards =
        read.value.length === 0 && read.asides.some(({ text }) => namesCard(text))
          ? parse(fold(value))
          : this.take(line, read)
    } else if (field === 'leader' && round && (outline.rounds.length > 1 || this.seen.has(field))) {
      round.leader = { line, seat: this.seatNamed(line) }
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
    if (field === 'end' && !saysPlantsRanOut(line)) this.keep(line, line.typed)
    if (field === 'scores') outline.scores = line
    if (field === 'title') outline.start.title = value
    if (field === 'date') outline.start.date = readDate(value)
    if (field === 'leader') outline.start.leader = this.seatNamed(line)
  }

  private outsideRounds(): Problem {
    if (this.outline.end) return misfits.gameOver(0, this.outline.start.options)
    return badLine('this line needs a "Round 1" line above it', '這一行上面要先有「第1回合」')
  }

  private seatNamed(line: Line): number {
    const seatOf = (folded: string): number => {
      const found = seatsStarting(folded, this.players).find(({ rest }) => /^[.。]?$/.test(rest))
      if (!found) throw notAPlayer(line.value)
      return found.seat
    }
    const exact = tryTo(() => seatOf(fold(line.value)))
    return exact instanceof Problem ? this.take(line, readPlay(withoutMarkup(line.value), [], seatOf)) : exact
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

const headingOf = ({ typed }: Line): string =>
  typed
    .replace(/^\[(b|u|i|h\d)\](.*)\[\/\1\]$/i, '$2')
    .replace(/^#+\s+/, '')
    .replace(/^([=*_-]{2,9}) ?(.{1,200}?) ?\1$/, '$2')

/** `cards` is the set to use unless the text has its own. */
export function outlineOf(
  all: readonly Line[],
  cards: CardSet = STAND_INS,
  attempt: Attempt = (step) => step(),
  isPosition = false,
): Outline {
  const { game: lines, warnings } = firstGameOf(all)
  const playersLine = lines.find(({ field }) => field === 'players')
  if (!playersLine) throw noPlayers(lines)
  refuseLong(playersLine)
  const seating = onLineOf(playersLine, () => parsePlayers(playersLine, lines.slice(lines.indexOf(playersLine) + 1)))
  const { players } = seating

  // The seats' lines cannot be read without the card set, wherever it stands.
  const firstRound = lines.find(({ round }) => round !== undefined)?.number ?? Infinity
  const isCardsAName = players.some(({ name = '' }) => /^(cards|牌組|牌组)$/.test(fold(name)))
  const cardsLine = lines.find(({ field, number }) => field === 'cards' && (number < firstRound || !isCardsAName))
  if (cardsLine) refuseLong(cardsLine)
  const set = cardsLine ? onLineOf(cardsLine, () => parseCards(cardsLine.value)) : cards

  const outliner = new Outliner(players, set, isPosition, attempt)
  const { outline } = outliner
  const first = lines.findIndex(({ field }) => field !== undefined)
  const body = lines.slice(first).filter((line) => !seating.used.includes(line))
  const { game, signature } = withoutSignature(body, (line) => seatReadings(line, players).length > 0)
  outliner.readAll(game)

  const above: string[] = []
  const headings = lines.slice(0, first).filter((line) => !isDecoration(line))
  if (headings.length > 0) outline.start.title ??= headingOf(headings[0])
  for (const line of headings)
    if (headingOf(line) !== outline.start.title) outliner.keep(line, headingOf(line), undefined, above)
  outline.notes = [...above, ...seating.notes, ...outline.notes]
  for (const line of signature.filter((line) => !isDecoration(line))) {
    if (line.field === 'note') outline.notes.push(line.value)
    else outliner.keep(line, line.typed, undefined, outline.notes)
  }
  outline.warnings.push(...warnings)
  return outline
}
