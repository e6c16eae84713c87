import { CLAUSE_IDS, type ClauseId, type RulingId } from '../../game/clauses'
import { DEFAULT_OPTIONS, OPTION_NAMES, type OptionName, type Options } from '../../game/options'
import { say, type Text } from '../../text/text'
import { worded, type Clause } from './clause'
import { FEEDING_CLAUSES } from './feeding'
import { changedOptions, OPTION_WORDS, optionWords } from './options'
import { ORDER_CLAUSES } from './order'
import { ROUND_CLAUSES } from './rounds'

export const RULEBOOK: Readonly<Record<ClauseId, Clause>> = { ...ROUND_CLAUSES, ...ORDER_CLAUSES, ...FEEDING_CLAUSES }

export const RULING_MARK = say('Our ruling', '我們的裁定')
export const OPTION_MARK = say('Option', '選項')

/** A paragraph under a clause: a ruling, or what an option is set to. */
export interface Aside {
  clause: ClauseId
  text: Text
  /** It is our ruling only until an option says otherwise. */
  mark: Text
  /** The option that can change it. */
  option?: OptionName
}

type IsWanted = (id: RulingId | undefined) => boolean

/** What the book says under a clause, with these options. */
export function asidesOn(clause: ClauseId, options: Options, isWanted: IsWanted = () => true): Aside[] {
  const chosen = OPTION_NAMES.flatMap((option): Aside[] => {
    const { clauses, ruling } = OPTION_WORDS[option]
    const mark = ruling && options[option] === DEFAULT_OPTIONS[option] ? RULING_MARK : OPTION_MARK
    const text = optionWords(option, options[option])
    return clauses.includes(clause) && isWanted(ruling) ? [{ clause, text, mark, option }] : []
  })
  const ruled = Object.entries(RULEBOOK[clause].ruled ?? {}).flatMap(([id, words]) =>
    isWanted(id as RulingId) ? [words] : [],
  )
  return [
    ...chosen,
    ...[...new Set(ruled)].map((words) => ({ clause, text: worded(words, options), mark: RULING_MARK })),
  ]
}

/** A clause as it is played with these options. */
export const clauseWords = (id: ClauseId, options: Options): Text =>
  RULEBOOK[id].textFor?.(options) ?? RULEBOOK[id].text

/** The changed options that belong under a clause, and that no clause's own words reflect. */
export function amendmentsTo(id: ClauseId, options: Options): Text[] {
  const isReflected = (name: OptionName) =>
    CLAUSE_IDS.some(
      (any) => clauseWords(any, options).en !== clauseWords(any, { ...options, [name]: DEFAULT_OPTIONS[name] }).en,
    )
  return changedOptions(options)
    .filter((name) => OPTION_WORDS[name].clauses[0] === id && !isReflected(name))
    .map((name) => optionWords(name, options[name]))
}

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

export const STAND_IN_NOTICE = say(
  'The numbers on these cards are our stand-ins. The printed cards may differ.',
  '卡片上的數字是我們暫定的，可能和實體卡不同。',
)

export { SOURCE_CREDIT } from './credit'
