import { createHash } from 'node:crypto'
import { SPECIES } from '@shared/game/cards'
import { EVENT_IDS, eventsOf, type EventId } from '@shared/game/events'
import { Problem, type ProblemData } from '@shared/text/problem'
import { questionNotes } from '@shared/record/author-questions'
import type { GameRecord } from '@shared/record/record'
import type { Player } from '@shared/game/seats'
import { NONE, seatOf, speciesAt } from '../../engine'
import { outcomeOf, walkLine, type Outcome } from '../../replay/timeline'
import { twinKey } from '../twins'

export interface FileFacts {
  id: string
  stamp: string
  /** When the file was last written, in milliseconds. */
  time: number
}

/** All that the list, the search and the players' records need of one game. */
export interface GameEntry extends FileFacts, Outcome {
  digest: string
  /** Shared by all copies of the game. */
  twinKey: string
  title?: string
  date?: string
  players: (Player & { bot?: string })[]
  tags: string[]
  /** It is a practice game, which can be played on. */
  practice: boolean
  notes: string[]
  hasQuestions: boolean
  /** A 1 or a 0 for each of `EVENT_IDS`. */
  events: string
  /** By seat, then by species: the cards played, and the points that they brought in. */
  played: number[][]
  earned: number[][]
}

export interface DamagedEntry extends FileFacts {
  problem: ProblemData
}

export type Entry = GameEntry | DamagedEntry

export const isGame = (entry: Entry): entry is GameEntry => !('problem' in entry)

/** Why a file could not be read, naming the file once. */
export const problemOf = ({ id, problem: { code, text, line } }: DamagedEntry): ProblemData =>
  text.en.includes(id) ? { code, text, line } : new Problem(code, text, line).within(id).toJSON()

export const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 24)

export function entryOf(file: FileFacts, digest: string, record: GameRecord): GameEntry {
  const events = new Set<EventId>()
  const [played, earned] = [0, 1].map(() => record.players.map(() => SPECIES.map(() => 0)))
  let round: [tally: number[], species: number, amount: number][] = []

  const walk = walkLine(record, undefined, (step, { state }) => {
    for (const event of eventsOf(step)) events.add(event)
    if (step.kind === 'reveal') {
      round = state.played.flatMap((card, slot): typeof round =>
        card === NONE ? [] : [[played[seatOf(slot)], speciesAt(state, slot), 1]],
      )
    } else if (step.gain && step.actor) {
      round.push([earned[step.gain.seat], SPECIES.indexOf(step.actor.card.species), step.gain.points])
    } else if (step.kind === 'cleanup') for (const [tally, species, amount] of round) tally[species] += amount
    // A misplayed round does not say which animal got what.
    if (step.kind === 'misplay' || step.kind === 'cleanup') round = []
  })

  return {
    ...file,
    digest,
    twinKey: twinKey(record),
    title: record.title,
    date: record.date,
    players: record.players.map(({ colour, name, bot }) => ({ colour, name, bot })),
    tags: record.tags ?? [],
    practice: record.practice !== undefined,
    notes: record.notes.flatMap((note) => note.text || []),
    hasQuestions: questionNotes(record).length > 0,
    ...outcomeOf(walk),
    events: EVENT_IDS.map((id) => (events.has(id) ? 1 : 0)).join(''),
    played,
    earned,
  }
}
