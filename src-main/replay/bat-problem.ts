import { cardWords } from '@shared/words/names'
import { Problem } from '@shared/text/problem'
import { en, say, zh, type Text } from '@shared/text/text'
import { batTargets, has, herbivores, type GameState } from '../engine'

function whyNot(state: GameState, slot: number): Text {
  if (!has(herbivores(state), slot)) return say('it is not a herbivore', '牠不是草食動物')
  if (has(state.paired, slot)) return say('it is in a pair', '成對的動物不受影響')
  return say('another bat is on it', '牠身上已經有蝙蝠了')
}

/** Why a bat cannot land on the card in a slot, if it cannot. */
export function batProblem(state: GameState, slot: number): Problem | undefined {
  if (has(batTargets(state), slot)) return undefined
  const card = cardWords(state.rules.animals[state.played[slot]])
  const why = whyNot(state, slot)
  return new Problem(
    'bad-bat-target',
    say(en`the bat cannot land on ${card}: ${why}`, zh`蝙蝠不能停在${card}身上：${why}`),
  )
}
