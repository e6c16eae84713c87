import { MASTERY_STREAK, type Mastery } from '@shared/api/learn'
import { CLAUSE_IDS, type ClauseId } from '@shared/game/clauses'
import type { Learner } from '@shared/settings/learner'
import type { Random } from '../engine'

const REMEMBERED = 8

export function masteryOf({ scores }: Learner, clause: ClauseId): Mastery {
  const { right, tried, recent } = scores[clause] ?? { right: 0, tried: 0, recent: [] }
  const streak = Math.min(MASTERY_STREAK, recent.length - 1 - recent.lastIndexOf(false))
  const level =
    streak === MASTERY_STREAK ? 'mastered' : recent.includes(false) ? 'weak' : tried > 0 ? 'learning' : 'new'
  return { level, streak, right, tried }
}

/** Counts one first try at a clause. */
export function withScore(learner: Learner, clause: ClauseId, isRight: boolean): Learner {
  const score = learner.scores[clause] ?? { right: 0, tried: 0, recent: [] }
  const recent = [...score.recent, isRight].slice(-REMEMBERED)
  const scored = { ...score, right: score.right + Number(isRight), tried: score.tried + 1, recent }
  return { ...learner, scores: { ...learner.scores, [clause]: scored } }
}

const SHARES: Record<Mastery['level'], number> = { weak: 12, learning: 4, new: 3, mastered: 1 }

/** The clause to drill next: most often a weak one, now and then a mastered one, and never the same twice running. */
export function nextClause(learner: Learner, random: Random, previous?: ClauseId): ClauseId {
  const clauses = CLAUSE_IDS.filter((clause) => clause !== previous)
  const levelOf = (clause: ClauseId) => masteryOf(learner, clause).level
  const tickets = [...new Set(clauses.map(levelOf))].flatMap((level) =>
    Array.from({ length: SHARES[level] }, () => level),
  )
  const level = random.pick(tickets)
  return random.pick(clauses.filter((clause) => levelOf(clause) === level))
}
