import { expect, test } from 'vitest'
import { OPTION_NAMES, OPTION_VALUES } from '@shared/game/options'
import { narrate } from '@shared/words/narration'
import { outcomesOf } from './outcomes'
import { STANDARD } from './position'
import { mixedHouses, SOUR } from './testing/houses'

test.each(OPTION_NAMES)('each outcome of %s tells something that the others do not, in any store', (option) => {
  for (const house of [STANDARD, SOUR, ...mixedHouses(12)]) {
    const outcomes = outcomesOf(option, house)
    const told = outcomes.map(({ moments, players }) => moments.map(({ step }) => narrate(step, players).en).join(' '))
    expect(outcomes.map(({ options }) => options[option])).toEqual(OPTION_VALUES[option])
    expect(told).not.toContain('')
    expect(new Set(told).size).toBe(told.length)
  }
})
