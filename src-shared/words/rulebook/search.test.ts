import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { CLAUSE_IDS } from '../../game/clauses'
import { LANGUAGES } from '../../text/text'
import { CARD_PAGE_IDS, CARD_PAGES } from './card-pages'
import { RULEBOOK } from '.'
import { searchRulebook } from './search'

const search = (query: string) => searchRulebook(query).flatMap((found) => Object.values(found))

describe('searching the rulebook', () => {
  it.each([
    ['draw', 'tie.seat'],
    ['Draws', 'end.winner'],
    ['draw cards', 'round.cleanup'],
    ['核桃', 'nut'],
    ['核桃', 'elephant.eat'],
    ['坚果', 'nut'],
    ['ＴＩＧＥＲ', 'tiger.hunt'],
    ['vult', 'vulture'],
    ['pigs', 'warthog.eat'],
    ['山豬', 'warthog'],
    ['baby', 'cub.escort'],
    ['who goes first?', 'setup.leader'],
    ['can a tiger eat my own monkey', 'tiger.hunt'],
    ['two snakes', 'snake.once'],
    ['how many rounds', 'end.decks'],
    ['how do I win', 'end.winner'],
    ['老虎可以吃自己的猴子嗎', 'tiger.hunt'],
    ['平手怎麼辦', 'tie.seat'],
    ['同分', 'end.winner'],
    ['同點', 'end.winner'],
    ['積分', 'end.winner'],
    ['won', 'end.winner'],
    ['lose', 'end.winner'],
    ['兩條蛇', 'snake.once'],
    ['誰先吃', 'feed.order'],
    ['怎麼贏', 'end.winner'],
    ['蓋牌', 'play.two-cards'],
    ['bat 成對', 'pair.safe'],
    ['vulture.two-players', 'vulture.two-players'],
  ])('%s finds %s among the first three', (query, page) => {
    expect(search(query).slice(0, 3)).toContain(page)
  })

  // Model-written and model-labelled: the right clauses, the question in English, and in Chinese.
  // The held-out floors are what was measured, short of the target: see docs/performance.md. Never tune on that file.
  it.each([
    ['tuned-on', 0.85, 0.97],
    ['held-out', 0.78, 0.92],
  ])('answers the %s questions of customers', (name, first, firstThree) => {
    const places = readFileSync(new URL(`fixtures/questions-${name}.tsv`, import.meta.url), 'utf8')
      .trim()
      .split('\n')
      .map((line) => line.split('\t'))
      .flatMap(([right, ...asked]) =>
        asked.map((query) => search(query).findIndex((id) => right.split(' ').includes(id))),
      )
    const within = (count) => places.filter((place) => place >= 0 && place < count).length / places.length
    expect(within(1)).toBeGreaterThanOrEqual(first)
    expect(within(3)).toBeGreaterThanOrEqual(firstThree)
  })

  it.each(LANGUAGES)('finds every page by its own title in %s', (language) => {
    for (const id of CLAUSE_IDS) expect(search(RULEBOOK[id].title[language]).slice(0, 3)).toContain(id)
    for (const id of CARD_PAGE_IDS) expect(search(CARD_PAGES[id].title[language]).slice(0, 3)).toContain(id)
  })

  it.each(['', '   ', 'xylophone', '鋼琴', '(.*', 'z'.repeat(100_000)])('finds nothing for query %#', (query) => {
    expect(search(query)).toEqual([])
  })
})
