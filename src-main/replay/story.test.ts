import { expect, test } from 'vitest'
import { storyOf } from '@shared/game/timeline'
import { resolveChoices, reveal } from '../engine'
import { tableOf } from '../engine/testing/round'
import { watchTable } from './timeline'

function storyAt(line, seat) {
  const state = tableOf(line)
  const moments = watchTable(state, (tell) => {
    reveal(state, tell)
    resolveChoices(state, { tell })
  })
  const { key } = moments[0].frame.seats[seat].up.card
  return storyOf(moments, 0, key)
    .map((at) => moments[at].step)
    .filter((step) => step.actor)
    .map((step) => `${step.actor.card.species} ${step.kind}`)
}

test('a hungry monkey’s story names who took its food', () => {
  expect(storyAt('banana 2 | monkey 2 | elephant 9', 0)).toEqual(['elephant eat', 'monkey hungry'])
})

test('a hungry tiger’s story names the prey that fed and left', () => {
  expect(storyAt('grass 2, nut 1 | tiger 4 | buffalo 7, elephant 9', 0)).toEqual(['buffalo eat', 'tiger hunt-none'])
})
