import { say } from '@shared/text/text'
import { cards, position } from '../position'
import type { Chapter } from './lesson'

export const refill: Chapter = {
  id: 'refill',
  title: say('Setting the table', '補植物與抽牌'),
  picture: 'basket',
  teaches: ['plants.refill', 'plants.harvest-aside', 'setup.hands', 'round.cleanup'],
  pages: [
    {
      id: 'stock',
      tell: say(
        'Before each round, turn plants until all three kinds show and there are enough. Two players need 3, three need 5, four 6 and five 7.',
        '每回合開始前要翻植物，翻到三種都有、張數也夠：兩人 3 張、三人 5 張、四人 6 張、五人 7 張。',
      ),
      position: position('', ['', '', ''], {
        from: 'setup',
        to: 'draw',
        decks: true,
        deck: cards('grass 3, banana 2, grass 2, nut 1, banana 4'),
      }),
    },
    {
      id: 'every-kind',
      position: position('', ['', ''], {
        from: 'refill',
        deck: cards('grass 3, banana 2, grass 2, nut 0 withered, banana 4, nut 2'),
      }),
      question: { ask: 'refill' },
      praise: say('Every kind has to show, and a withered plant counts.', '三種都要出現，枯萎的也算。'),
    },
    {
      id: 'extras',
      tell: say(
        'Harvest cards are extras. They lie beside their row, and are not counted.',
        '豐收卡是額外的，放在同種植物旁邊，不算在裡面。',
      ),
      position: position('', ['', ''], { from: 'refill', deck: cards('grass 3, banana 2, nut 4 harvest, nut 1') }),
    },
    {
      id: 'harvest',
      position: position('grass 2, nut 1', ['', '', ''], {
        from: 'refill',
        round: 2,
        deck: cards('banana 3, grass 5 harvest, nut 2, banana 2, grass 4, nut 3'),
      }),
      question: { ask: 'refill' },
      prompt: say(
        'Two plants are left over. Stock the table for 3 players, and stop when there is enough.',
        '上回合剩下兩張植物。幫 3 位玩家補植物，夠了就停。',
      ),
      praise: say('Leftovers count. Harvest cards do not.', '剩下的要算，豐收卡不算。'),
    },
    {
      id: 'first-hand',
      position: position('', ['', ''], {
        from: 'setup',
        to: 'draw',
        decks: true,
        deck: cards('grass 3, banana 2, nut 1'),
      }),
      question: { ask: 'draw' },
      praise: say('Six cards each, from your own colour’s deck.', '每人從自己顏色的牌堆抽 6 張。'),
    },
    {
      id: 'between',
      tell: say(
        'After a round, the animals go and the plants stay. Stock the table again, then draw back up to six.',
        '一回合結束，動物收掉，植物留著。補好植物，再把手牌補回 6 張。',
      ),
      position: position('grass 3, grass 2, banana 2, nut 1', ['buffalo 6, buffalo 4', 'elephant 9, elephant 7'], {
        to: 'draw',
        decks: true,
        deck: cards('nut 2'),
      }),
    },
    {
      id: 'clear',
      position: position('grass 3, banana 0 withered, nut 2, nut 1', ['elephant 9, tiger 4', 'buffalo 6, buffalo 5'], {
        to: 'cleanup',
      }),
      question: { ask: 'clear' },
      praise: say('Leftovers wait for the next round, withered or not.', '剩下的植物留到下一回合，枯萎的也留著。'),
    },
  ],
}

const LAST_CARDS = [
  'buffalo 7, monkey 2; hand buffalo 7, monkey 2, elephant 10, tiger 8, buffalo 3, bat',
  'elephant 9, elephant 7',
]

export const ending: Chapter = {
  id: 'ending',
  title: say('The end of the game', '遊戲結束'),
  picture: 'nut',
  teaches: ['end.decks', 'end.plants', 'end.winner'],
  pages: [
    {
      id: 'nine-rounds',
      tell: say(
        'A game lasts nine rounds, unless the plants run out first. Then everybody adds up their food.',
        '一場遊戲有九回合，植物不夠就提早結束。最後大家把食物的分數加起來。',
      ),
      position: position('grass 4, nut 1', ['buffalo 7', 'elephant 9'], { to: 'cleanup', round: 9, points: [24, 21] }),
    },
    {
      id: 'last-four',
      position: position('grass 4, grass 2, banana 3, banana 2, nut 2, nut 1', LAST_CARDS, {
        to: 'cleanup',
        decks: true,
        round: 9,
        points: [24, 21],
      }),
      question: { ask: 'go-on' },
      praise: say('So do not save your best cards for too long!', '所以好牌別留太久喔！'),
    },
    {
      id: 'no-plants',
      position: position('grass 3, banana 2, nut 1', ['buffalo 5', 'elephant 9'], {
        to: 'draw',
        round: 7,
        points: [20, 23],
        deck: cards('grass 2, banana 3'),
        lastPlants: true,
      }),
      question: { ask: 'go-on' },
      hint: say('Is every kind of plant on the table?', '桌上三種植物都有嗎？'),
      praise: say('No nuts, no breakfast: the game ends at once.', '少了核果就開不了飯，遊戲立刻結束。'),
    },
    {
      id: 'tie-break',
      tell: say(
        'Level on points? Then the player with more food cards wins.',
        '同分怎麼辦？食物卡張數比較多的人獲勝。',
      ),
      position: position('grass 2', ['buffalo 5', ''], {
        to: 'cleanup',
        round: 9,
        food: [cards('banana 2, nut 2'), cards('banana 4, grass 2')],
      }),
    },
    {
      id: 'winner',
      position: position('', ['', '', ''], {
        to: 'cleanup',
        round: 9,
        food: [
          cards('grass 4, banana 4'),
          cards('grass 4, banana 4, nut 0 withered'),
          cards('nut 1, nut 1, grass 2, banana 2'),
        ],
      }),
      question: { ask: 'winner' },
      praise: say('At last, a use for that withered nut!', '那張枯萎核果終於派上用場了！'),
    },
  ],
}
