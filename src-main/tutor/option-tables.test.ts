import fc from 'fast-check'
import { expect, test } from 'vitest'
import { OPTION_NAMES } from '@shared/game/options'
import { anyOptions } from '../engine/testing/games'
import { optionScenes } from './option-tables'
import { STANDARD } from './position'
import { DOUBLED, TOPSY_TURVY } from './testing/houses'

const resultOf = ({ scene }) => {
  const { seats, leader } = scene.moments.at(-1).frame
  return JSON.stringify([seats.map(({ food }) => food.map(({ key }) => key)), leader])
}

test.each(OPTION_NAMES)('%s: each value gives its own result, in any box and with any other options', (name) => {
  const boxes = fc.constantFrom(STANDARD.cards, DOUBLED.cards, TOPSY_TURVY.cards)
  const check = (house) => {
    const scenes = optionScenes(name, house)
    expect(new Set(scenes.map(resultOf)).size).toBe(scenes.length)
    expect(scenes.map(({ scene }) => scene.options[name])).toEqual(scenes.map(({ value }) => value))
  }
  fc.assert(fc.property(fc.record({ cards: boxes, options: anyOptions }), check), {
    seed: 1,
    numRuns: 12,
    examples: [[STANDARD]],
  })
})

test.each(OPTION_NAMES)('%s: the table has the store’s own numbers', (name) => {
  for (const { scene } of optionScenes(name, DOUBLED))
    expect([scene.standIns, scene.notice]).toEqual([false, undefined])
})
