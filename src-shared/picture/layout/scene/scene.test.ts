import { expect, test } from 'vitest'
import { svgOf } from '../../art/svg'
import { unnamedPlayers } from '../../../game/seats'
import { sceneOf } from '.'
import { layoutOf, STANDARD_SIZE } from '..'
import { firstOf, momentsOf, sceneAt } from '../testing/games'

const textsOf = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map((match) => match[1])
const allWordsOn = (scene) => scene.flatMap(({ art }) => textsOf(svgOf(art.draw())))
const wordsOn = (scene, id) => textsOf(svgOf(scene.find((piece) => piece.id === id).art.draw()))

test('ids are unique in a scene, and art with one key always draws the same', () => {
  const drawn = new Map()
  for (const moment of momentsOf(5, 3, 1).slice(0, 60)) {
    const scene = sceneAt(moment, { language: moment.frame.round % 2 ? 'en' : 'zh-TW' })
    expect(new Set(scene.map(({ id }) => id)).size).toBe(scene.length)
    for (const { art } of scene.slice(1)) {
      const svg = svgOf(art.draw())
      expect(svg).not.toMatch(/NaN|undefined|Infinity/)
      expect(drawn.get(art.key) ?? svg).toBe(svg)
      drawn.set(art.key, svg)
    }
  }
})

test('a weakened animal shows both strengths', () => {
  const [, moment] = firstOf('bat')
  const { card } = moment.step.targets[0]
  const strengths = [card.strength, card.strength - 2].map((value) => String(value).replace('-', '−'))
  expect(wordsOn(sceneAt(moment), card.key)).toEqual(expect.arrayContaining(strengths))
})

test('a hunt puts both animals on the stage, says whose they are and shows the gain', () => {
  const [, moment] = firstOf('hunt')
  const { actor, targets, gain } = moment.step
  const [tiger, prey] = [actor.card.key, targets[0].card.key]
  const scene = sceneAt(moment, { language: 'zh-TW' })
  const names = ['紅方', '黃方', '綠方', '藍方']
  expect(scene.map(({ id }) => id)).toEqual(expect.arrayContaining([`actor:${tiger}`, `target:${prey}`]))
  expect(wordsOn(scene, `owner:${tiger}`)).toEqual([names[actor.seat]])
  expect(wordsOn(scene, `owner:${prey}`)).toEqual([names[targets[0].seat]])
  expect(wordsOn(scene, `gain:${prey}`)).toEqual([`+${gain.points}`])
})

test('a tie is counted from the leader, and numbers the tied animals', () => {
  const [, moment] = firstOf('tie')
  const { frame, step } = moment
  const scene = sceneAt({ step, frame })
  expect(step.targets.map(({ card }) => wordsOn(scene, `tag:${card.key}`)[0])).toEqual(
    step.targets.map((_, i) => `${i + 1}`),
  )
  const fromLeader = (step.targets[0].seat - frame.leader + 4) % 4
  expect(wordsOn(scene, `tie:${fromLeader} ${step.targets[0].card.key}`)[0]).toMatch(/^1/)
})

test('only the seat that is asked has empty places', () => {
  const [, { frame, step }] = firstOf('draw', 2)
  const slots = (options) =>
    sceneOf({ frame, players: unnamedPlayers(4), language: 'en' }, layoutOf(frame, STANDARD_SIZE, options))
      .map(({ id }) => id)
      .filter((id) => id.startsWith('slot:'))
  expect(slots({ focusSeat: 2 })).toEqual(['slot:2 up', 'slot:2 down'])
  expect([slots({ focusSeat: 2, step }), slots({})]).toEqual([[], []])
})

test('a table with no leader yet has no leader card', () => {
  const [, moment] = firstOf('refill')
  const hasCard = (leader) =>
    sceneAt({ ...moment, frame: { ...moment.frame, leader } }).some(({ id }) => id === 'token:leader')
  expect([hasCard(0), hasCard(-1)]).toEqual([true, false])
})

test('markings of cards that are not on the table are left out', () => {
  const [, moment] = firstOf('reveal')
  const [{ key }] = moment.frame.plants
  const shapes = [{ from: 'gone' }, { from: key, to: 'gone' }, { from: key }, { from: key }]
  const marked = sceneAt(moment, { pickable: ['gone'], badges: { gone: { tone: 'wrong' } }, shapes })
  const plain = new Set(sceneAt(moment).map(({ id }) => id))
  expect(marked.map(({ id }) => id).filter((id) => !plain.has(id))).toEqual([`ring:${key}`])
})

test('a table draws no animal that the viewer cannot see', () => {
  const animalsSeenBy = (viewer) => {
    return sceneAt(firstOf('draw', viewer)[1]).filter(({ art }) => art.key.includes('species')).length
  }
  expect(['all', 2, 'public'].map(animalsSeenBy)).toEqual([24, 6, 0])
})

test('a name stays text in the SVG, and a long one is cut short', () => {
  const names = ['<b>&"\u0000', '王'.repeat(500), '🐘'.repeat(40), '小明']
  const players = unnamedPlayers(4).map((player, seat) => ({ ...player, name: names[seat] }))
  expect(allWordsOn(sceneAt(firstOf('reveal')[1], { players }))).toEqual(
    expect.arrayContaining([
      '&#60;b&#62;&#38;&#34; ',
      expect.stringMatching(/^王{4,12}…$/),
      expect.stringMatching(/^(🐘){4,12}…$/u),
      '小明',
    ]),
  )
})
