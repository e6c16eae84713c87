import type { Fate } from '../../game/frame'
import { say, type Text } from '../../text/text'

export const TABLE_WORDS = {
  table: say('The table', '桌面'),
  up: say('face up', '明牌'),
  down: say('face down', '暗牌'),
  pair: say('pair', '成對'),
  queue: say('Feeding queue', '覓食順序'),
  strongestFirst: say('Strongest eats first', '最強壯的先吃'),
  tie: say('Same strength', '一樣強壯'),
  fromLeader: say('Count from the leader', '從領袖開始數'),
  pairsInTie: say('A pair has its own place', '成對的另有順序'),
  firstToEat: say('First to eat', '最先吃到'),
  next: say('next', '下一個'),
  nobodyNext: say('Nobody is next', '沒有動物在排隊了'),
  safe: say('safe', '安全'),
  done: say('done', '結束'),
  noFood: say('No food', '沒得吃'),
  noEffect: say('No effect', '沒有作用'),
  passes: say('Passes', '放棄'),
  winner: say('Winner', '獲勝'),
}

export const FATE_WORDS: Readonly<Record<Exclude<Fate, 'waiting'>, Text>> = {
  fed: say('fed', '吃飽了'),
  hungry: say('hungry', '餓肚子'),
  scared: say('scared', '嚇跑了'),
  eaten: say('eaten', '被吃掉'),
}
