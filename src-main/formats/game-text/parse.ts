import type { CardSet } from '@shared/game/card-set'
import { Problem, type ProblemData } from '@shared/text/problem'
import type { Position } from '@shared/game/position'
import { isChoice, moveSchema, type ChoiceMove, type Move } from '@shared/game/moves'
import { ROOT, type GameRecord, type Mark, type Note } from '@shared/record/record'
import { say, verbatim } from '@shared/text/text'
import { anchorOf, indexOfAnchor } from '@shared/record/notes'
import { appendMoves } from '@shared/record/tree'
import { versionNeeded } from '@shared/record/versions'
import { guarded } from '@shared/text/edition'
import { learnHand, positionOf, positionWithFood } from '../../replay/position'
import { copyState, layCard, legalAnswers, moveOf, NONE, seatToAct, type GameState } from '../../engine'
import { timelineOf } from '../../replay/timeline'
import { Walk } from '../../replay/walk'
import { MAX_WITH_ASIDES } from './asides'
import { resolveAsWritten } from './choices'
import { linesOf, onLineOf, saysPlantsRanOut, type Line } from './lines'
import { outlineOf, type Attempt, type Outline, type RoundOutline } from './outline'
import { isLaid, layRound, positionOutline, saysItStops, startOf, startsLater } from './position'

export interface ReadGame {
  record: GameRecord
  warnings: ProblemData[]
}

/** Plays an outline through the engine, which judges every move, and keeps the moves. */
class Scribe {
  readonly moves: Move[] = []
  readonly warnings: ProblemData[] = []
  /** By node, the marks on plays. */
  readonly marks = new Map<number, Mark>()
  /** How many of the moves it takes to reach the last play or choice that the text gave. */
  given = 0
  readonly walk: Walk

  constructor(private readonly start: GameRecord) {
    this.walk = new Walk(start)
  }

  private nameOf(seat: number): string {
    return this.start.players[seat].name ?? ''
  }

  add(move: Move, line: Line): void {
    this.walk.apply(move, ROOT + this.moves.push(move))
    for (const { severity, code, text } of this.walk.flags.splice(0)) {
      const problem = new Problem(code, text).atLine(line.number)
      if (severity === 'error') throw problem
      this.warnings.push(problem.toJSON())
    }
  }

  refill({ heading, plants, leader }: RoundOutline): void {
    const { state } = this.walk
    if (leader && leader.seat !== state.leader) {
      const name = guarded(this.nameOf(state.leader))
      const why = say(`by the rules, ${name} leads this round`, `照規則，這回合的起始玩家是${name}`)
      throw new Problem('wrong-leader', why).atLine(leader.line.number)
    }
    this.add({ kind: 'refill', plants: plants?.cards ?? [] }, plants?.line ?? heading)
  }

  playCards(round: RoundOutline): void {
    const { state } = this.walk
    const { heading, seats } = round
    const { players } = this.start
    seats.forEach(({ hand = [], line }, seat) => {
      const problem = learnHand(copyState(state), seat, hand, verbatim(this.nameOf(seat)))
      if (problem) throw problem.atLine(line.number)
    })
    this.add({ kind: 'draw', hands: players.map((_, seat) => seats.at(seat)?.hand ?? []) }, heading)

    // The choices are found on a copy, and then taken by the walk like any record's.
    const table = copyState(state)
    while (state.ask === 'play' && state.actor !== NONE && seats[seatToAct(state)]?.up) {
      const seat = seatToAct(state)
      const { up = '', down = '', line, mark } = seats[seat]
      this.add({ kind: 'play', seat, up, down }, line)
      if (mark) this.marks.set(ROOT + this.moves.length, mark)
    }
    this.given = this.moves.length
    if (state.ask === 'play') return
    state.played.forEach((card, slot) => layCard(table, slot, card))
    resolveAsWritten(table, seats, {
      cards: this.start.cards,
      who: (seat) => verbatim(this.nameOf(seat)),
      onSeat: (seat, read) => onLineOf(seats[seat].line, read),
      onAnswer: (reply, wasGiven) => {
        if (legalAnswers(table).length > 1) this.add(moveOf(table, reply), seats[seatToAct(table)].line)
        if (wasGiven) this.given = this.moves.length
      },
    })
    this.walk.settle()
  }

