import type { RulingId } from '../../game/clauses'
import { DEFAULT_OPTIONS, type Options } from '../../game/options'
import { say, type Text } from '../../text/text'

/** Words that may depend on the options. */
export type Wording = Text | ((options: Options) => Text)

export const worded = (wording: Wording, options: Options): Text =>
  typeof wording === 'function' ? wording(options) : wording

export interface Clause {
  title: Text
  /** The game's own rule, in our words and with the default options. To show it, use `clauseWords`. */
  text: Text
  /** What we decided where the source is silent, as far as no option words it. */
  ruled?: Partial<Record<RulingId, Wording>>
  textFor?: (options: Options) => Text
}

/** Rulings that are told in one paragraph. */
export function jointly(ids: RulingId[], english: string, chinese: string): Clause['ruled'] {
  const text = say(english, chinese)
  return Object.fromEntries(ids.map((id) => [id, text]))
}

/** The words of a clause that the options change. */
export const varying = (textFor: (options: Options) => Text) => ({ textFor, text: textFor(DEFAULT_OPTIONS) })
