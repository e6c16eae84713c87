import type { PlantKind, Species } from '@shared/game/cards'
import type { ClauseId } from '@shared/game/clauses'
import { say, type Text } from '@shared/text/text'

export interface CommonQuestion {
  /** The clause whose text and example answer it. */
  clause: ClauseId
  picture: Species | PlantKind
  asks: Text
}

const question = (clause: ClauseId, picture: Species | PlantKind, en: string, zh: string): CommonQuestion => ({
  clause,
  picture,
  asks: say(en, zh),
})

export const COMMON_QUESTIONS: readonly CommonQuestion[] = [
  question('feed.order', 'buffalo', 'Who eats first?', '誰先吃？'),
  question('tie.seat', 'monkey', 'Same number: who gets the banana?', '數字一樣，香蕉歸誰？'),
  question('elephant.fallback', 'elephant', 'What if its own food has run out?', '愛吃的沒了，可以吃別的嗎？'),
  question('harvest.first', 'banana', 'Must I take the harvest card?', '一定要拿豐收卡嗎？'),
  question('tiger.hunt', 'tiger', 'Whom does the tiger eat?', '老虎會吃掉誰？'),
  question('feed.leave', 'tiger', 'Can a tiger eat an animal that has fed?', '吃飽的動物還會被老虎吃嗎？'),
  question('pair.form', 'buffalo', 'How strong is a pair?', '成對的動物算多強？'),
  question('pair.safe', 'monkey', 'Can anything hurt a pair?', '成對的動物會被攻擊嗎？'),
  question('tie.pair', 'grass', 'A pair ties with a single: who is first?', '一對和單隻平手，誰先吃？'),
  question('bat.weaken', 'bat', 'What does the bat do?', '蝙蝠有什麼用？'),
  question('snake.scare', 'snake', 'Whom does the snake scare?', '蛇會嚇跑誰？'),
  question('snake.once', 'snake', 'Do two snakes scare twice?', '兩條蛇會嚇兩次嗎？'),
  question('cub.eat', 'cub', 'What does the cub eat?', '幼幼卡吃什麼？'),
  question('cub.orphan', 'cub', 'What if the cub’s adult is eaten?', '大人被吃掉，幼幼卡怎麼辦？'),
  question('warthog.eat', 'warthog', 'What does the warthog take?', '疣豬可以拿哪兩張？'),
  question('vulture.strike', 'vulture', 'When does the vulture strike?', '禿鷹什麼時候突襲？'),
  question('vulture.scavenge', 'vulture', 'No strike: does the vulture eat?', '沒突襲，禿鷹吃什麼？'),
  question('vulture.two-players', 'vulture', 'The vulture with two players?', '兩人玩的禿鷹怎麼算？'),
  question('round.forage', 'nut', 'Who leads the next round?', '下一回合誰先出？'),
  question('plants.refill', 'grass', 'How many plants do we turn?', '植物要翻幾張？'),
]
