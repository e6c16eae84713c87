import { randomGame } from '../../analysis/bots/random-game'
import { legalAnswers } from '../../engine'
import { randomBot } from '../../analysis/bots/random-bot'

export const FRIDAY = `Title: Friday final
Date: 2026-12-25
Players: Red, Green

Round 1
Plants: grass 3, grass 2, banana 2, nut 4 harvest, nut 1
Red: buffalo 7, cub
Green: elephant 8, bat > Red buffalo 7
Note: The bat changed nothing.

Round 2
Plants: banana 4, grass 2
Red: tiger 4, tiger 6
Green: monkey 5, buffalo 2; takes banana 2
`

/** A whole game in which any legal choice is as likely as the default. */
export const wilfulGame = (players, seed, start = {}) =>
  randomGame(players, seed, start, (random) => {
    const bot = randomBot(random)
    return (state) => (state.ask === 'play' ? bot(state) : random.shuffle(legalAnswers(state))[0])
  })
