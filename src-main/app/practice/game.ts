import { z } from 'zod'
import { isBotName } from '@shared/game/bots'
import type { CardSet } from '@shared/game/card-set'
import type { Contestant, Setup } from '@shared/api/practice-view'
import { Problem } from '@shared/text/problem'
import { HAND_SIZE, isChoice, type Move } from '@shared/game/moves'
import { newRecord, ROOT, type GameNode, type GameRecord } from '@shared/record/record'
import { say } from '@shared/text/text'
import { appendMoves, lineThrough, pathTo } from '@shared/record/tree'
import {
  copyState,
  dealMove,
  handOf,
  nameDeal,
  newGame,
  Random,
  restOfDeal,
  rulesOf,
  seatToAct,
  shuffleUnseen,
  type GameState,
} from '../../engine'
import { walkLine } from '../../replay/timeline'

/** What a record keeps, under `practice`, of a game played in the app. */
const practiceSchema = z.looseObject({
  /** The last node played. Any after it are analysis. */
  at: z.int(),
  /** Fixes the shuffle and the bots' answers. It is as secret as the deal. */
  seed: z.int(),
  openHands: z.boolean(),
  /** In a game that went on from a position, the last node of that position. */
  from: z.int().optional(),
})
type Practice = z.infer<typeof practiceSchema>

/** A practice game, stopped at a player's question or at its end. */
export interface PracticeGame extends Practice {
  record: GameRecord
  players: Contestant[]
  line: GameNode[]
  state: GameState
}

const notPractice = (): Problem =>
  new Problem(
    'not-practice',
    say(
      'This game was not played in the app, so it cannot be continued here. It can still be watched.',
      '這場牌局不是在程式裡玩的，沒辦法在這裡繼續，但還是可以觀看。',
    ),
  )

const tampered = (): Problem =>
  new Problem(
    'cannot-continue',
    say(
      'This game was edited, and its moves no longer fit its decks, so it cannot be continued. It can still be watched.',
      '這場牌局被修改過，內容和牌堆對不上，沒辦法繼續玩，但還是可以觀看。',
    ),
  )

export function practiceGameOf(record: GameRecord): PracticeGame {
  const { data: practice } = practiceSchema.safeParse(record.practice)
  if (!practice || !record.deal) throw notPractice()
  // The last node may have been deleted in the viewer.
  const played = pathTo(record, practice.at)
  const known = played.length > 0 ? played : lineThrough(record)
  const { state, flags } = walkLine(record, known)
  const lacksCards = state.ask === 'play' && handOf(state, seatToAct(state)).length < HAND_SIZE
  if (lacksCards || flags.some(({ severity }) => severity === 'error')) throw tampered()
  const at = known.at(-1)?.id ?? ROOT
  if (state.ask === 'refill' || state.ask === 'draw') {
    const deal = restOfDeal(state, record.deal)
    return practiceGameOf(withNode(record, { ...practice, at }, dealMove(copyState(state), deal)))
  }
  const players = record.players.map(({ colour, name, bot }): Contestant => ({
    colour,
    name,
    // A bot of a later version is stood in for by our best.
    bot: bot === undefined || isBotName(bot) ? bot : 'strong',
  }))
  return { ...practice, at, record, players, line: known, state }
}

/** Nothing, unless the record is a practice game that can be played on. */
export function gameInPlay(record: GameRecord): PracticeGame | undefined {
  if (record.practice === undefined) return undefined
  try {
    const game = practiceGameOf(record)
    return game.state.ask === 'over' ? undefined : game
  } catch (error) {
    if (error instanceof Problem) return undefined
    throw error
  }
}

/** The move becomes its parent's first child, so that the game as played is always the main line. */
function withNode(record: GameRecord, practice: Practice, move: Move): GameRecord {
  const { nodes, nextId } = appendMoves(record, practice.at, [move])
  const sibling = nodes.findIndex(({ parent }) => parent === practice.at)
  nodes.splice(sibling, 0, ...nodes.splice(-1))
  return { ...record, nodes, nextId, practice: { ...practice, at: nextId - 1 } }
}

const practiceAt = ({ record }: PracticeGame, at: number): Practice => ({
  ...practiceSchema.parse(record.practice),
  at,
})

/** Makes a legal move, and deals whatever comes before the next question. */
export const withMove = (game: PracticeGame, move: Move): GameRecord =>
  practiceGameOf(withNode(game.record, practiceAt(game, game.at), move)).record

const shuffledDeal = (record: GameRecord, random: Random) => {
  const rules = rulesOf(record)
  return nameDeal(rules, shuffleUnseen(newGame(rules), random))
}

/** A game that goes on from a position whose hands are all known. */
export function practiceGameFrom(position: GameRecord, seed: number, openHands: boolean): GameRecord {
  const from = position.nodes.at(-1)?.id ?? ROOT
  const practice: Practice = { at: from, from, seed, openHands }
  return practiceGameOf({ ...position, deal: shuffledDeal(position, new Random(seed)), practice }).record
}

/** The position that a game went on from, if it did. */
export const startingPosition = ({ record, from }: PracticeGame): GameRecord | undefined =>
  from === undefined ? undefined : { ...record, nodes: pathTo(record, from), notes: [], review: undefined }

export function newPracticeGame(setup: Setup, cards: CardSet, seed: number, date: string): GameRecord {
  const players = setup.players.map(({ colour, bot, name = '' }) => {
    const tidy = name.replace(/\s+/g, ' ').trim()
    return { colour, ...(tidy && { name: tidy }), ...(bot && { bot }) }
  })
  const random = new Random(seed)
  const record = newRecord({ date, players, options: setup.options, cards })
  const deal = shuffledDeal(record, random)
  const leader = setup.leader ?? random.below(players.length)
  const practice: Practice = { at: ROOT, seed, openHands: setup.openHands }
  return practiceGameOf({ ...record, leader, deal, practice }).record
}

export function lastChoiceOfPerson({ line, players }: PracticeGame): GameNode | undefined {
  const byPerson = (node: GameNode): boolean =>
    node.kind === 'play' ? !players[node.seat].bot : isChoice(node) && !players[node.by.seat].bot
  return line.filter(byPerson).at(-1)
}

/** The moves taken back are dropped, unless somebody has written notes or branches on them. */
export function withTakeBack(game: PracticeGame): GameRecord {
  const { record, line } = game
  const choice = lastChoiceOfPerson(game)
  if (!choice) return record
  const undone = new Set(line.slice(line.indexOf(choice)).map(({ id }) => id))
  const isStudied =
    record.notes.some(({ at }) => undone.has(at.node)) ||
    record.nodes.some(({ id, parent }) => undone.has(parent) && !undone.has(id))
  const nodes = isStudied ? record.nodes : record.nodes.filter(({ id }) => !undone.has(id))
  return { ...record, nodes, practice: practiceAt(game, choice.parent) }
}
