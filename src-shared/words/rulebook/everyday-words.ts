import type { ClauseId } from '../../game/clauses'

const NONE_LEFT = 'fallback instead empty gone run out second choice 沒有 沒了 吃完 吃光 改吃 替代 備案'
const DIET = 'diet food favourite favorite withered wilted rotten dead zero 食物 食性 主食 枯萎 爛掉 零分'
const TIE = 'tie tied draw equal same even level tiebreak 平手 相同 一樣 同分 打平 和局 平局'
const PAIR = 'pair double twins couple same two herd 成對 一對 對子 同種 兩隻 兩張 配對'
const END = 'end over finish stop last long length 結束 終局 玩完 最後 多久'

/** What people call a rule when they do not know the book's words for it. The cards' other names need no entry. */
export const EVERYDAY_WORDS: Readonly<Record<ClauseId, string>> = {
  'setup.hands':
    'setup set start begin deal shuffle many players people hand size 準備 設置 開局 發牌 洗牌 人數 幾人 幾個人',
  'setup.leader': 'first start starting begins dealer crown 先手 開始 誰先 首家 莊家 領袖 皇冠 早餐',
  'plants.refill': 'refill restock replenish flip market many setup 補牌 補充 翻牌 幾張 張數 枯萎',
  'plants.harvest-aside': 'bonus golden gold special count refill 獎勵 金色 額外 不算 補牌',
  'play.two-cards': 'play lay turn hidden secret face facedown 出牌 打牌 蓋牌 面朝下 面朝上 輪流',
  'play.reveal': 'reveal flip show uncover open 開牌 亮牌 掀牌 翻開 公開',
  'cub.escort': 'baby kid child young parent mother alone illegal 寶寶 小孩 小動物 媽媽 搭配 單獨',
  'pair.form': `${PAIR} add sum total lower 相加 加總 加起來`,
  'pair.safe': `${PAIR} protect protection immune defend defence defense shield 保護 免疫 防禦 安全 無敵`,
  'bat.weaken': 'minus reduce lower subtract bite blood vampire negative 減少 扣 吸血 降低 削弱 負數',
  'snake.scare': 'scare frighten flee escape discard biggest highest 嚇走 趕走 逃跑 最大 棄掉',
  'snake.once': 'two several multiple twice stack 兩條 多條 兩次 重複 疊加',
  'feed.order': 'order queue sequence priority first power strength number 順序 先後 誰先吃 排隊 力量 力氣 戰力 大小',
  'tie.seat': `${TIE} clockwise order 順時針 順序`,
  'tie.pair': `${TIE} ${PAIR}`,
  'feed.leave': 'hungry starve full skip pass must compulsory leave 挨餓 餓肚子 吃不到 不吃 放棄 強制',
  'elephant.eat': DIET,
  'elephant.fallback': NONE_LEFT,
  'buffalo.eat': DIET,
  'buffalo.fallback': NONE_LEFT,
  'monkey.eat': DIET,
  'monkey.fallback': NONE_LEFT,
  'harvest.first': 'bonus golden gold special must refuse 獎勵 金色 強制 優先',
  'tiger.hunt': 'kill attack predator carnivore prey meat own 攻擊 咬 捕食 狩獵 肉食 自己',
  'cub.eat': 'baby kid child young extra second 寶寶 小孩 小動物 多吃 多拿',
  'cub.orphan': 'baby kid child young orphan parent mother dies protect 寶寶 小孩 孤兒 媽媽 死掉 保護',
  'warthog.eat': 'mix leftovers last 混搭 混著 剩菜 最後',
  'vulture.strike': 'steal snatch ambush attack bait trap carnivore 搶 偷 攻擊 埋伏 誘餌 肉食',
  'vulture.scavenge': 'leftovers carrion starving 剩下 屍體 腐肉 撿屍 挨餓',
  'vulture.two-players': 'duel 2 player 雙人 2人 兩個人 二人 單挑',
  'round.forage': 'next leader first start basket token 下一輪 先手 誰先 籃子 領袖',
  'round.cleanup': 'cards discard cleanup clear leftovers hand 抽牌 補手牌 棄牌 清理 剩下',
  'end.decks': `${END} many rounds 9 幾回合 幾輪`,
  'end.plants': `${END} early run out 提早 提前 不夠 用完`,
  'end.winner': `${TIE} win winner victory score scoring points goal count 贏 勝利 勝負 計分 算分 得分 目標`,
}

/** Beside the names that cards may be typed by. */
export const CARD_NICKNAMES = {
  buffalo: 'cow ox bull bison',
  monkey: 'ape chimp',
  warthog: 'pig boar hog',
  tiger: 'cat lion 獅子',
  vulture: 'eagle bird condor 老鷹 鳥',
  snake: 'serpent python 蟒蛇 毒蛇',
  cub: 'baby 寶寶',
  nut: 'walnut peanut acorn 花生 果實',
  withered: 'wilted rotten 乾枯',
} as const
