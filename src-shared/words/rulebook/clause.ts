import type { RulingId } from '../../game/clauses'
import { DEFAULT_OPTIONS, type OptionName, type Options } from '../../game/options'
import { say, type Text } from '../../text/text'

export interface Clause {
  title: Text
  /** The game's own rule, in our words and with the default options. To show it, use `clauseWords`. */
  text: Text
  /** What we decided where the source is silent. */
  ruled?: Partial<Record<RulingId, Text>>
  /** The option that can change this clause. */
  option?: OptionName
  textFor?: (options: Options) => Text
}

/** Rulings that are told in one paragraph. */
export function jointly(ids: RulingId[], english: string, chinese: string): Clause['ruled'] {
  const text = say(english, chinese)
  return Object.fromEntries(ids.map((id) => [id, text]))
}

/** The words of a clause that an option changes. */
export const changedBy = (option: OptionName, textFor: (options: Options) => Text) => ({
  option,
  textFor,
  text: textFor(DEFAULT_OPTIONS),
})
