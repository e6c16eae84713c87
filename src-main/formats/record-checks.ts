import { isChoice } from '@shared/game/moves'
import { ROOT, type GameNode, type GameRecord } from '@shared/record/record'
import { say } from '@shared/text/text'
import type { JsonPath } from './json'
import { FieldProblem } from './schema-problem'

// What the schema cannot see, because it lies between fields.

export function checkSeat(seat: number, players: number, path: JsonPath): void {
  if (seat < players) return
  const why = say(
    `is ${seat}, but the seats run from 0 to ${players - 1}`,
    `是 ${seat}，但座位編號只有 0 到 ${players - 1}`,
  )
  throw new FieldProblem(path, why, 'no-such-seat')
}

function checkBySeat(list: readonly unknown[] | undefined, players: number, path: JsonPath): void {
  if (!list || list.length === players) return
  const why = say(`must have one entry for each of the ${players} seats`, `必須剛好有 ${players} 項，每個座位一項`)
  throw new FieldProblem(path, why, 'no-such-seat')
}

function checkSeatsOf(node: GameNode, players: number, at: JsonPath): void {
  if (node.kind === 'play') checkSeat(node.seat, players, [...at, 'seat'])
  if (isChoice(node)) checkSeat(node.by.seat, players, [...at, 'by', 'seat'])
  if (node.kind === 'bat' || node.kind === 'hunt' || node.kind === 'scavenge')
    checkSeat(node.target.seat, players, [...at, 'target', 'seat'])
  if (node.kind === 'gap' || node.kind === 'misplay') checkSeat(node.leader, players, [...at, 'leader'])
  if (node.kind === 'gap' || node.kind === 'result') checkBySeat(node.points, players, [...at, 'points'])
  if (node.kind === 'gap')
    for (const list of ['spent', 'food'] as const) checkBySeat(node[list], players, [...at, list])
  if (node.kind === 'draw') checkBySeat(node.hands, players, [...at, 'hands'])
  if (node.kind === 'misplay') checkBySeat(node.food, players, [...at, 'food'])
}

function checkTree({ nodes, players }: GameRecord): void {
  const seen = new Set([ROOT])
  nodes.forEach((node, index) => {
    const { id, parent } = node
    if (seen.has(id)) {
      const why = say(`is ${id}, which an earlier node has too`, `是 ${id}，和前面的節點重複`)
      throw new FieldProblem(['nodes', index, 'id'], why, 'duplicate-id')
    }
    if (!seen.has(parent)) {
      const why = say(`is ${parent}, but no earlier node has that id`, `是 ${parent}，但前面沒有這個編號的節點`)
      throw new FieldProblem(['nodes', index, 'parent'], why, 'bad-parent')
    }
    seen.add(id)
    checkSeatsOf(node, players.length, ['nodes', index])
  })
}

/** Throws a `FieldProblem` unless the nodes form a tree and every seat exists. */
export function checkRecord(record: GameRecord): void {
  const { players } = record
  const twice = players.findIndex(({ colour }, seat) => players.findIndex((other) => other.colour === colour) < seat)
  if (twice >= 0) {
    throw new FieldProblem(['players', twice, 'colour'], say('is taken by an earlier seat', '和前面的座位重複'))
  }
  checkSeat(record.leader, players.length, ['leader'])
  checkBySeat(record.deal?.decks, players.length, ['deal', 'decks'])
  checkTree(record)
}
