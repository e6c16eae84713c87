import type { Move } from '../game/moves'
import { ROOT, type GameNode, type GameRecord } from './record'
import { appendMoves, childrenByParent, pathTo } from './tree'

/** A move, and whether the app had to deal cards that the real game never showed. */
export type BranchMove = Move & { dealt?: boolean }

const sorted = (value: unknown): unknown =>
  Array.isArray(value)
    ? value.map(sorted)
    : value && typeof value === 'object'
      ? Object.entries(value).sort().map(sorted)
      : value

/** Whether a node makes this move. Its other fields do not matter. */
export const makesMove = (node: GameNode, { dealt, ...move }: BranchMove): boolean =>
  Object.entries(move).every(
    ([field, value]) => JSON.stringify(sorted(node[field as keyof GameNode])) === JSON.stringify(sorted(value)),
  )

/** Plays moves after a node, along the tree while it has them and then as a branch. `nodes` has each move's id. */
export function graft(
  record: GameRecord,
  after: number,
  moves: readonly BranchMove[],
): { record: GameRecord; nodes: number[] } {
  const children = childrenByParent(record)
  const known: number[] = []
  for (const move of moves) {
    const child = children.get(known.at(-1) ?? after)?.find((node) => makesMove(node, move))
    if (!child) break
    known.push(child.id)
  }
  const fresh = moves.slice(known.length)
  return {
    record: appendMoves(record, known.at(-1) ?? after, fresh),
    nodes: [...known, ...fresh.map((_, i) => record.nextId + i)],
  }
}

/** Makes the line through a node the main one. The old main line stays, as a branch. */
export function promoteBranch(record: GameRecord, id: number): GameRecord {
  const path = new Set(pathTo(record, id))
  return { ...record, nodes: [...path, ...record.nodes.filter((node) => !path.has(node))] }
}

/** Removes a node with all that follows it, and their notes. */
export function deleteBranch(record: GameRecord, id: number): GameRecord {
  if (id === ROOT) return record
  const gone = new Set([id])
  for (const node of record.nodes) if (gone.has(node.parent)) gone.add(node.id)
  return {
    ...record,
    nodes: record.nodes.filter((node) => !gone.has(node.id)),
    notes: record.notes.filter((note) => !gone.has(note.at.node)),
  }
}

export function nameBranch(record: GameRecord, id: number, newName: string): GameRecord {
  const renamed = ({ name, ...node }: GameNode): GameNode => (newName ? { ...node, name: newName } : node)
  return { ...record, nodes: record.nodes.map((node) => (node.id === id ? renamed(node) : node)) }
}
