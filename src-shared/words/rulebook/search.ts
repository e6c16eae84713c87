import MiniSearch from 'minisearch'
import { DEFAULT_OPTIONS } from '../../game/options'
import { CLAUSE_IDS, type ClauseId } from '../../game/clauses'
import type { Text } from '../../text/text'
import { fold } from '../../text/typing'
import { OTHER_NAMES, withStandardNames } from '../card-tokens'
import { CARD_PAGE_IDS, CARD_PAGES, type CardPageId } from './card-pages'
import { ASKED_WITH, IDEAS } from './everyday-words'
import { asidesOn, RULEBOOK } from './index'
import { OPTION_WORDS } from './options'

export type Found = { clause: ClauseId } | { card: CardPageId }

export const MAX_QUERY = 100

const HAN = /\p{Script=Han}/u
const FILLERS =
  /\b(a|an|and|any|are|at|be|by|can|cards?|could|do|does|for|happens?|how|i|if|in|is|it|its|may|me|my|of|on|or|rules?|s|t|that|the|there|to|we|what|where|which|who|why|with|you|your)\b|怎麼辦|怎麼|什麼|如何|可不可以|可以|能不能|請問|規則|時候|[的了嗎呢啊吧我你會要是卡牌]/g

const IDEAS_OF = new Map<string, string[]>()
for (const [idea, ways] of [...Object.entries(OTHER_NAMES), ...Object.entries(IDEAS)]) {
  if (idea === 'normal') continue
  for (const way of [idea, ...ways.split(' ')].map((way) => way.replaceAll('_', ' ')))
    IDEAS_OF.set(way, [...(IDEAS_OF.get(way) ?? []), idea])
}
const anyOf = (chinese: boolean): string =>
  [...IDEAS_OF.keys()]
    .filter((way) => HAN.test(way) === chinese)
    .sort((a, b) => b.length - a.length)
    .join('|')
const WAY = new RegExp(`(${anyOf(true)})|(?<![a-z\\d])(${anyOf(false)})(?:e?s|e?d|p?ing|ped)?(?![a-z\\d])`, 'g')

/** The ideas in a text, whatever its language, and then its other words. Chinese is cut into every two characters. */
function termsOf(text: string): string[] {
  const ideas: string[] = []
  const rest = fold(text).replace(WAY, (_, chinese?: string, english?: string) => {
    ideas.push(...(IDEAS_OF.get(chinese ?? english ?? '') ?? []))
    return ' '
  })
  const words = [...rest.replace(FILLERS, ' ').matchAll(/[a-z\d]+|(?=(\p{Script=Han}{2}))/gu)]
  return [...new Set([...ideas, ...words.map(([word, pair]) => pair ?? word)])]
}

const both = (...texts: Text[]): string => texts.flatMap((text) => Object.values(text)).join(' ')

let index: MiniSearch | undefined
function makeIndex(): MiniSearch {
  const made = new MiniSearch({
    fields: ['about', 'also', 'title', 'text'],
    tokenize: (text, field) => (field === 'about' || field === 'also' ? (text.match(/\w+/g) ?? []) : termsOf(text)),
  })
  for (const id of CLAUSE_IDS) {
    const { title, text } = RULEBOOK[id]
    const asides = asidesOn(id, DEFAULT_OPTIONS)
    const [about, also] = ASKED_WITH[id].split('|')
    const readings = asides.flatMap(({ text, option }) =>
      option ? Object.values<Text>(OPTION_WORDS[option].values) : [text],
    )
    const options = asides.some(({ option }) => option) ? 'option variant 選項 變體' : ''
    made.add({ id, about, also, title: both(title), text: `${both(text, ...readings)} ${options}` })
  }
  return made
}

/** A question that names a tiger and a monkey is about the tiger. */
const ACTORS = new Set(['tiger', 'vulture', 'bat', 'snake', 'cub', 'warthog', 'pair', 'harvest'])

/** A clause is unlikely for each `!` idea that the question lacks. With them all, the more particular clause leads. */
function likelihood(id: ClauseId, asked: readonly string[]): number {
  const needed = ASKED_WITH[id].match(/[\w/]+(?=!)/g) ?? []
  const met = needed.filter((ideas) => ideas.split('/').some((idea) => asked.includes(idea))).length
  return met < needed.length ? 0.5 ** (needed.length - met) : 1.2 ** (met - 1)
}

/** The pages for a question in either language, the best first. A card's own page leads when only its name is typed. */
export function searchRulebook(query: string): Found[] {
  const typed = withStandardNames(fold(query.slice(0, MAX_QUERY)))
  const asked = termsOf(typed)
  const isUnfinished = (term: string) => term === asked.at(-1) && term.length > 2 && !IDEAS_OF.has(term)
  const isTitle = ({ title }: { title: Text }) => Object.values(title).some((words) => fold(words) === typed)
  const hits = (index ??= makeIndex()).search(typed, {
    tokenize: termsOf,
    prefix: isUnfinished,
    boost: { about: 2.5, also: 2, title: 0.4, text: 0.3 },
    bm25: { k: 1.2, b: 0.1, d: 0.5 },
    boostTerm: (term) => (ACTORS.has(term) ? 2.5 : 1),
    boostDocument: (id: ClauseId) => likelihood(id, asked),
  })
  const clauses = new Set([
    ...CLAUSE_IDS.filter((id) => id === typed || isTitle(RULEBOOK[id])),
    ...hits.filter(({ score }) => score > hits[0].score / 12).map(({ id }) => id as ClauseId),
  ])
  const cards = CARD_PAGE_IDS.filter((card) =>
    asked.some((term) => term === card || (isUnfinished(term) && card.startsWith(term))),
  )
  const isName = (card: CardPageId) =>
    isTitle(CARD_PAGES[card]) || IDEAS_OF.get(typed)?.includes(card) || card.startsWith(typed)
  return [
    ...cards.filter(isName).map((card) => ({ card })),
    ...[...clauses].map((clause) => ({ clause })),
    ...cards.filter((card) => !isName(card)).map((card) => ({ card })),
  ]
}
