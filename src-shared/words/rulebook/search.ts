import { OTHER_NAMES } from '../card-tokens'
import { CLAUSE_IDS, type ClauseId } from '../../game/clauses'
import type { Text } from '../../text/text'
import { fold } from '../../text/typing'
import { CARD_PAGE_IDS, CARD_PAGES, type CardPageId } from './card-pages'
import { CARD_NICKNAMES, EVERYDAY_WORDS } from './everyday-words'
import { RULEBOOK } from '.'
import { OPTION_WORDS } from './options'

export type Found = { clause: ClauseId } | { card: CardPageId }

export const MAX_QUERY = 100

const HAN = /\p{Script=Han}+/gu
const FILLERS = new Set(
  'a an and are at be by can could do does for happen how i if in is it may me my of on or rule the there to what when where which who why with you your'.split(
    ' ',
  ),
)
const HAN_FILLERS = /怎麼辦|怎麼|什麼|如何|可不可以|可以|是不是|能不能|請問|規則|時候|[的了嗎呢啊吧我你會要是]/g

/** Every other name of a card, to the one that stands for it in both the book and the query. */
const CARD_NAMES = new Map(
  [...Object.entries(OTHER_NAMES), ...Object.entries(CARD_NICKNAMES)]
    .filter(([card]) => card !== 'normal')
    .flatMap(([card, names]) => names.split(' ').map((name) => [name, card] as const)),
)
const HAN_CARD_NAME = new RegExp(
  [...CARD_NAMES.keys()]
    .filter((name) => name.match(HAN))
    .sort((a, b) => b.length - a.length)
    .join('|'),
  'g',
)

const singular = (word: string): string => word.replace(/(?<=\w{2}[^s])s$/, '')
const stemOf = (word: string): string => word.replace(/(?<=\w{3})(ing|ed|e)$/, '')

/** Chinese has no spaces, so it is cut into every two characters in a row. */
const pairsOf = (run: string): string[] =>
  run.length < 2 ? [run] : [...run].slice(1).map((_, i) => run.slice(i, i + 2))

function termsOf(typed: string): string[] {
  const text = fold(typed)
    .replace(HAN_CARD_NAME, (name) => ` ${CARD_NAMES.get(name)} `)
    .replace(HAN_FILLERS, ' ')
  const words = (text.replace(/'s\b/g, '').match(/[a-z\d]+/g) ?? [])
    .filter((word) => !FILLERS.has(word) && !FILLERS.has(singular(word)))
    .map((word) => stemOf(CARD_NAMES.get(word) ?? CARD_NAMES.get(singular(word)) ?? singular(word)))
  return [...new Set([...words, ...(text.match(HAN) ?? []).flatMap(pairsOf)])]
}

interface Field {
  weight: number
  terms: string[]
}

const field = (weight: number, ...texts: (Text | string)[]): Field => ({
  weight,
  terms: termsOf(texts.flatMap((text) => (typeof text === 'string' ? text : Object.values(text))).join(' ')),
})

function clauseFields(id: ClauseId): Field[] {
  const { title, text, rulings = [], option } = RULEBOOK[id]
  const options = option ? ['option variant 選項 變體', ...Object.values(OPTION_WORDS[option].values)] : []
  return [field(3, title, id), field(3, EVERYDAY_WORDS[id]), field(1, text, ...rulings, ...options)]
}

const PAGES: { found: Found; fields: Field[] }[] = [
  ...CARD_PAGE_IDS.map((card) => ({ found: { card }, fields: [field(7, CARD_PAGES[card].title)] })),
  ...CLAUSE_IDS.map((clause) => ({ found: { clause }, fields: clauseFields(clause) })),
]

/** A whole word counts for more than the start of one that is still being typed. */
function fit(terms: readonly string[], term: string): number {
  if (terms.includes(term)) return 1
  const isPart = (other: string) => (term.match(HAN) ? other.includes(term) : /\D/.test(term) && other.startsWith(term))
  return terms.some(isPart) ? 0.3 : 0
}

/** The pages for a query in either language: those that have the most of its terms, the best first. */
export function searchRulebook(query: string): Found[] {
  const terms = termsOf(query.slice(0, MAX_QUERY))
  const rated = PAGES.map(({ found, fields }) => {
    const scores = terms.map((term) => fields.reduce((sum, { weight, terms }) => sum + weight * fit(terms, term), 0))
    return { found, hits: scores.filter(Boolean).length, score: scores.reduce((sum, score) => sum + score, 0) }
  })
  const most = Math.max(...rated.map(({ hits }) => hits))
  return rated
    .filter(({ hits }) => hits > most / 2)
    .sort((a, b) => b.hits - a.hits || b.score - a.score)
    .map(({ found }) => found)
}
