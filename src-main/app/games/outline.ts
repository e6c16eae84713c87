import { moveNamer } from '@shared/words/narration/moves'
import type { Branch, Decision, Outline } from '@shared/record/outline'
import { isChoice } from '@shared/game/moves'
import { ROOT, type GameNode, type GameRecord } from '@shared/record/record'
import type { Viewer } from '@shared/game/seats'
import { say, type Text } from '@shared/text/text'
import type { Moment } from '@shared/game/timeline'
import { childrenByParent } from '@shared/record/tree'

type Namer = (node: GameNode, depth: number) => Text

function deciderOf(record: GameRecord, node: GameNode): number | undefined {
  const seat = node.kind === 'play' ? node.seat : isChoice(node) ? node.by.seat : undefined
  return seat !== undefined && seat < record.players.length ? seat : undefined
}

const roundAfter = (round: number, node: GameNode): number =>
  node.kind === 'gap' ? node.round - 1 : node.kind === 'refill' ? round + 1 : round

/** With a stack of its own, since a file can nest branches thousands deep. */
function branchesOf(record: GameRecord, words: Namer, partings: ReadonlyMap<number, number>): Branch[] {
  const children = childrenByParent(record)
  const branches: Branch[] = []
  const starts: { first?: GameNode; depth: number; round: number }[] = [{ depth: 0, round: 0 }]
  for (let start = starts.pop(); start; start = starts.pop()) {
    const { first, depth } = start
    const forks: typeof starts = []
    let { round } = start
    let dealt = false
    let node = first
    do {
      if (node) round = roundAfter(round, node)
      dealt ||= Boolean(node?.dealt)
      const [next, ...others] = children.get(node?.id ?? ROOT) ?? []
      for (const other of others) forks.push({ first: other, depth: depth + 1, round })
      node = next
    } while (node)
    for (const fork of forks.reverse()) starts.push(fork)
    if (!first) continue
    // No spreads: they are slow, and there may be thousands of these.
    branches.push({
      node: first.id,
      parent: first.parent,
      at: partings.get(first.parent),
      depth,
      name: first.name,
      round: Math.max(1, roundAfter(start.round, first)),
      seat: deciderOf(record, first),
      words: words(first, depth),
      dealt,
    })
  }
  return branches
}

export function outlineOf(
  record: GameRecord,
  viewer: Viewer,
  line: readonly GameNode[],
  moments: readonly Moment[],
): Outline {
  const words = moveNamer(record, viewer)
  const places = new Map(line.map((node, place) => [node.id, place]))
  const decisions: Decision[] = []
  const roundNodes: Outline['roundNodes'] = {}
  /** By node of the line: the first moment of what follows it. */
  const partings = new Map<number, number>()
  let at = 0
  line.forEach((node, place) => {
    while (at < moments.length - 1 && (places.get(moments[at].node) ?? -1) < place) at++
    partings.set(node.parent, at)
    const { round } = moments[at].frame
    const seat = deciderOf(record, node)
    if (node.kind === 'refill') roundNodes[round] ??= node.id
    if (seat === undefined) return
    decisions.push({ node: node.id, parent: node.parent, round, seat, words: words(node), at, dealt: !!node.dealt })
  })
  // A card that another seat lays in a branch is one that it may only have held in the real game. A choice names it too.
  const isSecret = (node: GameNode, depth: number) =>
    viewer !== 'all' && (node.kind === 'play' ? viewer !== node.seat : isChoice(node) && depth > 1)
  const branchWords: Namer = (node, depth) =>
    !isSecret(node, depth)
      ? words(node)
      : node.kind === 'play'
        ? say('other cards', '不同的出牌')
        : say('another choice', '不同的選擇')
  const branches = branchesOf(record, branchWords, partings)
  const taken = branches.filter(({ node }) => places.has(node)).map(({ node }) => node)
  const fork = places.get(taken[0]) ?? Infinity
  const parting = moments.findIndex(({ node }) => (places.get(node) ?? -1) >= fork)
  const partsAt = parting < 0 ? undefined : parting
  return { decisions, branches, branch: taken.at(-1), taken, partsAt, end: line.at(-1)?.id ?? ROOT, roundNodes }
}
