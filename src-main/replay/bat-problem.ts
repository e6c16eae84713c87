import { cardWords } from '@shared/words/names'
import { Problem } from '@shared/text/problem'
import { en, say, zh } from '@shared/text/text'
import { whyNotBat, type GameState } from '../engine'

/** Why a bat cannot land on the card in a slot, if it cannot. */
export function batProblem(state: GameState, slot: number): Problem | undefined {
  const code = whyNotBat(state, slot)?.code
  if (!code) return undefined
  const face = state.rules.animals[state.played[slot]]
  const card = cardWords(face)
  let why = say('it is not a herbivore', '牠不是草食動物')
  if (code === 'two-bats') why = say('another bat is on it', '牠身上已經有蝙蝠了')
  if (code === 'bat-on-pair' && face.species !== 'tiger') why = say('it is in a pair', '成對的動物不受影響')
  return new Problem(
    'bad-bat-target',
    say(en`the bat cannot land on ${card}: ${why}`, zh`蝙蝠不能停在${card}身上：${why}`),
  )
}
