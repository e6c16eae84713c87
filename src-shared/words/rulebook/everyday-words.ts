import type { ClauseId } from '../../game/clauses'

/** How people say each idea, besides its own name and the names that cards may be typed by. `_` joins a phrase. */
export const IDEAS: Readonly<Record<string, string>> = {
  elephant: 'two_elephant 兩隻大象 兩隻象',
  buffalo: 'cow ox bull bison two_buffalo two_cow 兩隻水牛 兩隻牛 兩頭牛',
  monkey: 'ape chimp two_monkey 兩隻猴',
  warthog: 'pig boar hog',
  tiger: 'cat lion 獅子',
  vulture: 'eagle bird condor hawk buzzard 老鷹 鳥',
  snake: 'serpent python 蟒蛇 毒蛇',
  cub: 'baby babies kid child young calf little_one 寶寶 小孩 孩子 小動物 小朋友 寶貝 小象 小牛 小猴',
  grass: '有草 沒有草',
  banana: '有香蕉 沒有香蕉',
  nut: '有堅果 有核果 有核桃 沒有堅果 沒有核果 沒有核桃 walnut peanut acorn 花生 果實',
  withered:
    'wilted rotten dried worthless zero-point 0-point dead_plant dead_grass 乾枯 枯掉 爛 零分 0分 worth_zero worth_nothing',
  harvest: 'bonus golden gold 獎勵 金色 shiny',
  plant: 'food 植物 食物',
  animal: 'herbivore 動物',
  hand: 'new_card more_card hold 手牌 手上 手裡 新牌 補手牌 draw_pile',
  deck: 'pile stack 牌堆 牌庫 疊完 整疊 colour color mix 顏色 一色 混',
  leader:
    'lead crown dealer first_player starting_player 起始玩家 先手 首家 莊家 領袖 皇冠 當頭 帶頭 先出 goes_first go_first who_start 先開始 boss 老大',
  forage: 'token basket marker 覓食卡 籃子 標記',
  pair: 'couple twin double team_up matching of_a_kind same_animal same_species same_kind same_type two_of_the_same two_elephant two_buffalo two_cow two_monkey two_tiger 成對 一對 對子 湊對 配對 同種 同一種 一樣的動物 相同動物 兩隻大象 兩隻象 兩隻水牛 兩隻牛 兩頭牛 兩隻猴 兩隻老虎 雙 which_number',
  single: 'alone lone by_itself on_its_own 單隻 單獨 落單 單張 單出',
  adult: 'parent mother mom mum grown-up 大人 媽媽 爸媽',
  escort:
    'go_with plus 加 along together accompany bring 帶 陪 搭 配 一起出 look_after 一起 who_can need with_it 誰可以',
  eat: 'ate eaten feed diet favourite favorite 吃 覓食 食性 主食 after_it_eat 不吃 吃完',
  fed: 'full already_ate already_eaten has_eaten after_it_eat after_eating 吃飽 吃過 吃完',
  hungry: "starve starving nothing_to_eat nothing_left no_food didn't_eat 餓 沒吃到 吃不到 沒東西吃 沒得吃",
  take: 'took get got grab have 拿 得到',
  hunt: 'attack kill catch caught prey bite bitten predator carnivore 咬 獵 抓 殺 攻擊 捕 肉食 got_eaten get_eaten gets_eaten getting_eaten was_eaten be_eaten 被吃 死',
  strike: 'steal stole snatch swoop ambush bait trap 搶 偷 叼 突襲 埋伏 誘餌',
  scavenge: 'carrion 撿 屍體 腐肉',
  scare: 'frighten flee chase ran_away run_away get_rid kick 嚇 趕 逃 踢',
  weaken: 'minus reduce subtract drop negative zero -2 減 扣 吸血 降低 削弱 變弱 負',
  safe: 'protect protection advantage benefit 好處 immune defend defence defense shield target 保護 免疫 防 擋 安全 無敵 不怕 keep_my 不被',
  strength:
    'number power strong big bigger stronger smaller weaker higher lower 數字 力量 力氣 戰力 強壯 大小 比大 算多少',
  strongest: 'biggest highest largest huge 最大 最強 最高',
  when: 'timing 什麼時候 何時 時機',
  count: 'include count_as aside side next_to 算 旁邊',
  between:
    'end_of_a_round end_of_the_round after_a_round after_the_round after_each_round round_end 回合結束 一輪結束 tidy 整理 打完',
  sum: 'add total combine 相加 加總 加起來',
  tie: 'tied draw equal level tiebreak tiebreaker same_number same_strength same_size same_score same_point both_are are_both 平手 一樣 相同 同分 同點 打平 和局 平局 並列 也是 都是 we_both 都出',
  first:
    'order sequence priority queue before behind after who_goes 先 順序 排隊 後面 前面 goes_first go_first 先開始 第一',
  last: 'at_the_end 最後',
  turn: 'clockwise counterclockwise direction seat 順時 逆時 輪流 輪到 座位 方向',
  start: 'begin beginning setup set_up deal shuffle 開始 開局 準備 設置 發牌 洗牌 起手 起始 who_start 先開始 the_box',
  breakfast: '早餐',
  next: 'change switch pass_on 下一 下回 下輪 換',
  round: 'many_round 回合 輪 幾回合 幾輪',
  play: 'lay put_down 出 打',
  hidden: 'hide secret face_down facedown face-down 蓋 暗牌 面朝下 one_down 暗',
  open: 'face_up faceup face-up 明牌 面朝上 one_up 一明',
  reveal:
    'show uncover turn_over flip_over at_once 開牌 亮 掀 翻開 公開 一起翻 同時 one_by_one 翻牌 cards_over flip_our flip_the_card flip_card cards_down all_played 出完',
  refill:
    'restock replenish stock flip put_out lay_out middle market arrange row 補 翻 擺 中間 排 補牌 翻牌 開 fill keep_going',
  pick_up:
    'draw_card draw_how we_draw i_draw to_draw 抽 new_card more_card 補手牌 補牌 新牌 or_draw draw_back draw_up draw_any',
  discard:
    'clear clean cleanup throw remove leftover stay remain 棄 清 丟 收 留 剩下 還在 go_back come_back 回來 back 拿回',
  none: "no gone out_of ran_out run_out empty not_enough aren't_any isn't_any all_there_is missing 沒 不夠 不足 缺 吃完 吃光 拿完 用完 拿光 翻完 空 只剩 only_left 抽完 沒有草 沒有香蕉 沒有堅果 沒有核果 沒有核桃",
  only: 'only_left just 只剩 只有 只',
  instead: 'else other fallback backup second_choice 改吃 替代 別的 其他 備用',
  still: "while 還有 there's_a there_is_a 有草 有香蕉 有堅果 有核果 有核桃",
  must: 'have_to has_to forced stuck compulsory mandatory refuse skip pass 一定 必須 強制 不吃 不拿 放棄 也得 not_to not_eat 不要吃 不用 avoid dodge normal_one 普通',
  choose: 'pick choice decide 選 挑 指定',
  own: 'mine myself 自己的 自家',
  many: 'how_much 幾張 多少 張數 how_many',
  two: '2 twice both several multiple second extra another 兩 二 多吃 多拿 再 好幾 重複 疊加 we_both 都出 three 三',
  players: 'player people person 人數 幾人 幾個人 個人 人玩 每人 player_count 玩家 everyone everybody 大家 of_us',
  duel: 'two_player 2_player two-player 2-player two_people two_of_us 1v1 雙人 2人 兩人 兩個人 二人 單挑',
  nobody: 'no_one 沒人 沒有人',
  end: 'over finish stop long length early many_round 結束 終局 玩完 打光 多久 提早 提前 幾回合 幾輪 玩到',
  win: 'won winning winner lose lost loser losing victory goal beat 贏 輸 勝 目標',
  score: 'scoring point worth 分 積分 點數 same_score same_point tiebreak tiebreaker 同分 同點',
}