  end(line: Line): void {
    const byPlants = saysPlantsRanOut(line)
    const { rounds } = this.start.options
    const isOver = this.walk.state.ask === 'over'
    if (isOver && byPlants) {
      const why = say(`no refill follows round ${rounds}`, `第 ${rounds} 回合之後不用再補植物`)
      this.warnings.push(new Problem('needless-end', why).atLine(line.number).toJSON())
    } else if (byPlants) this.add({ kind: 'refill', plants: [], exhausted: true }, line)
    else if (!isOver) {
      const why = say(
        `before round ${rounds} is over, a game can only end with "End: plants". A short game needs a line like "Options: rounds 3"`,
        `還沒打完第 ${rounds} 回合的牌局，只能用「結束：植物不足」來結束。短局要加上「選項：3 回合」這樣的一行`,
      )
      throw new Problem('bad-end', why).atLine(line.number)
    }
  }
}

function notesAt(scope: Note['scope'], node: number, lines: readonly string[]): Note[] {
  const text = lines.join('\n').trim()
  return text === '' ? [] : [{ scope, at: { node }, text }]
}

function withMarks(record: GameRecord, marks: ReadonlyMap<number, Mark>): GameRecord {
  if (marks.size === 0) return record
  const { moments } = timelineOf(record, 'all')
  const noteOn = ([node, mark]: [number, Mark]): Note => ({
    scope: 'step',
    at: anchorOf(moments, indexOfAnchor(moments, { node })),
    mark,
  })
  return { ...record, notes: [...record.notes, ...[...marks].map(noteOn)] }
}

interface Transcribed extends ReadGame {
  /** Of a position: the table of its last round, before the reveal. */
  laid?: GameState
}

/**
 * A choice that the text does not give is the default. With `stops`, or where the text asks with `?`, the record ends
 * before the first such choice of its last round instead.
 */
function transcribe(outline: Outline, isPosition: boolean, stops: boolean): Transcribed {
  const { start, rounds, end } = outline
  const scribe = new Scribe(start)
  const notes = notesAt('game', ROOT, outline.notes)
  if (isPosition && rounds.length > 0) scribe.add(startOf(outline), rounds[0].heading)
  let laid: GameState | undefined
  for (const round of rounds) {
    notes.push(...notesAt('round', ROOT + scribe.moves.length + 1, round.notes))
    scribe.refill(round)
    if (isPosition) laid = layRound(scribe.walk.state, round, start.players, round === rounds.at(-1) && !end)
    scribe.playCards(round)
  }
  if (end) scribe.end(end)

  const { moves, given } = scribe
  const last = rounds.at(-1)?.seats ?? []
  const isAsked = last.some((seat) => seat.asks)
  const isWholeGame = !isPosition && scribe.walk.state.ask === 'over'
  const isOpen = (move: Move) => isChoice(move) && (isAsked ? last[move.by.seat].asks : stops && !isWholeGame)
  const open = end ? -1 : moves.findIndex((move, at) => at >= given && isOpen(move))
  const record = appendMoves({ ...start, notes }, ROOT, open < 0 ? moves : moves.slice(0, open))
  return {
    record: withMarks({ ...record, version: versionNeeded(record) }, scribe.marks),
    warnings: [...scribe.warnings, ...outline.warnings].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
    laid,
  }
}

const ASKS_FOR_FOOD = /(takes?|[吃拿])([ :：]*|[^;；?？]*[,，、] ?)[?？]/i

