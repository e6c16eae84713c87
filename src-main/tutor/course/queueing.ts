import type { Options } from '@shared/game/options'
import { en, say, zh } from '@shared/text/text'
import { anyForageFood } from '@shared/words/rulebook/options'
import { down, position, up } from '../position'
import type { Chapter } from './lesson'

export const ties = (options: Options): Chapter => ({
  id: 'ties',
  title: say('Ties and the leader', '平手與起始玩家'),
  picture: 'crown',
  teaches: ['tie.seat', 'round.forage', 'setup.leader'],
  showsForage: true,
  pages: [
    {
      id: 'leader',
      tell: say(
        'Equally strong? The leader’s animal goes first, then the others clockwise.',
        '一樣強壯怎麼辦？起始玩家的動物先吃，再照順時鐘輪。',
      ),
      position: position('banana 4, banana 2', ['monkey 4', 'monkey 4'], { leader: 1 }),
    },
    {
      id: 'three-buffalo',
      position: position('grass 4, grass 3, grass 2', ['buffalo 5', 'buffalo 5', 'buffalo 5'], { leader: 2 }),
      question: { ask: 'order' },
      prompt: say(
        'Three buffalo tie, and Green is the leader. Line them up!',
        '三隻水牛平手，起始玩家是綠方。幫牠們排隊！',
      ),
      hint: say('Start at the leader, then go round like a clock.', '從起始玩家開始，像時鐘一樣繞一圈。'),
      praise: say('Leader first, then clockwise.', '起始玩家先，再順時鐘。'),
    },
    {
      id: 'own-tie',
      position: position('grass 3, banana 3', ['monkey 4, buffalo 4', '']),
      question: { ask: 'next', after: 0 },
      prompt: say(
        'Your own two animals tie. You played the monkey face up. Who eats first?',
        '你自己的兩隻動物平手，猴子是明牌。誰先吃？',
      ),
      hint:
        options.sameSeatTie === 'face-down'
          ? say('The surprise goes first.', '蓋著的驚喜先吃。')
          : say('The card that everybody saw first goes first.', '大家先看到的那張先吃。'),
      praise:
        options.sameSeatTie === 'face-down'
          ? say('Face down before face up.', '暗牌先，明牌後。')
          : say('Face up before face down.', '明牌先，暗牌後。'),
    },
    {
      id: 'forage',
      tell: say(
        en`The first player to get ${anyForageFood(options)} takes the forage card, and leads the next round.`,
        zh`最先得到${anyForageFood(options)}的人拿走覓食卡，下一回合就當起始玩家。`,
      ),
      position: position('nut 2, banana 3', ['monkey 3', 'elephant 9'], { to: 'cleanup' }),
    },
    {
      id: 'next-leader',
      position: position('grass 3, banana 4, nut 1', ['monkey 5', 'buffalo 6', 'elephant 8'], { to: 'cleanup' }),
      question: { ask: 'leader' },
      prompt: say(
        'Everybody has eaten, strongest first. Who leads the next round?',
        '大家照強壯程度吃完了。下一回合誰先出牌？',
      ),
      praise: say('The first bite counts, not the biggest.', '看的是誰先吃到，不是誰吃得多。'),
    },
    {
      id: 'breakfast',
      position: position('', ['', '', ''], {
        from: 'setup',
        leader: 1,
        deck: ['grass 3', 'banana 2', 'grass 2', 'nut 1', 'banana 4'],
      }),
      question: { ask: 'first' },
      prompt: say(
        'In the very first round, the earliest breakfast leads. Who is it?',
        '第一回合由最早吃早餐的人當起始玩家。是誰呢？',
      ),
      praise: say('Try asking that at your own table!', '開玩前，也問問同桌的人吧！'),
    },
  ],
})

export const pairs: Chapter = {
  id: 'pairs',
  title: say('Pairs', '成對'),
  picture: 'monkey',
  teaches: ['pair.form', 'pair.safe', 'tie.pair'],
  pages: [
    {
      id: 'pair',
      tell: say(
        'Play two of a kind and they stick together: as strong as the weaker one, with one meal to share.',
        '出兩隻同種的動物，牠們就成對：強壯程度看弱的那隻，合吃一份。',
      ),
      position: position('grass 4, grass 3, grass 2', ['buffalo 7, buffalo 3', 'buffalo 5']),
    },
    {
      id: 'strength',
      position: position('banana 3', ['monkey 5, monkey 3', '']),
      question: { ask: 'pair', seat: 0 },
      praise: say('Friends walk at the slower one’s pace.', '好朋友要配合走得慢的那一個。'),
    },
    {
      id: 'one-meal',
      position: position('nut 3, nut 2, banana 2', ['elephant 9, elephant 8', '']),
      question: { ask: 'meal', by: up(0) },
      praise: say('Two animals, one card.', '兩隻動物，一張食物。'),
    },
    {
      id: 'safe',
      tell: say('So why pair up? A pair is safe from every enemy.', '那為什麼要成對？因為成對的動物什麼敵人都不怕。'),
      position: position('banana 3', ['monkey 5, monkey 4', 'tiger 8']),
    },
    {
      id: 'past-the-tiger',
      position: position('grass 4, banana 3, nut 1', ['hand buffalo 5, buffalo 3, monkey 4', 'tiger 8, elephant 9'], {
        from: 'play',
        leader: 1,
      }),
      question: { ask: 'play', goal: { safe: true } },
      prompt: say('A tiger! Play two cards, and lose neither of them.', '有老虎！出兩張牌，一隻都不能被吃掉。'),
      hint: say('Which two of your cards make a pair?', '你的哪兩張牌可以成對？'),
      praise: say('Safety in pairs.', '成對最安全。'),
    },
    {
      id: 'ties',
      tell: say(
        'In a tie, a pair goes before a single animal of its own kind, but after any other kind.',
        '平手時，成對的排在同種的單隻前面，卻要讓不同種的單隻先吃。',
      ),
      position: position('grass 4, grass 2', ['buffalo 4', 'buffalo 4, buffalo 6']),
    },
    {
      id: 'tie',
      position: position('grass 3, banana 3', ['buffalo 4, buffalo 6', 'monkey 4']),
      question: { ask: 'next', after: 0 },
      prompt: say('Your buffalo pair ties with a monkey. Who eats first?', '你的一對水牛和猴子平手。誰先吃？'),
      hint: say('Is the single animal the same kind as the pair?', '那隻單獨的動物，和這一對是同一種嗎？'),
      praise: say('A pair is polite to other kinds, even when you lead.', '就算你是起始玩家，成對的也要禮讓別種動物。'),
    },
  ],
}

