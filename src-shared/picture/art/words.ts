import type { Fate } from '../../game/frame'
import { say, type Text } from '../../text/text'

export const TABLE_WORDS = {
  table: say('The table', '桌面'),
  up: say('face up', '明牌'),
  down: say('face down', '暗牌'),
  food: say('food', '食物'),
  pair: say('pair', '成對'),
  queue: say('Feeding queue', '覓食順序'),
  winner: say('Winner', '獲勝'),
}

export const FATE_WORDS: Readonly<Record<Exclude<Fate, 'waiting'>, Text>> = {
  fed: say('fed', '吃飽了'),
  hungry: say('hungry', '餓肚子'),
  scared: say('scared off', '嚇跑了'),
  eaten: say('eaten', '被吃掉'),
}
