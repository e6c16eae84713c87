import { expect, test } from 'vitest'
import { CLAUSE_IDS } from '@shared/game/clauses'
import { timelineOf } from '../replay/timeline'
import { playSample, SAMPLES } from './samples'

const momentsOf = (sample) => timelineOf(playSample(sample), 'all').moments

test('between them, the samples cite every clause', () => {
  const cited = new Set(SAMPLES.flatMap(momentsOf).flatMap(({ step }) => step.rules))
  expect(CLAUSE_IDS.filter((clause) => !cited.has(clause))).toEqual([])
})

test.each(SAMPLES)('the stars of $id are in the thick of it within two rounds', (sample) => {
  const deeds = momentsOf(sample).filter(
    ({ step, frame }) => frame.round <= 2 && (step.gain || /^(bat|snake)$/.test(step.kind)),
  )
  const cast = deeds.flatMap(({ step }) => [step.actor, ...(step.targets ?? [])].map((animal) => animal.card.species))
  expect(sample.stars.filter((star) => !cast.includes(star))).toEqual([])
})
