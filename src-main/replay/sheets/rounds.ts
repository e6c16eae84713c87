import { isChoice, moveSchema, type MoveOf } from '@shared/game/moves'
import type { GameNode, GameRecord } from '@shared/record/record'
import { blankSheet, isWhole, type RoundSummary, type Sheet } from '@shared/record/sheet'
import { lineThrough } from '@shared/record/tree'
import { Walk } from '../walk'

/** A game's main line, cut where each round starts. */
export interface MainLine {
  rounds: GameNode[][]
  /** The remembered result, and anything after it. */
  ending: GameNode[]
}

export function mainLineOf(record: GameRecord): MainLine {
  const line = lineThrough(record)
  const end = line.findIndex(({ kind }) => kind === 'result')
  const ending = end < 0 ? [] : line.splice(end)
  const rounds: GameNode[][] = []
  line.forEach((node, i) => {
    if (i === 0 || node.kind === 'gap' || (node.kind === 'refill' && line[i - 1].kind !== 'gap')) rounds.push([])
    rounds[rounds.length - 1].push(node)
  })
  return { rounds, ending }
}

export function sheetOf(nodes: readonly GameNode[], players: number): Sheet {
  const sheet = blankSheet(players)
  // The schema leaves a node's own fields behind.
  for (const move of nodes.map((node) => moveSchema.parse(node))) {
    if (isChoice(move)) sheet.choices.push(move)
    else if (move.kind === 'gap') sheet.gap = move
    else if (move.kind === 'misplay') sheet.misplay = move
    else if (move.kind === 'play') Object.assign(sheet.seats[move.seat], { up: move.up, down: move.down })
    else if (move.kind === 'draw') move.hands.forEach((hand, seat) => (sheet.seats[seat].hand = hand))
    else if (move.kind === 'refill')
      Object.assign(sheet, { plants: move.plants }, move.exhausted && { exhausted: true })
  }
  return sheet
}

export interface Survey {
  rounds: RoundSummary[]
  playedOut: boolean
  winners?: number[]
}

/** Plays the main line once, and sums up each of its rounds. */
export function surveyOf(record: GameRecord, { rounds, ending }: MainLine = mainLineOf(record)): Survey {
  const walk = new Walk(record)
  const summaries: RoundSummary[] = []
  const roundOfNode = new Map<number, number>()
  rounds.forEach((nodes, at) => {
    let leader = walk.state.leader
    for (const node of nodes) {
      walk.apply(node, node.id)
      roundOfNode.set(node.id, at)
      if (node.kind === 'refill') leader = walk.state.leader
    }
    walk.settle(rounds[at + 1]?.[0] ?? ending[0])
    const sheet = sheetOf(nodes, record.players.length)
    summaries.push({
      round: sheet.gap?.round ?? (summaries.at(-1)?.round ?? 0) + 1,
      leader,
      whole: isWhole(sheet),
      exhausted: sheet.exhausted ?? false,
      misplayed: sheet.misplay !== undefined,
      ...(walk.scoresKnown && { points: [...walk.state.points] }),
      flags: [],
    })
  })
  const playedOut = walk.state.ask === 'over'
  for (const node of ending) walk.apply(node, node.id)

  for (const flag of walk.flags) {
    // A missing play comes to light only at the next round's refill.
    const at = (roundOfNode.get(flag.node) ?? rounds.length - 1) - (flag.code === 'missing-play' ? 1 : 0)
    summaries[at]?.flags.push(flag)
  }
  return { rounds: summaries, playedOut, winners: walk.winners }
}

export const rememberedScores = ({ ending: [result] }: MainLine): MoveOf<'result'>['points'] | undefined =>
  result?.kind === 'result' ? result.points : undefined
