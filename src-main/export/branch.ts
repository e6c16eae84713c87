import type { GameNode, GameRecord } from '@shared/record/record'
import { en, say, sentences, zh, type Text } from '@shared/text/text'
import { lineThrough } from '@shared/record/tree'
import { guarded } from '@shared/text/edition'
import { branchSeenFrom } from './seen'

/** A line that did not happen. */
export interface SharedBranch {
  /** The round in which it leaves the real game. */
  round: number
  name?: string
  /** It stops early, to keep a card from the seat that it is for. */
  isCut: boolean
}

/** The line that an export shows, and whether that is a branch. */
export function sharedLine(
  record: GameRecord,
  through?: number,
  seat?: number,
): { line: GameNode[]; branch?: SharedBranch } {
  const [real, whole] = [lineThrough(record), lineThrough(record, through)]
  const fork = whole.findIndex((node, at) => node !== real[at])
  if (fork < 0) return { line: real }
  const line = seat === undefined ? whole : branchSeenFrom(record, whole, seat)
  const round = whole
    .slice(0, fork + 1)
    .reduce((now, node) => (node.kind === 'gap' ? node.round - 1 : node.kind === 'refill' ? now + 1 : now), 0)
  const name = line
    .slice(fork)
    .filter((node) => node.name)
    .at(-1)?.name
  return { line, branch: { round: Math.max(1, round), name, isCut: line.length < whole.length } }
}

export const BRANCH_MARK = say('what-if branch', '假設的分支')

export const CUT_BRANCH = say(
  'the rest of the branch, which shows cards that this player could not see',
  '分支後面的部分，因為會露出這位玩家看不到的牌',
)

export const markedAsBranch = (words: Text): Text => say(en`${words} (${BRANCH_MARK})`, zh`${words}（${BRANCH_MARK}）`)

export const branchNotice = ({ round, name, isCut }: SharedBranch): Text =>
  sentences(
    say(
      `This is a what-if branch${name ? `, “${guarded(name)}”` : ''}, not the real game. It parts from the real game in round ${round}.`,
      `這是假設的分支${name ? `「${guarded(name)}」` : ''}，不是實際的牌局，從第 ${round} 回合開始和實際不同。`,
    ),
    isCut && say(en`Left out: ${CUT_BRANCH}.`, zh`不包含${CUT_BRANCH}。`),
  )