/**
 * For each clause: the ideas that a question about it turns on, and after `|` those that it may also mention.
 * `!` marks one that such a question is seldom without, and `a/b!` either of two.
 */
export const ASKED_WITH: Readonly<Record<ClauseId, string>> = {
  'setup.hands': 'start/players/deck/duel! | hand many take play two tie choose',
  'setup.leader': 'leader/breakfast/first! start | players choose',
  'plants.refill': 'refill/plant! | many count players discard withered start duel grass banana nut none next nobody',
  'plants.harvest-aside': 'harvest! refill/count! | many only plant nut banana grass',
  'play.two-cards': 'play/hidden/open/turn! | two many first round must only animal players',
  'play.reveal': 'reveal! hidden | refill turn first when players',
  'cub.escort': 'cub! escort/play/single! | adult animal tiger bat snake warthog vulture two must hidden open own',
  'pair.form': 'pair! sum | strength count play plant eat take two tiger monkey buffalo elephant many',
  'pair.safe':
    'pair/safe! safe/tiger/bat/snake/vulture! | hunt scare eat weaken strike strongest harvest monkey buffalo elephant',
  'bat.weaken':
    'bat/weaken! | two own must strength meat score hunt choose animal tiger snake first monkey buffalo elephant',
  'snake.scare': 'snake/scare/strongest! | tie own hunt two tiger elephant warthog animal choose discard play',
  'snake.once': 'snake! two/players/duel! | scare play animal tie',
  'feed.order': 'first/last/turn/strength! eat | when strongest two warthog animal weaken bat tiger',
  'tie.seat': 'tie! first | turn strength eat two animal open hidden leader own play',
  'tie.pair': 'pair! tie/first/single! | strength eat cub buffalo monkey two count',
  'feed.leave': 'fed/hungry/must! | eat animal choose discard turn none still plant withered tiger hunt safe',
  'elephant.eat': 'elephant! eat still nut | banana plant withered must only choose take',
  'elephant.fallback': 'elephant! none/instead/banana/grass! | eat nut only take',
  'buffalo.eat': 'buffalo! eat still grass | banana plant withered must only choose take',
  'buffalo.fallback': 'buffalo! none/instead/banana/nut! | eat grass only take',
  'monkey.eat': 'monkey! eat still banana | grass plant withered must only choose take',
  'monkey.fallback': 'monkey! none/instead/grass/nut! | eat banana only choose take',
  'harvest.first':
    'harvest! must choose | first take eat animal plant vulture instead still grass banana nut buffalo elephant monkey',
  'tiger.hunt':
    'tiger/meat! hunt | eat own choose score tie strongest hungry none must take many elephant buffalo monkey warthog',
  'cub.eat':
    'cub! eat | two adult plant take first when escort harvest none hungry many must tie elephant buffalo monkey',
  'cub.orphan': 'cub! scare/hunt/meat/snake/tiger/vulture! adult | eat score safe still elephant buffalo monkey',
  'warthog.eat': 'warthog! | eat two take grass banana nut only none harvest must choose many',
  'vulture.strike':
    'vulture! strike harvest | hunt two tie own take eat elephant buffalo monkey banana score round first when',
  'vulture.scavenge': 'vulture! scavenge/hungry/none/nobody/discard/choose/last! | eat hunt harvest animal take',
  'vulture.two-players': 'vulture! duel! | fed hunt eat last take monkey buffalo',
  'round.forage':
    'forage/next/leader/nobody! first | round start eat plant take meat tiger withered hungry count still',
  'round.cleanup': 'pick_up/hand/discard/between! | round refill many take animal play next hungry first when',
  'end.decks': 'end/deck! round | hand pick_up none last play many when',
  'end.plants': 'end/deck/none! plant/nut/grass/banana/refill! | pick_up',
  'end.winner': 'win/score! tie | meat sum withered many end plant duel',
}
