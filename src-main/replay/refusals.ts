import { cardWords } from '@shared/words/names'
import { Problem } from '@shared/text/problem'
import { en, say, zh, type Text } from '@shared/text/text'
import { CUB, SPECIES_OF, whyNotBat, type Box, type GameState, type PlayRefusal } from '../engine'

/** Why `who` cannot play these cards. `spent` and `hand` are that seat's masks. */
export function playProblem(
  box: Box,
  refusal: PlayRefusal,
  who: Text,
  { up, down, spent, hand }: { up: number; down: number; spent: number; hand: number },
): Problem {
  const firstOf = (mask: number) => cardWords(box.animals[(mask >> up) & 1 ? up : down])
  switch (refusal) {
    case 'same-card': {
      const card = cardWords(box.animals[up])
      return new Problem(refusal, say(en`${who} has only one ${card}`, zh`${who}只有一張${card}`))
    }
    case 'already-played':
      return new Problem(
        refusal,
        say(en`${who} has already played ${firstOf(spent)}`, zh`${who}已經出過${firstOf(spent)}`),
      )
    case 'not-in-hand':
      return new Problem(
        refusal,
        say(en`${who} does not hold ${firstOf(~hand)}`, zh`${who}的手牌裡沒有${firstOf(~hand)}`),
      )
    case 'cub-alone': {
      const other = cardWords(box.animals[SPECIES_OF[up] === CUB ? down : up])
      return new Problem(
        refusal,
        say(
          en`${who} cannot play the cub with ${other}: it needs an elephant, a buffalo or a monkey`,
          zh`${who}的幼幼卡不能和${other}一起出，只能搭配大象、水牛或猴子`,
        ),
      )
    }
  }
}

export const notInSet = (name: string): Problem =>
  new Problem('unknown-card', say(`"${name}" is not in the card set`, `牌組裡沒有「${name}」`))

export function plantRanOut(box: Box, plant: number): Problem {
  const card = cardWords(box.plants[plant])
  const copies = box.plantNames.filter((name) => name === box.plantNames[plant]).length
  return new Problem(
    'plant-ran-out',
    say(en`no ${card} is left: the card set has ${copies}`, zh`${card}已經用完了，牌組裡只有 ${copies} 張`),
  )
}

/** Why a bat cannot land on the card in a slot, if it cannot. */
export function batProblem(state: GameState, slot: number): Problem | undefined {
  const code = whyNotBat(state, slot)?.code
  if (!code) return undefined
  const face = state.rules.animals[state.played[slot]]
  const card = cardWords(face)
  let why = say('it is not a herbivore', '牠不是草食動物')
  if (code === 'bat-on-scared') why = say('the snake has scared it away', '牠已經被蛇嚇跑了')
  if (code === 'two-bats') why = say('another bat is on it', '牠身上已經有蝙蝠了')
  if (code === 'bat-on-pair' && face.species !== 'tiger') why = say('it is in a pair', '成對的動物不受影響')
  return new Problem(
    'bad-bat-target',
    say(en`the bat cannot land on ${card}: ${why}`, zh`蝙蝠不能停在${card}身上：${why}`),
  )
}
