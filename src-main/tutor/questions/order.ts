import type { Mistake } from '@shared/api/exercise'
import type { Frame } from '@shared/game/frame'
import type { Cast } from '@shared/words/narration/cast'
import { samePlace } from '@shared/game/seats'
import { keysOf, type Animal } from '@shared/game/steps'
import { en, say, zh } from '@shared/text/text'
import { MEAL_STEPS } from './meal'
import {
  animalsOn,
  endOfSteps,
  findStep,
  frameBefore,
  keyOf,
  mistake,
  startOfStep,
  type Puzzle,
  type Setting,
} from './puzzle'

/** "Put the queue in order." */
export interface OrderQuestion {
  ask: 'order'
}

/** "Whose turn is it?", once `after` animals have had theirs. */
export interface NextQuestion {
  ask: 'next'
  after: number
}

const HINT = say(
  'The biggest strength goes first. In a tie, look for pairs, then start from the leader.',
  '強壯程度大的先。一樣大的話，先看有沒有成對，再從起始玩家算起。',
)

function tieMistake(early: Animal, due: Animal, { whose, who }: Cast, leader: number, byPair: boolean): Mistake {
  if (byPair) {
    const text = due.partner
      ? say('In a tie, a pair goes before a single animal of its own species.', '平手時，成對的排在同種的單隻前面。')
      : say('In a tie, a pair waits for a single animal of another species.', '平手時，成對的要讓不同種的單隻先吃。')
    return mistake('pair-tie', 'tie.pair', text)
  }
  const text =
    early.seat === due.seat
      ? say(
          'Those two tie and have one owner, so the face-up card goes first.',
          '這兩隻一樣強壯，又是同一個主人，明牌先吃。',
        )
      : say(
          en`It is a tie, so count seats from the leader, ${who(leader)}. ${whose(due)} comes sooner.`,
          zh`平手要從起始玩家${who(leader)}開始算座位，${whose(due)}比較前面。`,
        )
  return mistake('tie-ignored', 'tie.seat', text)
}

/** Why `early` cannot go before `due`. */
function orderMistake(early: Animal, due: Animal, frame: Frame, cast: Cast): Mistake {
  const strength = early.strength ?? 0
  const needed = due.strength ?? 0
  const printed = (early.card.strength ?? 0) + (early.partner?.strength ?? 0)
  const seats = animalsOn(frame).map(keyOf)
  if (early.card.species === 'warthog' && due.card.species !== 'warthog')
    return mistake(
      'warthog-early',
      'feed.order',
      say('A warthog always eats last, whatever the numbers say.', '不管數字多少，疣豬永遠最後才吃。'),
    )
  if (strength === needed) {
    const mixed = Boolean(early.partner) !== Boolean(due.partner)
    const pairFirst = early.card.species === due.card.species
    return tieMistake(early, due, cast, frame.leader, mixed && pairFirst === Boolean(due.partner))
  }
  if (early.partner && printed >= needed)
    return mistake(
      'pair-added',
      'pair.form',
      say(
        `A pair is only as strong as its weaker card: ${strength}, not ${printed}.`,
        `成對的強壯程度只看比較低的那張：是 ${strength}，不是 ${printed}。`,
      ),
    )
  if (printed >= needed)
    return mistake(
      'bat-forgotten',
      'bat.weaken',
      say(
        `Mind the bat! That animal’s strength is only ${strength} now.`,
        `別忘了蝙蝠！這隻動物的強壯程度只剩 ${strength}。`,
      ),
    )
  const stronger = say(
    en`${cast.whose(due)} is stronger than ${cast.whose(early)}.`,
    zh`${cast.whose(due)}比${cast.whose(early)}強壯。`,
  )
  return seats.indexOf(keyOf(early)) < seats.indexOf(keyOf(due))
    ? mistake(
        'seat-order',
        'feed.order',
        say(
          en`Animals line up by strength, not by seat. ${stronger}`,
          zh`動物是照強壯程度排隊，不是照座位。${stronger}`,
        ),
      )
    : mistake('weaker-first', 'feed.order', say(en`The strong go first. ${stronger}`, zh`強壯的先吃。${stronger}`))
}

const partnersOf = (units: readonly Animal[]): Record<string, string> =>
  Object.fromEntries(units.flatMap(({ card, partner }) => (partner ? [[partner.key, card.key]] : [])))

/** In seat order, which gives nothing away. */
const offered = (units: readonly Animal[], frame: Frame): string[] =>
  animalsOn(frame)
    .map(keyOf)
    .filter((key) => units.some((unit) => keyOf(unit) === key))

function firstSlip(answer: string[], queue: readonly Animal[], frame: Frame, cast: Cast): Mistake | undefined {
  const place = answer.findIndex((key, i) => key !== keyOf(queue[i]))
  const early = queue.find((unit) => keyOf(unit) === answer[place])
  return early && { ...orderMistake(early, queue[place], frame, cast), keys: keysOf(early) }
}

export function orderPuzzle(_: OrderQuestion, { run, cast }: Setting): Puzzle | undefined {
  const found = findStep(run, ['queue'], ({ targets }) => targets.length > 1)
  if (!found) return undefined
  const {
    step: { targets: queue },
    at,
  } = found
  const frame = frameBefore(run, at)
  return {
    from: at,
    frame,
    hideQueue: true,
    prompt: say('Line the animals up. Who eats first, and who comes next?', '幫動物排隊：誰先吃？接下來呢？'),
    hint: HINT,
    input: { kind: 'order', keys: offered(queue, frame), partners: partnersOf(queue) },
    solution: queue.map(keyOf),
    judge(answer) {
      const slip = firstSlip(answer, queue, frame, cast)
      return slip ? { mistake: slip } : { played: { run, from: at, to: endOfSteps(run, at, ['tie']) } }
    },
  }
}

export function nextPuzzle({ after }: NextQuestion, { run, cast }: Setting): Puzzle | undefined {
  const queued = findStep(run, ['queue'])
  const due = queued?.step.targets.at(after)
  const turn = due && findStep(run, MEAL_STEPS, (step) => samePlace(step.actor, due))
  if (!queued || !turn) return undefined
  const from = after === 0 ? queued.at : startOfStep(run, turn.at)
  const frame = frameBefore(run, from)
  const waiting = queued.step.targets.slice(after)
  return {
    from,
    frame,
    hideQueue: true,
    prompt: after === 0 ? say('Who eats first?', '誰先吃？') : say('Who eats next?', '下一個換誰吃？'),
    hint: HINT,
    input: { kind: 'pick', keys: offered(waiting, frame), several: false, partners: partnersOf(waiting) },
    solution: [keyOf(due)],
    judge(answer) {
      const slip = firstSlip(answer, waiting, frame, cast)
      return slip ? { mistake: slip } : { played: { run, from, to: turn.at + 1 } }
    },
  }
}
