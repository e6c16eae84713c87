import { cardWords } from '@shared/words/names'
import { isHidden } from '@shared/game/cards'
import { laidAs, parseLaid, type Answer, type Input } from '@shared/api/exercise'
import type { Cast } from '@shared/words/narration/cast'
import { SIDES } from '@shared/game/seats'
import { en, listOf, plural, say, zh, type Text } from '@shared/text/text'
import { animalsOn, keyOf, type Riddle } from './riddle'

function* subsets(keys: readonly string[], most: number): Generator<string[]> {
  yield []
  if (most === 0) return
  for (const [i, key] of keys.entries()) for (const rest of subsets(keys.slice(i + 1), most - 1)) yield [key, ...rest]
}

function* orders(keys: readonly string[]): Generator<string[]> {
  if (keys.length === 0) yield []
  for (const key of keys) for (const rest of orders(keys.filter((other) => other !== key))) yield [key, ...rest]
}

/** Every answer that the input can give, leaving out picks of more than `most` cards. */
export function* answersTo(input: Input, most = Infinity): Generator<Answer> {
  switch (input.kind) {
    case 'pick':
      for (const keys of subsets(input.keys, input.several ? most : 1)) if (keys.length > 0 || input.none) yield keys
      return
    case 'order':
      return yield* orders(input.keys)
    case 'play': {
      const sides = input.sides ? SIDES.flatMap((a) => SIDES.map((b) => [a, b])) : [SIDES]
      for (const first of input.keys)
        for (const second of input.keys.filter((key) => key !== first))
          for (const [a, b] of sides) yield [laidAs(a, first), laidAs(b, second)]
      return
    }
    case 'option':
      return yield* input.options.map(({ id }) => [id])
    case 'turn':
      return yield* input.frames.map((_, turned) => [String(turned)])
  }
}

export function canGive(input: Input, answer: Answer): boolean {
  if (input.kind !== 'pick' && input.kind !== 'order')
    return [...answersTo(input)].some((other) => String(other) === String(answer) && other.length === answer.length)
  if (new Set(answer).size < answer.length || !answer.every((key) => input.keys.includes(key))) return false
  if (input.kind === 'order') return answer.length === input.keys.length
  return answer.length === 0 ? input.none !== undefined : input.several || answer.length === 1
}

/** The riddle's solution, in words. */
export function solutionWords({ input, frame, solution }: Riddle, cast: Cast): Text {
  const cards = [...frame.plants, ...frame.seats[0].hand.flatMap((card) => (isHidden(card) ? [] : [card]))]
  const names = new Map<string, Text>([
    ...cards.map((card) => [card.key, cardWords(card)] as const),
    ...animalsOn(frame).map((animal) => [keyOf(animal), cast.whose(animal)] as const),
  ])
  const named = (keys: string[]) => keys.flatMap((key) => names.get(key) ?? [])
  switch (input.kind) {
    case 'pick':
      return solution.length === 0 && input.none ? input.none : listOf(named(solution))
    case 'order':
      return named(solution).reduce((line, name) => say(en`${line} → ${name}`, zh`${line} → ${name}`))
    case 'play': {
      const [up, down] = named(solution.map((entry) => parseLaid(entry).key))
      return say(en`${up} face up, ${down} face down`, zh`明牌出${up}，暗牌出${down}`)
    }
    case 'option':
      return input.options.filter(({ id }) => id === solution[0])[0].label
    case 'turn':
      return say(`turn ${plural(Number(solution[0]), 'plant')}, then stop`, `翻 ${solution[0]} 張就停`)
  }
}
