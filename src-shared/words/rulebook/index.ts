import { CLAUSE_IDS, type ClauseId, type RulingId } from '../../game/clauses'
import type { Options } from '../../game/options'
import type { Step } from '../../game/steps'
import { say, type Text } from '../../text/text'
import type { Clause } from './clause'
import { FEEDING_CLAUSES } from './feeding'
import { optionWords } from './options'
import { ORDER_CLAUSES } from './order'
import { ROUND_CLAUSES } from './rounds'

const CLAUSES: Record<ClauseId, Clause> = { ...ROUND_CLAUSES, ...ORDER_CLAUSES, ...FEEDING_CLAUSES }

function paragraphsOf({ ruled = {} }: Clause, isWanted: (id: RulingId) => boolean = () => true): Text[] {
  return [...new Set(Object.entries(ruled).flatMap(([id, text]) => (isWanted(id as RulingId) ? text : [])))]
}

/** Each clause, with the paragraphs of its `rulings` if it has any. */
export const RULEBOOK = Object.fromEntries(
  CLAUSE_IDS.map((id) => [id, { ...CLAUSES[id], rulings: CLAUSES[id].ruled && paragraphsOf(CLAUSES[id]) }]),
) as Readonly<Record<ClauseId, Clause & { rulings?: Text[] }>>

/** The rulings that these steps cite, as the book words them. */
export function rulingsIn(steps: readonly Step[], options: Options): { clause: ClauseId; text: Text }[] {
  // Each diet has its own words for a lone withered card.
  const isCited = (id: RulingId, clause: ClauseId) =>
    steps.some(({ rules, rulings }) => rulings?.includes(id) && (id !== 'lone-withered' || rules.includes(clause)))
  const cited = CLAUSE_IDS.flatMap((clause) =>
    paragraphsOf(CLAUSES[clause], (id) => isCited(id, clause)).map((text) => ({ clause, text })),
  )
  // The book gives this ruling as an option.
  if (!isCited('snake-skips-pairs', 'snake.scare')) return cited
  return [{ clause: 'snake.scare', text: optionWords('snakeAtPair', options.snakeAtPair) }, ...cited]
}

/** A clause as it is played with these options. */
export const clauseWords = (id: ClauseId, options: Options): Text =>
  RULEBOOK[id].textFor?.(options) ?? RULEBOOK[id].text

export interface Section {
  title: Text
  clauses: ClauseId[]
}

const OPENINGS: [first: ClauseId, title: Text][] = [
  ['setup.hands', say('Setting up', '遊戲準備')],
  ['play.two-cards', say('Playing cards', '出牌')],
  ['pair.form', say('Pairs, bats and the snake', '成對、蝙蝠與蛇')],
  ['feed.order', say('The feeding queue', '覓食順序')],
  ['elephant.eat', say('Who eats what', '誰吃什麼')],
  ['vulture.strike', say('The vulture', '禿鷹')],
  ['round.forage', say('Ending a round', '回合結束')],
  ['end.decks', say('Ending the game', '遊戲結束')],
]

/** The book in reading order. A section runs until the next one opens. */
export const SECTIONS: readonly Section[] = OPENINGS.map(([first, title], i) => {
  const next = OPENINGS.at(i + 1)
  return { title, clauses: CLAUSE_IDS.slice(CLAUSE_IDS.indexOf(first), next && CLAUSE_IDS.indexOf(next[0])) }
})

export const RULING_MARK = say('Our ruling', '我們的裁定')

export const STAND_IN_NOTICE = say(
  'The numbers on these cards are our stand-ins. The printed cards may differ.',
  '卡片上的數字是我們暫定的，可能和實體卡不同。',
)

export { SOURCE_CREDIT } from './credit'
