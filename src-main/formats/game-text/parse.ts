import type { CardSet } from '@shared/game/card-set'
import { spellingOf } from '@shared/words/card-spelling'
import { Problem, type ProblemData } from '@shared/text/problem'
import { LAST_ROUND, type Move } from '@shared/game/moves'
import { ROOT, type GameRecord, type Mark, type Note } from '@shared/record/record'
import { SIDES, type Side } from '@shared/game/seats'
import { en, say, verbatim, zh } from '@shared/text/text'
import { anchorOf, indexOfAnchor } from '@shared/record/notes'
import { appendMoves } from '@shared/record/tree'
import { batProblem } from '../../replay/refusals'
import { learnHand } from '../../replay/position'
import {
  copyState,
  legalAnswers,
  moveOf,
  play,
  resolveChoices,
  seatToAct,
  slotAt,
  type GameState,
  type Tell,
} from '../../engine'
import { timelineOf } from '../../replay/timeline'
import { Walk } from '../../replay/walk'
import { linesOf, onLineOf, saysPlantsRanOut, type Line } from './lines'
import { outlineOf, type Attempt, type RoundOutline } from './outline'
import type { Target } from './seat-line'
import { Takes } from './takes'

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
    const takes = seats.map((seat) => new Takes(seat.takes, state.rules))
    const tell: Tell = (step) => step.gain && takes[step.gain.seat].gain(step)
    while (state.ask === 'play') {
      const seat = seatToAct(state)
      const { up = '', down = '', line, mark } = seats[seat]
      this.add({ kind: 'play', seat, up, down }, line)
      play(table, seat, state.played[seat * 2], state.played[seat * 2 + 1], tell)
      if (mark) this.marks.set(ROOT + this.moves.length, mark)
    }
    this.makeChoices(table, round, takes, tell)
    this.walk.settle()
  }

  private makeChoices(state: GameState, { seats }: RoundOutline, takes: Takes[], tell: Tell): void {
    const targets = seats.map(({ target }) => target)
    const aim = (seat: number): number | undefined => {
      const target = targets[seat]
      targets[seat] = undefined
      return target && onLineOf(seats[seat].line, () => this.batSlot(state, target))
    }
    resolveChoices(state, {
      given: () => (state.ask === 'bat' ? aim(seatToAct(state)) : takes[seatToAct(state)].answer(state)),
      onAnswer: (reply, wasGiven) => {
        if (legalAnswers(state).length > 1) this.add(moveOf(state, reply), seats[seatToAct(state)].line)
        if (wasGiven) this.given = this.moves.length
      },
      tell,
    })
    seats.forEach(({ line }, seat) => {
      // A bat that was never asked had nowhere to land.
      aim(seat)
      const unused = takes[seat].leftOver()
      if (unused === undefined) return
      const [name, card] = [this.nameOf(seat), spellingOf(unused, this.start.cards)]
      const why = say(en`none of ${name}'s animals could take ${card}`, zh`${name}的動物都吃不到${card}`)
      throw new Problem('unused-take', why).atLine(line.number)
    })
  }

  private batSlot(state: GameState, target: Target): number {
    const { seat } = target
    const isMeant = (side: Side): boolean =>
      'side' in target
        ? side === target.side
        : target.cards.includes(state.rules.animalNames[state.played[slotAt({ seat, side })]])
    const slots = SIDES.filter(isMeant).map((side) => slotAt({ seat, side }))
    const name = this.nameOf(seat)
    if (slots.length === 0) {
      throw new Problem(
        'bad-bat-target',
        say(`the bat's target is not a card that ${name} played`, `蝙蝠的目標不是${name}出的牌`),
      )
    }
    const refusals = slots.map((slot) => batProblem(state, slot))
    if (refusals[0] && refusals.every(Boolean)) throw refusals[0]
    return slots[refusals.indexOf(undefined)]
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