/** The outline of a text from round 1 that stops part-way, if that is what it is. */
function stoppedOutline(lines: readonly Line[], cards: CardSet | undefined, stops: boolean): Outline | undefined {
  try {
    const outline = positionOutline(lines, cards)
    const seats = outline.rounds.at(-1)?.seats ?? []
    const isPartial = outline.start.players.some((_, seat) => !isLaid(seats[seat])) || seats.some(({ hand }) => hand)
    return saysItStops(outline) || (stops && isPartial) ? outline : undefined
  } catch (error) {
    if (error instanceof Problem) return undefined
    throw error
  }
}

function outlineOfText(lines: readonly Line[], cards: CardSet | undefined, stops: boolean): [Outline, boolean] {
  if (startsLater(lines)) return [positionOutline(lines, cards), true]
  const mayAsk = lines.some(({ field, text }) => !field && text.length < MAX_WITH_ASIDES && ASKS_FOR_FOOD.test(text))
  const asking = mayAsk && stoppedOutline(lines, cards, false)
  if (asking) return [asking, true]
  try {
    return [outlineOf(lines, cards), false]
  } catch (error) {
    const stopped = error instanceof Problem && stoppedOutline(lines, cards, stops)
    if (stopped) return [stopped, true]
    throw error
  }
}

/**
 * A game or a position. Throws a `Problem` with the line of the first error. `cards` is the set for a text with no
 * `Cards:` line. With `stops`, the record ends at the first decision of an unfinished game that the text leaves open.
 */
export function parseGameText(text: string, cards?: CardSet, stops = false): ReadGame {
  const { record, warnings } = transcribe(...outlineOfText(linesOf(text), cards, stops), stops)
  return { record, warnings }
}

export interface ReadPosition extends ReadGame {
  /** The last round of the text. The `record` has the players, the options, the cards and the notes, but no moves. */
  position: Position
  /** Where all its cards are laid: the choices made since, up to the last that the text gives. */
  choices: ChoiceMove[]
}

/** The last round of a text, by itself. Throws a `Problem` with the line of the first error. */
export function parsePosition(text: string, cards?: CardSet): ReadPosition {
  const lines = linesOf(text)
  const outline = positionOutline(lines, cards)
  const { start, rounds, end, notes } = outline
  const { record, warnings, laid } = transcribe(outline, true, true)
  if (end || !laid) {
    const why = say('a position needs a round that is still being played', '局面要有一個還在進行的回合')
    throw new Problem('no-round', why).atLine((end ?? lines[lines.length - 1]).number)
  }
  const lastRound = record.nodes.slice(record.nodes.map(({ kind }) => kind).lastIndexOf('refill'))
  return {
    record: { ...start, notes: notesAt('game', ROOT, [...notes, ...rounds.flatMap((round) => round.notes)]) },
    position: laid.meals.length > 0 ? positionWithFood(laid) : positionOf(laid),
    choices: lastRound.map((node) => moveSchema.parse(node)).filter(isChoice),
    warnings,
  }
}

const MAX_ERRORS = 20

/**
 * The lines that cannot be read. The rules are not asked: after a broken one the table is unknown,
 * so only `parseGameText` reports those, one at a time.
 */
export function unreadableLines(text: string, cards?: CardSet): Problem[] {
  const found: Problem[] = []
  const attempt: Attempt = (step) => {
    if (found.length >= MAX_ERRORS) return
    try {
      step()
    } catch (error) {
      if (!(error instanceof Problem)) throw error
      // A play that seems to be missing is likely to be the line that could not be read.
      const isKnown = error.code === 'missing-play' && found.some(({ line = 0 }) => line > (error.line ?? 0))
      if (!isKnown && found.length < MAX_ERRORS) found.push(error)
    }
  }
  attempt(() => {
    const lines = linesOf(text)
    ;(startsLater(lines) ? positionOutline : outlineOf)(lines, cards, attempt)
  })
  return found
}
