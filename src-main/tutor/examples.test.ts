import { CLAUSE_IDS } from '@shared/game/clauses'
import { describe, expect, it } from 'vitest'
import { exampleOf } from './examples'
import { position, STANDARD } from './position'
import { playScene } from './scene'
import { DOUBLED, mixedHouses, OTHER_OPTIONS, SHORT_AND_SOUR, TOPSY_TURVY } from './testing/houses'

describe.each(Object.entries({ STANDARD, DOUBLED, TOPSY_TURVY, OTHER_OPTIONS, SHORT_AND_SOUR, ...mixedHouses(6) }))(
  'with %s',
  (_, house) => {
    it.each(CLAUSE_IDS)('the engine cites %s in its example, which is short', (clause) => {
      const { moments, point, options } = exampleOf(clause, house)
      expect(options).toEqual({ ...house.options, rounds: 9 })
      expect(moments[point].step.rules).toContain(clause)
      expect(moments.length).toBeLessThanOrEqual(10)
    })
  },
)

describe('a store’s own box', () => {
  it('is shown where the same things happen', () => {
    const { moments, point, notice, standIns } = exampleOf('tiger.hunt', DOUBLED)
    expect(moments[point].step).toMatchObject({ actor: { strength: 16 }, gain: { points: 6 } })
    expect({ notice, standIns }).toEqual({ notice: undefined, standIns: false })
  })

  it('gives way to the stand-ins, with a notice, where the point is lost', () => {
    const { moments, point, notice, standIns } = exampleOf('tiger.hunt', TOPSY_TURVY)
    expect(moments[point].step).toMatchObject({ kind: 'hunt', actor: { strength: 8 } })
    expect(standIns).toBe(true)
    expect(notice?.en).toContain('stand-in')
  })

  it('shows the vulture striking at the store’s bait', () => {
    const { moments, point, notice } = exampleOf('vulture.strike', OTHER_OPTIONS)
    expect(moments[point].step.plants).toMatchObject([{ quality: 'withered' }])
    expect(notice).toBeUndefined()
  })

  it('says so where a scene cannot follow the options', () => {
    const scene = playScene(position('grass 5 harvest', ['vulture', 'buffalo 4']), OTHER_OPTIONS)
    expect(scene.moments.map(({ step }) => step.kind)).toContain('strike')
    expect(scene.notice?.en).toContain('rule options')
  })
})

it('breaks a tie on points by food cards in the example of the winner', () => {
  const { moments, point } = exampleOf('end.winner')
  expect(moments[point].step).toMatchObject({ winners: [0], byFoodCards: true })
  expect(moments[point].frame.winners).toEqual([0])
})

it('keeps face-down cards hidden until they are turned', () => {
  const { moments, point } = exampleOf('play.reveal')
  expect(moments[point - 1].frame.seats.map((seat) => seat.down?.card)).toMatchObject([
    { hidden: true },
    { hidden: true },
  ])
})