export const batAndSnake = ({ snakeAtPair, batAndSnake: order }: Options): Chapter => ({
  id: 'bat-snake',
  title: say('Bat and snake', '蝙蝠與蛇'),
  picture: 'bat',
  teaches: ['bat.weaken', 'snake.scare', 'snake.once'],
  pages: [
    {
      id: 'bat',
      tell: say(
        'Before anybody eats, a bat lands on a plant-eater and takes 2 off its strength.',
        '開飯前，蝙蝠會停到一隻草食動物身上，讓牠的強壯程度減 2。',
      ),
      position: position('grass 4, grass 2', ['buffalo 5, bat', 'buffalo 6']),
    },
    {
      id: 'aim',
      position: position('nut 3, grass 2', ['elephant 8, bat', 'tiger 4, elephant 9', 'buffalo 6']),
      question: { ask: 'bat', by: down(0), goal: { first: true } },
      prompt: say('Aim your bat so that your elephant eats first.', '放好你的蝙蝠，讓你的大象第一個吃。'),
      hint: say('Who is ahead of your elephant in the queue?', '誰排在你的大象前面？'),
      praise: say('A little bat, a big difference.', '小小蝙蝠，大大有用。'),
    },
    {
      id: 'second-bat',
      position: position('grass 3, banana 2, nut 2', ['monkey 3, bat', 'elephant 10, bat', 'tiger 8, buffalo 4'], {
        leader: 1,
        choices: [{ kind: 'bat', by: down(1), target: up(0) }],
      }),
      question: { ask: 'bat', by: down(0) },
      prompt: say(
        'Yellow’s bat has landed on your monkey. Where may your bat land?',
        '黃方的蝙蝠停在你的猴子身上了。你的蝙蝠可以停在哪裡？',
      ),
      praise: say('Plant-eaters only, and one bat each.', '只停草食動物，而且每隻身上只能停一隻蝙蝠。'),
    },
    {
      id: 'snake',
      tell:
        order === 'snake-first'
          ? say(
              'Even before the bats comes the snake. Hiss! The strongest animal runs away with nothing.',
              '蛇比蝙蝠還早。嘶——最強壯的動物會被嚇跑，什麼都吃不到。',
            )
          : say(
              'After the bats comes the snake. Hiss! The strongest animal runs away with nothing.',
              '蝙蝠之後換蛇。嘶——最強壯的動物會被嚇跑，什麼都吃不到。',
            ),
      position: position('banana 4', ['monkey 3, snake', 'elephant 10']),
    },
    {
      id: 'own-elephant',
      position: position('grass 3, banana 2, nut 3', ['elephant 9, snake', 'buffalo 7, monkey 4']),
      question: { ask: 'scare' },
      praise: say('Your snake scares your own animals too.', '你的蛇連你自己的動物也會嚇。'),
    },
    {
      id: 'two-snakes',
      position: position('grass 3, banana 2, nut 3', ['monkey 3, snake', 'buffalo 6, snake', 'tiger 8, buffalo 2']),
      question: { ask: 'scare' },
      prompt: say('Two snakes! Who runs away?', '兩條蛇！誰會被嚇跑？'),
      hint: say('However many snakes there are, they hiss together, once.', '不管有幾條蛇，都只一起嚇一次。'),
      praise: say('One scare a round, and even a tiger runs.', '一回合只嚇一次，連老虎也會跑。'),
    },
    {
      id: 'brave-pair',
      position: position('grass 3, banana 2, nut 3', [
        'buffalo 5, snake',
        'elephant 10, elephant 9',
        'buffalo 5, monkey 2',
      ]),
      question: { ask: 'scare' },
      prompt: say('The strongest animals are a pair. Who runs away?', '最強壯的是一對大象。誰會被嚇跑？'),
      praise:
        snakeAtPair === 'nobody'
          ? say('With your rule options, the pair stops the snake.', '照你們的規則選項，成對的動物擋住了蛇。')
          : say('The pair stays, and all who tie for next strongest run.', '成對的不怕蛇；單隻裡並列最強壯的一起跑。'),
    },
  ],
})
