import type { ClauseId } from '@shared/game/clauses'
import { Random } from '../../engine'
import type { House } from '../position'
import { riddleOf, settingOf } from '../questions'
import { answersTo } from '../questions/answers'
import type { Riddle } from '../questions/riddle'
import { fitToBox } from '../fit-to-box'
import { housesToTry } from '../scene'
import type { Quiz } from '../quiz'
import { DRILLS } from './recipes'

const DEALS_TO_TRY = 300
const LARGEST_PICK_TO_TRY = 3

/** A clause decides when the engine cites it for the right answer, and a tempting answer is wrong because of it. */
export function decides(clause: ClauseId, riddle: Riddle, isFree = false): boolean {
  const { played } = riddle.judge(riddle.solution)
  const steps = played?.run.moments.slice(played.from, played.to).map(({ step }) => step) ?? []
  // No step cites `end.plants` for a game that goes on, nor `feed.leave` for prey that a tiger passes over.
  const isSilent = clause === 'end.plants' || clause === 'feed.leave'
  if (!isSilent && !steps.some((step) => step.rules.includes(clause))) return false
  const { traps } = DRILLS[clause]
  for (const answer of answersTo(riddle.input, LARGEST_PICK_TO_TRY)) {
    const { mistake } = riddle.judge(answer)
    if (mistake && isFree) return true
    if (mistake?.clause === clause && (!traps || traps.includes(mistake.id))) return true
  }
  return false
}

/** Yields before each deal. With some boxes no deal will do, and all have to be tried before the stand-ins are. */
function* search(clause: ClauseId, seed: number, wanted: House): Generator<void, Quiz> {
  const drill = DRILLS[clause]
  for (const { house, notice } of housesToTry(wanted)) {
    const random = new Random(seed)
    for (let tries = 0; tries < DEALS_TO_TRY; tries++) {
      yield
      const position = fitToBox(drill.deal(random), house.cards)
      const setting = settingOf(position, house)
      if (drill.suits?.(setting.run) === false) continue
      for (const question of random.shuffle(drill.questions(setting.run, random))) {
        const riddle = riddleOf(question, setting)
        if (riddle && decides(clause, riddle, drill.isFree?.(house.options)))
          return { position, house, notice, questions: () => [question] }
      }
    }
  }
  throw new Error(`no drill was found for ${clause} with seed ${seed}`)
}

/** A fresh position in which the clause decides. One seed always gives the same one. */
export function drillQuiz(clause: ClauseId, seed: number, house: House): Quiz {
  const deals = search(clause, seed, house)
  for (;;) {
    const { done, value } = deals.next()
    if (done) return value
  }
}

/** As `drillQuiz`, but it awaits `pause` between deals, so that a long search holds up nothing else. */
export async function findDrill(
  clause: ClauseId,
  seed: number,
  house: House,
  pause: () => Promise<unknown>,
): Promise<Quiz> {
  const deals = search(clause, seed, house)
  for (;;) {
    const { done, value } = deals.next()
    if (done) return value
    await pause()
  }
}
