import type { OptionName, Options } from '../../game/options'
import { changedOptions, optionWords } from '../rulebook/options'
import { sentences, type Text } from '../../text/text'

/** What the presenter is given for one scene. It names no number of a card, so that it holds for any box. */
export interface Cue {
  title: Text
  /** The time that it should take. The guided round takes as long as the table needs. */
  seconds?: number
  /** Written to be read aloud as it stands. */
  words: Text
  /** What newcomers get wrong here. */
  mistake: Text
}

/** Words that hold for any value, followed by those of these options that the store has changed. */
export const amended = (words: Text, options: Options, ...names: OptionName[]): Text =>
  sentences(
    words,
    ...changedOptions(options)
      .filter((name) => names.includes(name))
      .map((name) => optionWords(name, options[name])),
  )
