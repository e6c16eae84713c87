import { describe, expect, it } from 'vitest'
import { answerFor, answerWith, distinctAnswers, keysId, refusalOf, type Question } from '@shared/game/question'
import { unnamedPlayers } from '@shared/game/seats'
import { randomPlay } from '../analysis/bots/random-bot'
import { position } from '../tutor/position'
import {
  answer,
  defaultChoice,
  frameOf,
  legalAnswers,
  makeRules,
  moveOf,
  newGame,
  playOut,
  Random,
  reveal,
  seatToAct,
  shuffleUnseen,
} from '../engine'
import { questionOf } from './question'
import { layPosition } from './position'

/** The question after `skipped` default choices, and a way to name its cards. */
function ask(plants: string, plays: string[], skipped = 0) {
  const state = layPosition(position(plants, plays))
  if (plays.every((play) => !play.startsWith('hand'))) reveal(state)
  for (let i = 0; i < skipped; i++) answer(state, defaultChoice(state))
  const keyOf = (name: string) => {
    const { plantNames, animalNames } = state.rules
    const [seat, animal] = name.split(':')
    return animal ? `a${seat}.${animalNames.indexOf(animal)}` : `p${plantNames.indexOf(name)}`
  }
  return { question: questionOf(state, unnamedPlayers(plays.length)) as Question, keyOf }
}

describe('an illegal answer', () => {
  const hand = 'hand cub, tiger 4, bat, monkey 2, buffalo 2, elephant 7'
  const scraps = ['vulture, monkey 2', 'elephant 7, buffalo 7', 'buffalo 2, buffalo 3', 'buffalo 5, buffalo 6']
  it.each([
    ['grass 2', [hand, hand], 0, ['0:cub', '0:tiger 4'], 'cub-alone', 'cub.escort'],
    ['grass 2', [hand, hand], 0, ['grass 2'], 'wrong-place', 'play.two-cards'],
    ['grass 2', ['bat, tiger 4', 'monkey 2, buffalo 2'], 0, ['0:tiger 4'], 'bat-on-tiger', 'bat.weaken'],
    ['grass 2', ['bat, monkey 2', 'buffalo 3, buffalo 2'], 0, ['1:buffalo 2'], 'bat-on-pair', 'pair.safe'],
    ['grass 2', ['bat, monkey 2', 'bat, buffalo 2'], 1, ['1:buffalo 2'], 'two-bats', 'bat.weaken'],
    ['grass 2, nut 1', ['elephant 9, vulture', 'tiger 4'], 0, ['grass 2'], 'not-its-food', 'elephant.eat'],
    ['banana 2, nut 1', ['elephant 9', 'tiger 4'], 0, ['banana 2'], 'early-fallback', 'elephant.eat'],
    ['banana 2, nut 0 withered', ['elephant 9', 'tiger 4'], 0, ['banana 2'], 'withered-skipped', 'elephant.eat'],
    ['banana 6 harvest, nut 1', ['elephant 9', 'tiger 4'], 0, ['banana 6 harvest'], 'harvest-tempts', 'harvest.first'],
    ['nut 4 harvest, nut 1', ['elephant 9', 'tiger 4'], 0, ['nut 1'], 'harvest-refused', 'harvest.first'],
    ['grass 2, nut 1', ['warthog 1', 'tiger 4'], 0, ['nut 1'], 'not-its-food', 'warthog.eat'],
    ['grass 2, grass 3, banana 4', ['warthog 1', 'tiger 4'], 0, ['banana 4'], 'warthog-kind', 'warthog.eat'],
    ['grass 2, grass 3, banana 4', ['warthog 1', 'tiger 4'], 2, ['banana 4'], 'warthog-mixes', 'warthog.eat'],
    ['grass 2, banana 6 harvest', ['warthog 1', 'tiger 4'], 0, ['grass 2'], 'harvest-refused', 'harvest.first'],
    ['grass 2', scraps, 1, ['1:buffalo 7'], 'hunts-fed', 'feed.leave'],
    ['grass 2', scraps, 1, ['1:elephant 7'], 'hunts-elephant', 'vulture.scavenge'],
    ['grass 2', scraps, 1, ['2:buffalo 3'], 'hunts-pair', 'pair.safe'],
    ['', ['vulture, monkey 2', 'buffalo 7'], 0, ['1:buffalo 7'], 'not-last-prey', 'vulture.two-players'],
  ])('%s | %j after %i: %j is %s', (plants, plays, skipped, names, id, clause) => {
    const { question, keyOf } = ask(plants, plays, skipped)
    expect(answerWith(question, names.map(keyOf))).toBeUndefined()
    expect(refusalOf(question, names.map(keyOf))).toMatchObject({ id, clause })
  })
})

describe('a question', () => {
  it('offers the legal answers and no others, and has a reason for every other card that could be meant', () => {
    const kinds = new Set<string>()
    for (let seed = 0; seed < 24; seed++) {
      const players = unnamedPlayers(2 + (seed % 4))
      const random = new Random(seed)
      const start = newGame(makeRules(players.length))
      playOut(start, shuffleUnseen(start, random), (state) => {
        const question = questionOf(state, players) as Question
        const legal = legalAnswers(state)
        kinds.add(question.kind)
        expect(distinctAnswers(question)).toHaveLength(legal.length)
        expect(legal.every((reply) => answerFor(question, moveOf(state, reply)))).toBe(true)
        if (question.kind === 'plant' || question.kind === 'warthog') {
          const judged = [...question.answers.map(({ keys }) => keysId(keys)), ...Object.keys(question.refusals)]
          const plants = frameOf(state, 'public').plants.map(({ key }) => key)
          expect(judged.sort()).toEqual(plants.sort())
        }
        return state.ask === 'play' ? randomPlay(state.hands[seatToAct(state)], random) : random.pick(legal)
      })
    }
    expect([...kinds].sort()).toEqual(['bat', 'plant', 'play', 'scavenge', 'warthog'])
  })
})
