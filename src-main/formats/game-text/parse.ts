import type { CardSet } from '@shared/game/card-set'
import { Problem, type ProblemData } from '@shared/text/problem'
import { LAST_ROUND, type Move } from '@shared/game/moves'
import { ROOT, type GameRecord, type Mark, type Note } from '@shared/record/record'
import { say, verbatim } from '@shared/text/text'
import { anchorOf, indexOfAnchor } from '@shared/record/notes'
import { appendMoves } from '@shared/record/tree'
import { learnHand } from '../../replay/position'
import { copyState, layCard, legalAnswers, moveOf, seatToAct } from '../../engine'
import { timelineOf } from '../../replay/timeline'
import { Walk } from '../../replay/walk'
import { resolveAsWritten } from './choices'
import { linesOf, onLineOf, saysPlantsRanOut, type Line } from './lines'
import { outlineOf, type Attempt, type RoundOutline } from './outline'

export interface ReadGame {
  record: GameRecord
  warnings: ProblemData[]
}

/** Plays an outline through the engine, which judges every move, and keeps the moves. */
export class Scribe {
  readonly moves: Move[] = []
  readonly warnings: ProblemData[] = []
  /** By node, the marks on plays. */
  readonly marks = new Map<number, Mark>()
  /** How many of the moves it takes to reach the last choice that the text gave. */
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
      const name = this.nameOf(state.leader)
      const why = say(`by the rules, ${name} leads this round`, `照規則，這回合的起始玩家是${name}`)
      throw new Problem('wrong-leader', why).atLine(leader.line.number)
    }
    this.add({ kind: 'refill', plants: plants?.cards ?? [] }, plants?.line ?? heading)
  }

  playCards(round: RoundOutline): void {
    const { state } = this.walk
    const { heading, seats } = round
    seats.forEach(({ hand = [], line }, seat) => {
      const problem = learnHand(copyState(state), seat, hand, verbatim(this.nameOf(seat)))
      if (problem) throw problem.atLine(line.number)
    })
    this.add({ kind: 'draw', hands: seats.map(({ hand = [] }) => hand) }, heading)

    // The choices are found on a copy, and then taken by the walk like any record's.
    const table = copyState(state)
    while (state.ask === 'play') {
      const seat = seatToAct(state)
      const { up = '', down = '', line, mark } = seats[seat]
      this.add({ kind: 'play', seat, up, down }, line)
      for (const slot of [seat * 2, seat * 2 + 1]) layCard(table, slot, state.played[slot])
      if (mark) this.marks.set(ROOT + this.moves.length, mark)
    }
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
    const isOver = this.walk.state.ask === 'over'
    if (isOver && byPlants) {
      const why = say(`no refill follows round ${LAST_ROUND}`, `第 ${LAST_ROUND} 回合之後不用再補植物`)
      this.warnings.push(new Problem('needless-end', why).atLine(line.number).toJSON())
    } else if (byPlants) this.add({ kind: 'refill', plants: [], exhausted: true }, line)
    else if (!isOver) {
      const why = say(
        `before round ${LAST_ROUND} is over, a game can only end with "End: plants"`,
        `還沒打完第 ${LAST_ROUND} 回合的牌局，只能用「結束：植物不足」來結束`,
      )
      throw new Problem('bad-end', why).atLine(line.number)
    }
  }
}

export function notesAt(scope: Note['scope'], node: number, lines: readonly string[]): Note[] {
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

/** Throws a `Problem` with the line of the first error. `cards` is the set for a text with no `Cards:` line. */
export function parseGameText(text: string, cards?: CardSet): ReadGame {
  const outline = outlineOf(linesOf(text), cards)
  const scribe = new Scribe(outline.start)
  const notes = notesAt('game', ROOT, outline.notes)
  for (const round of outline.rounds) {
    notes.push(...notesAt('round', ROOT + scribe.moves.length + 1, round.notes))
    scribe.refill(round)
    scribe.playCards(round)
  }
  if (outline.end) scribe.end(outline.end)
  const warnings = [...scribe.warnings, ...outline.warnings].sort((a, b) => (a.line ?? 0) - (b.line ?? 0))
  return { record: withMarks(appendMoves({ ...outline.start, notes }, ROOT, scribe.moves), scribe.marks), warnings }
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
  attempt(() => void outlineOf(linesOf(text), cards, attempt))
  return found
}
