import type { GameView } from '@shared/api/games'
import type { AnimalCard, HiddenCard } from '@shared/game/cards'
import type { Step } from '@shared/game/steps'
import { roundSpans, type Flag, type Moment } from '@shared/game/timeline'
import { placeNotes } from '@shared/record/notes'
import type { Branch, Decision } from '@shared/record/outline'
import type { Note } from '@shared/record/record'

interface Place {
  key: string
  /** The index of its moment, on its own line. */
  at: number
  /** 0 in the real game. */
  depth: number
}

/** A round's heading, a decision, or a step that has a note or a flag. Round 0 holds the notes on the whole game. */
export interface MoveRow extends Place {
  kind: 'move'
  step: Step
  round?: number
  decision?: Decision
  play?: Play
  notes: Note[]
  flags: Flag[]
  /** It is in the real game, after the branch on show has left that. */
  aside?: boolean
}

/** A seat's two cards as the viewer sees them laid, and the face-down one from the moment that it is turned. */
interface Play {
  up: AnimalCard | HiddenCard
  down: AnimalCard | HiddenCard
  turned?: { at: number; card: AnimalCard | HiddenCard }
}

export interface BranchRow extends Place {
  kind: 'branch'
  branch: Branch
  taken: boolean
}

/** Stands for the `count` branches before or after those that are listed under one move. */
export interface MoreRow extends Place {
  kind: 'earlier' | 'later'
  count: number
  page: Page
}

export type Row = MoveRow | BranchRow | MoreRow

/** The one fork that lists more than a few of its branches, and the first of those. */
export interface Page {
  parent: number
  first: number
}

// A file can hold thousands of branches from one move.
const FEW = 4
const PAGE = 100

/** Past this many, the rest only repeat that the record is broken. */
export const MAX_FLAGS_SHOWN = 100

export function indexOfFlag(moments: readonly Moment[], { node, round }: Flag): number {
  const at = moments.findIndex((moment) => moment.node === node)
  const inRound = () => moments.findIndex((moment) => moment.frame.round === round)
  return at >= 0 ? at : Math.max(0, inRound())
}

function playOf(moments: readonly Moment[], { node, seat, at }: Decision): Play | undefined {
  const { step, frame } = moments[at]
  const { up, down } = frame.seats[seat]
  if (step.kind !== 'play' || moments[at].node !== node || !up || !down) return undefined
  let turn = at
  while (moments[turn]?.frame.seats[seat].down?.faceDown) turn++
  const card = moments[turn]?.frame.seats[seat].down?.card
  return { up: up.card, down: down.card, turned: card && { at: turn, card } }
}

function movesOf({ timeline: { moments, flags }, outline }: GameView, notes: readonly Note[]): MoveRow[] {
  const rowAt = (at: number, key: string): MoveRow => {
    const { node, step } = moments[at]
    return { kind: 'move', key: `${key} ${node} ${at}`, at, depth: 0, step, notes: [], flags: [] }
  }
  const headings = roundSpans(moments).map(({ round, first }) => ({ ...rowAt(first, 'round'), round }))
  const steps = outline.decisions.map((decision): MoveRow => ({
    ...rowAt(decision.at, `decision ${decision.node}`),
    decision,
    play: playOf(moments, decision),
  }))
  const stepRow = (at: number) => steps.find((row) => row.at === at) ?? steps[steps.push(rowAt(at, 'step')) - 1]

  const game = { ...rowAt(0, 'game'), round: 0 }
  for (const { note, at } of placeNotes(notes, moments)) {
    const heading = headings.find(({ round }) => round === moments[at].frame.round) ?? game
    const row = note.scope === 'step' ? stepRow(at) : note.scope === 'round' ? heading : game
    row.notes.push(note)
  }
  for (const flag of flags.slice(0, MAX_FLAGS_SHOWN)) stepRow(indexOfFlag(moments, flag)).flags.push(flag)
  return [...(game.notes.length > 0 ? [game] : []), ...headings, ...steps]
}

/** The branches that leave from one node. The one that is taken is always among them. */
function forkRows(branches: readonly Branch[], taken: ReadonlySet<number>, opened?: Page): Row[] {
  const { parent, depth, at = 0 } = branches[0]
  const chosen = branches.findIndex(({ node }) => taken.has(node))
  const asked = opened?.parent === parent && opened.first < branches.length ? opened.first : undefined
  const isPaged = asked !== undefined || chosen >= FEW
  const first = asked ?? Math.max(0, chosen - (chosen % PAGE))
  const end = Math.min(branches.length, first + (isPaged ? PAGE : FEW))
  const listed = branches.filter((_, i) => i === chosen || (i >= first && i < end))
  const more = (kind: MoreRow['kind'], count: number, from: number): Row[] =>
    count > 0 ? [{ kind, key: `${kind} ${parent}`, at, depth, count, page: { parent, first: from } }] : []
  return [
    ...more('earlier', first, first - PAGE),
    ...listed.map((branch): Row => {
      return { kind: 'branch', key: `branch ${branch.node}`, at, depth, branch, taken: taken.has(branch.node) }
    }),
    ...more('later', branches.length - end, isPaged ? end : 0),
  ]
}

/** By the node that they leave from. */
function forksOf(branches: readonly Branch[]): Branch[][] {
  const forks = new Map<number, Branch[]>()
  for (const branch of branches) {
    if (branch.at === undefined) continue
    if (!forks.get(branch.parent)?.push(branch)) forks.set(branch.parent, [branch])
  }
  return [...forks.values()]
}

const byMoment = (a: Row, b: Row): number => a.at - b.at
const isTaken = (row: Row): boolean => row.kind === 'branch' && row.taken

/** The real game, each branch under the move that it replaces, and the moves of the branch on show under that. */
export function moveRows(view: GameView, real: GameView = view, opened?: Page): Row[] {
  const taken = new Set(view.outline.taken)
  const { partsAt = Infinity } = view.outline
  const forks = (branches: readonly Branch[]) => forksOf(branches).map((fork) => forkRows(fork, taken, opened))
  const trunk = [
    ...movesOf(real, view.notes).map((row) => ({ ...row, aside: row.at >= partsAt })),
    ...forks(real.outline.branches).flat(),
  ].sort(byMoment)
  const split = trunk.findIndex(isTaken) + 1
  if (split === 0) return trunk

  const inner = forks(view.outline.branches.filter(({ depth }) => depth > 1))
  const line = [
    ...inner.filter((fork) => fork.some(isTaken)).flat(),
    ...movesOf(view, view.notes).filter(({ at }) => at >= partsAt),
    ...inner.filter((fork) => !fork.some(isTaken)).flat(),
  ].sort(byMoment)

  const rows = trunk.slice(0, split)
  // What comes after a branch that is taken waits until all of that branch's moves are listed.
  const waiting = [trunk.slice(split)]
  for (const row of line) {
    const depth = waiting.length
    if (row.kind === 'move') rows.push({ ...row, depth, key: `in branch ${row.key}` })
    else if (row.depth <= depth) waiting[depth - 1].push(row)
    else rows.push(row)
    if (isTaken(row)) waiting.push([])
  }
  return [...rows, ...waiting.reverse().flat()]
}
