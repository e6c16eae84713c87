import { Problem } from '../text/problem'
import type { Move } from '../game/moves'
import { say } from '../text/text'
import { MAX_NODES, ROOT, type GameNode, type GameRecord } from './record'

export const tooManyNodes = (): Problem =>
  new Problem(
    'too-many-nodes',
    say(
      `a game can hold at most ${MAX_NODES.toLocaleString('en')} moves`,
      `一場牌局最多只能有 ${MAX_NODES.toLocaleString('en')} 個節點`,
    ),
  )

/** Each parent's children, the main line first. */
export function childrenByParent(record: GameRecord): Map<number, GameNode[]> {
  const children = new Map<number, GameNode[]>()
  for (const node of record.nodes) {
    const siblings = children.get(node.parent)
    if (siblings) siblings.push(node)
    else children.set(node.parent, [node])
  }
  return children
}

/** The nodes from the start of the game down to `id`. Empty for the root or an unknown id. */
export function pathTo(record: GameRecord, id: number): GameNode[] {
  const byId = new Map(record.nodes.map((node) => [node.id, node]))
  const path: GameNode[] = []
  for (let node = byId.get(id); node; node = byId.get(node.parent)) path.push(node)
  return path.reverse()
}

/** The whole line through a node: the path to it, then first children to the end. By default, the main line. */
export function lineThrough(record: GameRecord, id: number = ROOT): GameNode[] {
  const children = childrenByParent(record)
  const line = pathTo(record, id)
  const after = (node: GameNode | undefined) => children.get(node?.id ?? ROOT)?.[0]
  for (let node = after(line.at(-1)); node; node = after(node)) line.push(node)
  return line
}

/** Adds moves in a row under `parent`, after any children that it has. The last one gets the id `nextId - 1`. */
export function appendMoves(record: GameRecord, parent: number, moves: readonly Move[]): GameRecord {
  if (record.nodes.length + moves.length > MAX_NODES) throw tooManyNodes()
  const first = record.nextId
  const added = moves.map((move, i): GameNode => ({ id: first + i, parent: i === 0 ? parent : first + i - 1, ...move }))
  return { ...record, nextId: first + moves.length, nodes: [...record.nodes, ...added] }
}
