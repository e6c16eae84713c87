import { HAND_SIZE } from '../../game/moves'
import type { Options } from '../../game/options'
import { plural, say, sentences, type Text } from '../../text/text'
import { amended, type Cue } from './cue'

const looseDiet = ({ loneWithered, harvestDiet }: Options): Text =>
  sentences(
    say('It is along the top of each card.', '卡片上方都有畫。'),
    loneWithered === 'allows-fallback'
      ? say(
          'The second choice is for when the favourite is gone or withered.',
          '最愛的沒了，或只剩枯萎的，才能改吃第二種。',
        )
      : say('The second choice is for when the favourite is all gone.', '最愛的一張都不剩，才能改吃第二種。'),
    harvestDiet === 'widened' && say('Its harvest cards are always open.', '第二種的豐收卡則隨時能吃。'),
  )

export const roundCues = (options: Options) =>
  ({
    setup: {
      title: say('Setting up', '遊戲準備'),
      seconds: 15,
      words: say(
        `Pick a colour, shuffle it and draw ${HAND_SIZE}. The plants go in the middle, in three rows. Who had breakfast earliest today? You lead.`,
        `每人選一種顏色，洗一洗，抽 ${HAND_SIZE} 張。植物照種類在中間排成三排。今天誰最早吃早餐？你先出牌。`,
      ),
      mistake: say(
        'Counting harvest cards when turning plants. They are extra.',
        '翻植物時把豐收卡也算進張數。豐收卡是額外的。',
      ),
    },
    goal: {
      title: say('The goal', '遊戲目標'),
      seconds: 15,
      words: say(
        'Your animals are hungry. Whatever they eat is your points: plants, and sometimes other animals. Most points wins.',
        '你的動物餓了。牠們吃到什麼，你就得幾分：可以吃植物，有時候也吃別的動物。分數最高的人贏。',
      ),
      mistake: say(
        'Taking strength for points. Strength only sets the order.',
        '把左上角的強壯程度當成分數。它只決定先後。',
      ),
    },
    play: {
      title: say('Playing two cards', '出兩張牌'),
      seconds: 25,
      words: say(
        'The leader starts, and we go clockwise. Play two animals: one face up for all to see, and one face down as a surprise. When everybody has played, we turn them over together.',
        '從起始玩家開始，順時鐘輪流出兩隻動物：一張亮出來給大家看，一張蓋著當驚喜。每個人都出完，再一起翻開。',
      ),
      mistake: say(
        'All playing at once. Later players get to see the face-up cards.',
        '大家同時出牌。要輪流出，後面的人才看得到前面的明牌。',
      ),
    },
    feed: {
      title: say('Strongest eats first', '強壯的先吃'),
      seconds: 35,
      words: say(
        'Look at the number at top left. The biggest eats first, whoever played it: it takes one plant that it likes, and leaves. Then the next biggest, and so on. In a tie, go clockwise from the leader. Come too late, and there may be nothing left.',
        '看左上角的數字。不管是誰出的，最大的先吃：拿一張牠愛吃的植物，然後離開。接著換第二大的，一路往下。數字一樣，就從起始玩家開始順時鐘輪。來得太晚，可能就沒得吃了。',
      ),
      mistake: amended(
        say('Feeding in seat order. Seats only break ties.', '照座位輪流吃。只有數字一樣時才看座位。'),
        options,
        'takingFood',
      ),
    },
    diets: {
      title: say('Who eats what', '誰吃什麼'),
      seconds: 15,
      words:
        options.loneWithered !== 'blocks-fallback' || options.harvestDiet !== 'unchanged'
          ? looseDiet(options)
          : say(
              'No need to remember this: it is along the top of each card. An animal takes its second choice only when its favourite is all gone.',
              '不用背，卡片上方都有畫。最愛吃的那種一張都不剩，才能改吃第二種。',
            ),
      mistake:
        options.loneWithered === 'allows-fallback'
          ? say('Passing over a poor favourite that is not withered.', '最愛的那種還有沒枯萎的，卻嫌分數低而改吃別種。')
          : say(
              'Passing over a withered favourite for a better plant. It still counts.',
              '最愛的那種只剩枯萎的，就想改吃別種。枯萎的也算數。',
            ),
    },
    'next-round': {
      title: say('The next round', '下一回合'),
      seconds: 15,
      words: amended(
        say(
          'Whoever ate first leads next. Discard the animals, keep the plants, turn more, and draw two cards each.',
          '最先吃到東西的人，下一回合先出牌。動物棄掉、植物留著，補好植物，每人再抽兩張。',
        ),
        options,
        'forageByMeat',
        'forageByWithered',
      ),
      mistake: say('Clearing away uneaten plants. They stay.', '把沒吃完的植物收走。植物要留在桌上。'),
    },
    question: {
      title: say('A question for the table', '考考大家'),
      seconds: 35,
      words: say(
        'Your turn. There is one banana. Who gets it? Start from the biggest number and work down, then point at your answer.',
        '換你們了。香蕉只有一張，最後歸誰？從最大的數字往下想，想好就指出來。',
      ),
      mistake: say(
        'Picking the strongest monkey, and forgetting the tiger ahead of it.',
        '直接選最強壯的猴子，忘了老虎排在牠前面。',
      ),
    },
    ending: {
      title: say('The ending', '遊戲結束'),
      seconds: 25,
      words: say(
        `We play ${plural(options.rounds, 'round')}, or stop sooner if the plants run short. Then add up your plants and meat. In a tie, more food cards wins.`,
        `一共玩 ${options.rounds} 回合，植物不夠補就提早結束。最後把植物和肉的分數加起來，同分就比誰的食物卡多。`,
      ),
      mistake: say(
        'Saving good cards too long. The last four are never played.',
        '好牌留太久。最後手上的四張是用不到的。',
      ),
    },
  }) satisfies Record<string, Cue>
