import type { Options } from '../../game/options'
import { HAND_SIZE } from '../../game/moves'
import { anyForageFood, baitWords, forageFood, whenScavenging } from '../rulebook/options'
import { en, say, zh } from '../../text/text'
import { amended, type Cue } from './cue'
import type { GuidedId } from './scene-ids'

const afterBats = ({ batAndSnake }: Options) =>
  batAndSnake === 'bat-first' ? say(', after the bats', '扣掉蝙蝠之後') : ''

const harvestFirst = ({ takingHarvest }: Options) =>
  takingHarvest === 'compulsory' ? say(', harvest first,', '（豐收卡優先）') : say(',', '')

const firstSide = ({ sameSeatTie }: Options) =>
  sameSeatTie === 'face-up' ? say('face-up', '明牌') : say('face-down', '暗牌')

/** The first round, played with the real cards. The app is told nothing of them. */
export const guidedCues = (options: Options): Record<GuidedId, Cue> => ({
  'first-hands': {
    title: say('Hands', '拿手牌'),
    words: say(
      `Now with your own cards. Has everybody got ${HAND_SIZE} in hand? Keep them secret. The earliest breakfast takes the leader card.`,
      `現在用你們手上的牌來玩。每個人都有 ${HAND_SIZE} 張了嗎？別給人看到。最早吃早餐的人拿領袖卡。`,
    ),
    mistake: say('Shuffling the colours together. Each player has a deck.', '把不同顏色洗在一起。每人有自己的牌堆。'),
  },
  'first-plants': {
    title: say('Plants', '翻植物'),
    words: say(
      'Turn plants one at a time. Stop as soon as all three kinds show and there are enough cards. A harvest card goes beside its row.',
      '植物一張一張翻，三種都出現、張數也夠了就停。翻到豐收卡，放在那一排旁邊。',
    ),
    mistake: say('Stopping at the number with a kind missing. Keep turning.', '張數到了就停，卻還缺一種。要繼續翻。'),
  },
  'first-play': {
    title: say('Play and turn over', '出牌、翻牌'),
    words: say(
      'Leader first: one animal face up, one face down. Not sure? Pick a big number that likes the best plant. All done? Three, two, one, turn!',
      '起始玩家先出：一張亮著，一張蓋著。不知道出什麼？挑數字大、又吃得到高分植物的。都出好了嗎？三、二、一，翻！',
    ),
    mistake: say('Playing the cub without an elephant, buffalo or monkey.', '幼幼卡沒有搭配大象、水牛或猴子就出。'),
  },
  'first-pairs': {
    title: say('Any pairs?', '有成對的嗎？'),
    words: say(
      'Did anybody play two of the same animal? Stack them with the lower number on top. They are safe, and eat one card between them.',
      '有人出了兩隻一樣的動物嗎？把牠們疊起來，數字小的放上面。牠們不怕外敵，但合起來只吃一張。',
    ),
    mistake: say('Pairing the cards of two different players.', '把兩位玩家的牌湊成一對。'),
  },
  'first-bats': {
    title: say('Any bats?', '有蝙蝠嗎？'),
    words: amended(
      say(
        'Any bats? Put yours on a plant-eater that is not in a pair. That animal is 2 weaker this round.',
        '有蝙蝠嗎？把牠放到一隻沒有成對的草食動物身上，那隻動物這回合數字減 2。',
      ),
      options,
      'batLanding',
    ),
    mistake: say('Two bats on one animal.', '兩隻蝙蝠放在同一隻動物身上。'),
  },
  'first-snake': {
    title: say('A snake?', '有蛇嗎？'),
    words:
      options.snakeAtPair === 'nobody'
        ? say(
            en`A snake? Find the biggest number${afterBats(options)}. Discard every animal that has it, unless it is in a pair.`,
            zh`有蛇嗎？找出${afterBats(options)}最大的數字，這個數字的動物全部棄掉，成對的除外。`,
          )
        : say(
            en`A snake? Leave out the pairs, and find the biggest number${afterBats(options)}. Discard every animal that has it.`,
            zh`有蛇嗎？成對的不算，找出${afterBats(options)}最大的數字，這個數字的動物全部棄掉。`,
          ),
    mistake: say('Scaring twice for two snakes. It happens once.', '兩條蛇就嚇兩次。一回合只嚇一次。'),
  },
  'first-feed': {
    title: say('Feeding', '開始吃'),
    words: amended(
      say(
        en`Count down from the biggest number. On yours, take one food card${harvestFirst(options)} and discard your animal. In a tie, go clockwise from the leader, ${firstSide(options)} card first. A cub eats right after its adult. The first to ${forageFood(options) ? say(en`get ${anyForageFood(options)}`, '') : 'eat'} takes the forage card. If a vulture is out, it takes the first buffalo or monkey to reach for a ${baitWords(options)}, card and all.`,
        zh`從最大的數字往下數。輪到你就拿一張食物${harvestFirst(options)}，再把動物棄掉。數字一樣就從起始玩家順時鐘輪，同一人的${firstSide(options)}先。幼幼卡跟在大人後面吃。第一個吃到${forageFood(options) ?? ''}的人拿覓食卡。如果有禿鷹，第一隻去拿${baitWords(options)}的水牛或猴子會連卡一起被叼走。`,
      ),
      options,
      'takingFood',
      'tiedPrey',
      'cubDiet',
    ),
    mistake: say(
      'Discarding a hungry animal. It stays, and can still be eaten.',
      '把沒吃到的動物棄掉。牠要留在桌上，還可能被吃。',
    ),
  },
  'first-vulture': {
    title: say('Warthog and vulture', '疣豬與禿鷹'),
    words: amended(
      say(
        en`Now a warthog takes two grass or two bananas. And a vulture? ${whenScavenging(options)}, it eats one buffalo or monkey.`,
        zh`現在輪到疣豬，拿兩張草或兩張香蕉。有禿鷹嗎？${whenScavenging(options)}，牠就吃一隻水牛或猴子。`,
      ),
      options,
      'warthogLastCard',
    ),
    mistake: say('A warthog taking one of each.', '疣豬草和香蕉各拿一張。'),
  },
  'first-cleanup': {
    title: say('On to round 2', '準備第二回合'),
    words: say(
      'That was a whole round! Discard the animals, and swap the forage card for the leader card. Top up the plants and draw two. Play until the decks are gone, and then one round more.',
      '這樣就是一回合！動物棄掉，拿覓食卡的人把它換成領袖卡。補好植物，每人抽兩張。牌堆抽完後再打一回合就結束。',
    ),
    mistake: say('Clearing away uneaten plants. They stay.', '把沒吃完的植物收走。植物要留在桌上。'),
  },
})
