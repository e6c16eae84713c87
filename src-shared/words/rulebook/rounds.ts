import { isShortGame } from '../../game/options'
import { en, plural, say, zh } from '../../text/text'
import { varying, type Clause } from './clause'
import { forageFood } from './options'

const FULL_GAME = say(
  'The decks are empty after the draw for round 9, which is the last. The four cards still in your hand are never played.',
  '抽完第 9 回合的牌，牌堆就空了，這回合打完遊戲結束。手上剩下的 4 張牌不再出。',
)

/** The clauses about setting up, playing cards and ending. */
export const ROUND_CLAUSES = {
  'setup.hands': {
    title: say('Decks and hands', '牌堆與手牌'),
    text: say(
      'Two to five can play. Everybody shuffles the 22 animals of one colour and takes six of them in hand.',
      '二到五人都能玩。每人拿一種顏色的 22 張動物卡，洗勻後抽 6 張當手牌。',
    ),
  },
  'setup.leader': {
    title: say('The first leader', '起始玩家'),
    text: say(
      'The leader card goes to the player who had the earliest breakfast. Put the forage card where all can reach it.',
      '誰今天早餐吃得最早，領袖卡就給誰。覓食卡擺在大家都拿得到的地方。',
    ),
  },
  'plants.refill': {
    title: say('Stocking the table', '補植物'),
    text: say(
      'Keep turning plants, one by one, until grass, bananas and nuts are all showing and there are enough cards: 3 for two players, 5 for three, 6 for four, 7 for five. Withered plants count, and so does whatever was left from the last round.',
      '植物卡一張一張翻，翻到草、香蕉、核果都有，而且張數也夠才停：兩人 3 張、三人 5 張、四人 6 張、五人 7 張。枯萎植物和上一回合剩下的都算在內。',
    ),
  },
  'plants.harvest-aside': {
    title: say('Harvest cards are extra', '豐收卡另外放'),
    text: say(
      'A harvest card lies next to its row as a bonus. It adds nothing to the count, and does not stand for its kind.',
      '豐收卡是額外的，放在同種植物旁邊。它不算張數，也不能當作那一種植物已經出現。',
    ),
  },
  'play.two-cards': {
    title: say('One up, one down', '一張明牌，一張暗牌'),
    text: say(
      'Starting with the leader and going clockwise, put down two animals: one for all to see, and one face down.',
      '起始玩家先出，再順時鐘輪流。每人出兩張動物卡：一張亮給大家看，一張蓋著。',
    ),
  },
  'play.reveal': {
    title: say('Turning over', '一起翻牌'),
    text: say(
      'Once the last player has played, everybody turns their hidden card over.',
      '最後一位出完牌，大家同時把暗牌翻開。',
    ),
  },
  'cub.escort': {
    title: say('A cub needs an adult', '幼幼卡要有大人陪'),
    text: say(
      'The card that you play with your cub has to be an elephant, a buffalo or a monkey.',
      '要出幼幼卡，另一張就必須是大象、水牛或猴子。',
    ),
  },
  'round.forage': {
    title: say('First to eat leads next', '先吃到的先出牌'),
    ...varying((options) => {
      const food = forageFood(options) ?? say('food', '食物')
      return say(
        en`Get the round’s first ${food} and the forage card is yours. When the round ends, swap it for the leader card.`,
        zh`這回合誰最先得到${food}，就拿走覓食卡；回合結束時把它換成領袖卡，下一回合先出牌。`,
      )
    }),
    ruled: {
      'leader-stays': say(
        'In a round where nobody wins the forage card, the leader does not change.',
        '整個回合都沒人拿到覓食卡，起始玩家就不變。',
      ),
    },
  },
  'round.cleanup': {
    title: say('Between rounds', '回合之間'),
    text: say(
      'Discard the animals that were played, and leave the plants. Stock the table again, then draw two cards each.',
      '出過的動物都棄掉，植物留在桌上。補好植物之後，每人抽兩張牌。',
    ),
  },
  'end.decks': {
    title: say('The last round', '最後一回合'),
    text: FULL_GAME,
    textFor: (options) =>
      isShortGame(options)
        ? say(
            `This short game ends after ${plural(options.rounds, 'round')}, where a full game has nine. The four cards still in your hand are never played.`,
            `這是短局，打完 ${options.rounds} 回合就結束（完整的遊戲有九回合）。手上剩下的 4 張牌不再出。`,
          )
        : FULL_GAME,
  },
  'end.plants': {
    title: say('Out of plants', '植物不足'),
    text: say(
      'If the table cannot be stocked, the game stops right there.',
      '植物補不到規定的種類或張數，遊戲立刻結束。',
    ),
    ruled: {
      'empty-deck-plays-on': say(
        'While the table is stocked, play goes on even with an empty plant deck.',
        '只要桌上的植物還夠，植物牌堆翻完了也繼續玩。',
      ),
    },
  },
  'end.winner': {
    title: say('Who wins', '誰獲勝'),
    text: say(
      'Add up your plants and meat: the highest total wins. In a tie, more food cards wins, and if that is tied too, the players win together.',
      '把植物和肉的分數加起來，最高分的人獲勝。同分時比食物卡的張數，再相同就一起獲勝。',
    ),
    ruled: {
      'every-card-counts': say(
        'Every withered plant and every animal you ate is one food card.',
        '枯萎植物和吃到的動物，每張都算一張食物卡。',
      ),
    },
  },
} satisfies Record<string, Clause>
