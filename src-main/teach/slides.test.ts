import { describe, expect, test } from 'vitest'
import { DEFAULT_OPTIONS, OPTION_NAMES, OPTION_VALUES } from '@shared/game/options'
import { playerAid } from '@shared/picture/paper/player-aid'
import { setupOf } from '@shared/settings/store-setup'
import { LANGUAGES } from '@shared/text/text'
import { PLANTS_NEEDED } from '@shared/game/seats'
import { TIE_WORDS, turnOrder } from '@shared/words/teach/player-aid'
import { CHAPTERS, SCENE_IDS, scenesFor, type SceneId } from '@shared/words/teach/scene-ids'
import { cuesOf, ourCues, secondsOf } from '@shared/words/teach/script'
import type { Slide } from '@shared/words/teach/talk'
import { STANDARD } from '../tutor/position'
import { DOUBLED, mixedHouses, OTHER_OPTIONS, SHORT_AND_SOUR, TOPSY_TURVY } from '../tutor/testing/houses'
import { slidesOf } from './slides'

const CUES = ourCues(DEFAULT_OPTIONS)
const tablesOf = (slides: Slide[], id: SceneId) =>
  slides.flatMap(({ scene, picture }) => (scene === id && picture.kind === 'table' ? [picture.scene] : []))
const stepsOf = (slides: Slide[], id: SceneId) =>
  tablesOf(slides, id).flatMap(({ moments }) => moments.map(({ step }) => step))

const POINTS = {
  play: ['play.two-cards', 'play.reveal'],
  feed: ['feed.order'],
  'next-round': ['round.cleanup', 'plants.refill'],
  tiger: ['tiger.hunt'],
  'late-tiger': ['feed.leave'],
  pair: ['pair.form', 'pair.safe'],
  bat: ['bat.weaken'],
  snake: ['snake.scare'],
  cub: ['cub.eat'],
  warthog: ['warthog.eat'],
  vulture: ['vulture.strike'],
  ending: ['end.winner'],
}

describe.each([2, 3, 4, 5])('for %i players', (players) => {
  test('the teaches take five minutes and two', () => {
    const full = scenesFor('full', players)
    const chapters = CHAPTERS.map(({ scenes }) =>
      secondsOf(
        scenes.filter((id) => full.includes(id)),
        CUES,
      ),
    )
    expect(chapters).toEqual([30, 90, 60, 60, 60, 0])
    expect(secondsOf(scenesFor('short', players), CUES)).toBe(120)
  })

  test.each(Object.entries({ STANDARD, DOUBLED, TOPSY_TURVY, OTHER_OPTIONS, SHORT_AND_SOUR, ...mixedHouses(3) }))(
    'every scene makes its point with %s',
    (_, house) => {
      const slides = slidesOf('full', { house, players })
      const vulture = players === 2 ? { 'duel-vulture': ['vulture.two-players'] } : { scavenge: ['vulture.scavenge'] }
      for (const [id, clauses] of Object.entries({ ...POINTS, ...vulture })) {
        const cited = stepsOf(slides, id as SceneId).flatMap(({ rules }) => rules)
        expect(cited, id).toEqual(expect.arrayContaining(clauses))
      }
      for (const id of ['setup', 'play', 'feed', 'next-round', 'question', 'ending'] as const) {
        const [{ opening }] = tablesOf(slides, id)
        expect(opening.seats, id).toHaveLength(players)
      }
      const [{ opening }] = tablesOf(slides, 'setup')
      expect(opening.plants.filter(({ quality }) => quality !== 'harvest')).toHaveLength(PLANTS_NEEDED[players])
      expect(stepsOf(slides, 'feed').map(({ kind }) => kind)).toContain('hungry')
      expect(stepsOf(slides, 'next-round').at(-1)).toMatchObject({ kind: 'refill', complete: true })
      expect(stepsOf(slides, 'question').at(-1)).toMatchObject({ actor: { seat: 1, card: { species: 'monkey' } } })
      expect(slidesOf('short', { house, players }).at(-1)?.picture).toEqual({ kind: 'aid', players })
    },
  )

  test('the question does not give its answer away', () => {
    const [asked] = slidesOf('full', { house: STANDARD, players }).filter(({ scene }) => scene === 'question')
    expect(asked.picture).toMatchObject({ scene: { moments: [], opening: { queue: [] } } })
    expect(asked.answer?.en).toMatch(/tiger 6 eats Red’s monkey 5.*Yellow’s monkey 3 eats banana 4/)
  })
})

