import { expect, test } from 'vitest'
import { svgOf } from '../../art/svg'
import { unnamedPlayers } from '../../../game/seats'
import { leftId } from '..'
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

test('a hunt lights both animals, names their fates and shows the gain', () => {
  const [, moment] = firstOf('hunt')
  const [tiger, prey] = [moment.step.actor.card.key, leftId(moment.step.targets[0].card.key)]
  const scene = sceneAt(moment, { language: 'zh-TW' })
  expect(scene.map(({ id }) => id)).toEqual(expect.arrayContaining([`actor:${tiger}`, `target:${prey}`]))
  expect(wordsOn(scene, `stamp:${tiger}`)).toEqual(['吃飽了'])
  expect(wordsOn(scene, `stamp:${prey}`)).toEqual(['被吃掉'])
  expect(wordsOn(scene, `gain:${tiger}`)).toEqual([`+${moment.step.gain.points}`])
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

test('the SVG of a table names no animal that the viewer cannot see', () => {
  const animalsSeenBy = (viewer) => {
    const texts = allWordsOn(sceneAt(firstOf('draw', viewer)[1]))
    return texts.filter((text) => /^(Elephant|Buffalo|Monkey|Warthog|Tiger|Vulture|Bat|Snake|Cub)$/.test(text)).length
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
