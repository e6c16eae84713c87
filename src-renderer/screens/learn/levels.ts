import type { Mastery } from '@shared/api/learn'
import { say, type Text } from '@shared/text/text'

export const LEVEL_WORDS: Readonly<Record<Mastery['level'], Text>> = {
  new: say('Not tried yet', '還沒練過'),
  learning: say('On the way', '練習中'),
  weak: say('Needs practice', '要再加強'),
  mastered: say('Mastered', '已精通'),
}
