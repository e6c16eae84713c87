import { expect, test } from 'vitest'
import { STAND_INS } from '../../game/card-set'
import { DEFAULT_OPTIONS } from '../../game/options'
import { RULEBOOK, STAND_IN_NOTICE } from '../../words/rulebook'
import { setupOf } from '../../settings/store-setup'
import { LANGUAGES } from '../../text/text'
import { PAPERS } from '.'
import { cribSheet } from './crib-sheet'
import { playerAid } from './player-aid'
import { optionWords } from '../../words/rulebook/options'

const OURS = setupOf({ version: 1 })
const THEIRS = { ...OURS, cards: { ...STAND_INS, tiger: { strength: [13, 5, 9] } } }

test.each(PAPERS)('$id says that it shows stand-ins only when it does', ({ make }) => {
  for (const language of LANGUAGES) {
    expect(make(OURS, language)).toContain(STAND_IN_NOTICE[language])
    expect(make(THEIRS, language)).not.toContain(STAND_IN_NOTICE[language])
    expect(make(OURS, language)).not.toMatch(/undefined|\[object/)
  }
})

test('the player aid has the rulebook’s words, and the store’s numbers and options', () => {
  const aid = playerAid({ ...THEIRS, options: { ...DEFAULT_OPTIONS, vultureBait: 'withered' } }, 'en')
  expect(aid).toContain(RULEBOOK['tiger.hunt'].text.en)
  expect(aid).toContain('5 9 13')
  expect(aid).toContain('reach for a withered card')
  expect(aid).not.toContain('for a harvest card')
})

test('the crib sheet follows the staff’s script, whose words stay text', () => {
  const crib = cribSheet(
    { ...OURS, script: { skipped: ['snake'], notes: { bat: { en: '<img src=x> & "co"' } } } },
    'en',
  )
  expect(crib).toContain('&#60;img src=x&#62; &#38; &#34;co&#34;')
  expect(crib).not.toContain('<img')
  expect(cribSheet(OURS, 'en')).toContain('The snake scares the strongest animal away')
  expect(crib).not.toContain('The snake scares the strongest animal away')
})

test('the crib sheet gives a confirmed ruling as the store’s, but only while it is played that way', () => {
  const ruling = optionWords('takingFood', 'compulsory').en
  const headingOver = (confirmed: string) => {
    const crib = cribSheet({ ...OURS, confirmedOptions: { takingFood: confirmed } }, 'en')
    return crib.slice(0, crib.lastIndexOf(ruling)).split('<h2>').at(-1)
  }
  expect(headingOver('compulsory')).toMatch(/^This store’s rulebook/)
  expect(headingOver('optional')).toMatch(/^Our rulings/)
})