test('a scene uses the store’s cards where it can, and says so where it cannot', () => {
  const tiger = (house: typeof STANDARD) => tablesOf(slidesOf('full', { house, players: 3 }), 'tiger')[0]
  expect(tiger(DOUBLED).opening.seats[0].up?.card).toMatchObject({ strength: 16 })
  expect(tiger(DOUBLED).notice).toBeUndefined()
  expect(tiger(TOPSY_TURVY).opening.seats[0].up?.card).toMatchObject({ strength: 8 })
  expect(tiger(TOPSY_TURVY).notice?.en).toContain('stand-in')
})

test('unticked scenes are left out, but never the table screen', () => {
  const audience = { house: STANDARD, players: 4 }
  expect(slidesOf('full', audience, ['bat']).map(({ scene }) => scene)).not.toContain('bat')
  expect(slidesOf('full', audience, SCENE_IDS).map(({ picture }) => picture.kind)).toEqual(['aid'])
})

test('the staff’s words replace ours in their own language only, and blank ones do not', () => {
  const cues = cuesOf(DEFAULT_OPTIONS, { skipped: [], notes: { bat: { en: 'Flap!' }, cub: { en: ' ' } } })
  expect(cues.bat.words).toEqual({ en: 'Flap!', 'zh-TW': CUES.bat.words['zh-TW'] })
  expect(cues.cub).toEqual(CUES.cub)
})

test.each(OPTION_NAMES)('the script and the player aid tell of %s', (name) => {
  const options = { ...DEFAULT_OPTIONS, [name]: OPTION_VALUES[name][1] }
  const script = (cues, language) =>
    Object.values(cues).map(({ words, mistake }) => words[language] + mistake[language])
  for (const language of LANGUAGES) {
    expect(script(ourCues(options), language)).not.toEqual(script(CUES, language))
    const aid = (rules) => playerAid(setupOf({ options: rules }), language)
    expect(aid(options)).not.toEqual(aid(DEFAULT_OPTIONS))
  }
})

test('no table of the teach departs from the store’s options, and the guided round follows their order', () => {
  const slides = slidesOf('full', { house: OTHER_OPTIONS, players: 3 })
  expect(slides.filter(({ picture }) => picture.scene?.notice)).toEqual([])
  const guided = slidesOf('short', { house: OTHER_OPTIONS, players: 3 }).map(({ scene }) => scene)
  expect(guided.indexOf('first-bats')).toBe(guided.indexOf('first-snake') + 1)
})

test('the script follows the store’s options', () => {
  expect(ourCues(OTHER_OPTIONS.options).vulture.words.en).toContain('reach for a withered card')
})

test('the slide that says to eat from the biggest number down shows its cards in that order', () => {
  const { picture } = slidesOf('short', { house: STANDARD, players: 4 }).find(({ scene }) => scene === 'first-feed')
  expect(picture).toMatchObject({ animals: [10, 8, 7, 5].map((strength) => ({ strength })) })
})

test('the short teach, its guided round and the table screen say who feeds first in a tie', () => {
  const told = slidesOf('short', { house: STANDARD, players: 4 }).filter(({ points }) => points?.includes(TIE_WORDS))
  expect(told.map(({ scene }) => scene)).toEqual(['feed', 'first-feed'])
  for (const { scene } of told) expect(CUES[scene].words.en).toContain('clockwise from the leader')
  expect(turnOrder(DEFAULT_OPTIONS).find(({ brief }) => brief === TIE_WORDS).clauses[0]).toBe('tie.seat')
})
