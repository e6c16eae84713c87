import type { OptionName } from '../options'
import type { Text } from '../text'

export interface Clause {
  title: Text
  /** The game's own rule, in our words. */
  text: Text
  /** What we decided where the source is silent. */
  rulings?: Text[]
  /** The option that can change this clause. */
  option?: OptionName
}
