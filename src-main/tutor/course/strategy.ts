import { say, sentences, type Text } from '@shared/text/text'
import { CLAIMS, worthWords, type ClaimId } from '@shared/words/strategy'
import { position, type Scenario } from '../position'
import type { Chapter, Demonstration } from './lesson'

// The chapters after the rules. A table only pictures a claim: its evidence is in `bench/long/strategy.ts`.

const shown = (id: ClaimId, why: Text, table: Scenario): Demonstration => ({
  id,
  tell: sentences(CLAIMS[id].advice, why),
  evidence: worthWords(CLAIMS[id]),
  position: table,
})

/** Red lays first, or after Yellow has shown a card. */
const leading = (plants: string, seats: string[], rest?: Partial<Scenario>) =>
  position(plants, seats, { from: 'play', ...rest })
const answering = (plants: string, seats: string[], rest?: Partial<Scenario>) =>
  leading(plants, seats, { leader: 1, ...rest })

const faceUp: Chapter = {
  id: 'face-up',
  title: say('Which card goes up', '哪張當明牌'),
  picture: 'elephant',
  teaches: [],
  pages: [
    shown(
      'hide-vulture',
      say('Those who play after you will not walk into one that they can see.', '看得到禿鷹，後面的玩家就不會上當了。'),
      leading('banana 6 harvest, banana 2, grass 2, nut 2', ['elephant 8, vulture', 'monkey 5, buffalo 3']),
    ),
    shown(
      'hide-tiger',
      say('A tiger on show warns the prey away.', '老虎一亮出來，獵物就躲開了。'),
      leading('grass 4, banana 2, nut 2', ['elephant 8, tiger 6', 'buffalo 5, monkey 2']),
    ),
    shown(
      'show-elephant',
      say('No tiger can hunt it, while prey on show invites one.', '老虎獵不了大象；亮出獵物卻會引來老虎。'),
      leading('grass 4, banana 2, nut 3', ['elephant 9, buffalo 4', 'elephant 7, monkey 3']),
    ),
    {
      id: 'ambush',
      position: leading('grass 5 harvest, grass 2, banana 2, nut 3', [
        'hand vulture, elephant 9, monkey 3',
        'buffalo 6, monkey 4',
      ]),
      question: { ask: 'play', sides: true, goal: { playing: 'vulture', hidden: true } },
      prompt: say(
        'Yellow plays after you, and wants that harvest grass. Set an ambush with your vulture.',
        '黃方在你之後出牌，正想吃那張豐收的草。用禿鷹設下埋伏吧。',
      ),
      hint: say('Which of your two cards will Yellow see?', '你的兩張牌，黃方看得到哪一張？'),
      praise: say('Hunters go face down.', '獵食的動物要蓋著。'),
    },
  ],
}

const reading: Chapter = {
  id: 'reading',
  title: say('Reading the table', '看懂明牌'),
  picture: 'tiger',
  teaches: [],
  pages: [
    shown(
      'dodge-tiger',
      say('Stronger prey eats and leaves first.', '比牠強的獵物會先吃完走掉。'),
      answering('grass 4, banana 2, nut 2', ['buffalo 7, elephant 8', 'tiger 6, warthog 1']),
    ),
    shown(
      'hunt-shown',
      say('You score the meat, and the rival loses a meal.', '你拿到肉，對手還少吃一餐。'),
      answering('grass 4, banana 2, nut 2', ['elephant 8, tiger 6', 'buffalo 5, monkey 2']),
    ),
    shown(
      'dodge-snake',
      say('Let somebody else be scared.', '讓別人去被嚇跑吧。'),
      answering('grass 3, grass 2, banana 4, banana 2, nut 3', [
        'buffalo 5, monkey 4',
        'snake, monkey 2',
        'elephant 9, buffalo 3',
      ]),
    ),
    {
      id: 'out-of-reach',
      position: answering('grass 3, banana 4, nut 2', [
        'hand elephant 8, buffalo 7, buffalo 4, monkey 5',
        'tiger 6, warthog 1',
      ]),
      question: { ask: 'play', goal: { safe: true, meals: 2 } },
      prompt: say(
        'Yellow shows a tiger. Get two meals, and lose no animal.',
        '黃方亮出老虎。吃到兩份食物，而且一隻動物都不能少。',
      ),
      hint: say('Which of your animals eat before the tiger does?', '你的哪些動物會比老虎先吃？'),
      praise: say('Read the face-up cards before you choose.', '選牌之前，先看看別人的明牌。'),
    },
  ],
}

const pairing: Chapter = {
  id: 'pairing',
  title: say('When to pair', '何時出一對'),
  picture: 'monkey',
  teaches: [],
  pages: [
    shown(
      'no-idle-pair',
      say('Watch Yellow fall behind.', '看看黃方少吃了多少。'),
      answering('grass 3, grass 2, banana 3, nut 1', ['buffalo 4, monkey 4', 'buffalo 6, buffalo 5']),
    ),
    shown(
      'pair-past-snake',
      say('No pair is ever scared.', '成對的不會被嚇跑。'),
      answering('grass 2, banana 2, nut 3', ['elephant 9, elephant 7', 'snake, monkey 3']),
    ),
    shown(
      'pair-past-vulture',
      say('It cannot carry off two.', '禿鷹叼不走一對。'),
      answering('grass 5 harvest, grass 2, banana 2, nut 1', ['buffalo 4, buffalo 2', 'vulture, elephant 7']),
    ),
    {
      id: 'worth-a-pair',
      position: answering('banana 6 harvest, banana 2, grass 2, nut 1', [
        'hand monkey 5, monkey 2, buffalo 4, elephant 8',
        'vulture, elephant 7',
      ]),
      question: { ask: 'play', goal: { most: true } },
      prompt: say('Yellow shows a vulture. Score as much as you can.', '黃方亮出禿鷹。想辦法拿到最多分。'),
      hint: say('One big meal can beat two small ones.', '一頓大餐可能勝過兩份小點心。'),
      praise: say('Pair up for a reason.', '有理由才出一對。'),
    },
  ],
}

const harvest: Chapter = {
  id: 'harvest-time',
  title: say('Harvest and vulture', '豐收卡與禿鷹'),
  picture: 'vulture',
  teaches: [],
  pages: [
    shown(
      'elephant-to-harvest',
      say('No vulture can carry it off.', '禿鷹叼不走大象。'),
      leading('nut 4 harvest, nut 1, grass 2, banana 2', ['elephant 9, monkey 3', 'buffalo 5, vulture']),
    ),
    shown(
      'vulture-at-harvest',
      say('One strike scores the meat and the plant.', '突襲一次，肉和植物都算分。'),
      answering('grass 5 harvest, grass 2, banana 2, nut 2', ['elephant 8, vulture', 'buffalo 6, monkey 3']),
    ),
    shown(
      'keep-vulture',
      say('Yellow did not, and gets scraps at best.', '黃方沒留，頂多只能撿便宜。'),
      answering('grass 3, grass 2, banana 3, nut 2, nut 1', [
        'buffalo 6, monkey 4',
        'elephant 7, vulture',
        'elephant 8, buffalo 4',
      ]),
    ),
    {
      id: 'beaten-to-it',
      position: answering('banana 6 harvest, banana 2, grass 2, nut 3', [
        'hand vulture, elephant 8, buffalo 3, monkey 3',
        'monkey 5, warthog 1',
      ]),
      question: { ask: 'play', goal: { most: true } },
      prompt: say(
        'Yellow’s monkey will reach the harvest banana before yours. Score as much as you can.',
        '黃方的猴子會比你的先拿到豐收香蕉。想辦法拿到最多分。',
      ),
      hint: say('Who is waiting for a monkey to do just that?', '誰正等著猴子這麼做？'),
      praise: say('A harvest card is a meal, and also a trap.', '豐收卡是大餐，也是陷阱。'),
    },
  ],
}

const counting: Chapter = {
  id: 'counting',
  title: say('Counting cards', '記住出過的牌'),
  picture: 'buffalo',
  teaches: [],
  pages: [
    shown(
      'vulture-at-large',
      say('It may have been saved for this.', '牠可能正留著等這一刻。'),
      leading(
        'grass 5 harvest, grass 2, banana 3, nut 2',
        ['elephant 9, monkey 4', 'buffalo 6, monkey 2', 'elephant 7, vulture'],
        { round: 7 },
      ),
    ),
    shown(
      'vultures-spent',
      say('Each player has only one, so they are easy to count.', '每人只有一隻禿鷹，很好記。'),
      leading(
        'banana 6 harvest, banana 2, grass 3, nut 2',
        ['buffalo 6, monkey 5', 'elephant 7, monkey 3; spent vulture'],
        { round: 7 },
      ),
    ),
    {
      id: 'coast-clear',
      position: answering(
        'banana 6 harvest, banana 2, grass 3, nut 2',
        ['hand monkey 5, monkey 2, buffalo 6, elephant 8', 'elephant 9, warthog 1; spent vulture'],
        { round: 7 },
      ),
      question: { ask: 'play', goal: { most: true } },
      prompt: say(
        'Yellow played its vulture two rounds ago. Score as much as you can.',
        '黃方的禿鷹兩回合前就出過了。想辦法拿到最多分。',
      ),
      hint: say('Does your monkey still need a bodyguard?', '你的猴子還需要同伴保護嗎？'),
      praise: say('A spent card never comes back.', '出過的牌不會再回來。'),
    },
  ],
}

const lead: Chapter = {
  id: 'wanting-the-lead',
  title: say('Do you want the lead?', '要不要搶先手'),
  picture: 'crown',
  teaches: [],
  showsForage: true,
  pages: [
    shown(
      'lead-is-cheap',
      say('The leader wins ties, but has to show a card first.', '起始玩家平手時先吃，卻也得先亮牌。'),
      answering('grass 4, banana 3, nut 1', ['buffalo 6, monkey 4', 'elephant 9, buffalo 3'], { to: 'cleanup' }),
    ),
    shown(
      'lead-at-harvest',
      say('Now winning a tie is worth a feast.', '這時贏了平手，就是一頓大餐。'),
      leading('banana 6 harvest, banana 2, grass 2, nut 1', ['elephant 8, monkey 5', 'monkey 5, buffalo 3']),
    ),
    {
      id: 'first-bite',
      position: answering(
        'nut 4 harvest, nut 1, grass 3, grass 2, banana 2',
        ['hand buffalo 6, buffalo 3, monkey 4', 'buffalo 5, warthog 1'],
        { to: 'cleanup' },
      ),
      question: { ask: 'play', goal: { first: true, meals: 2 } },
      prompt: say(
        'You have no elephant for the harvest nut yet. Get two meals, and the lead for next round.',
        '你還沒有大象可以拿豐收核果。吃到兩份食物，並且搶下下回合的先手。',
      ),
      hint: say('The first to eat leads next.', '最先吃到的人，下回合先出牌。'),
      praise: say('Take the lead when it costs you nothing.', '不用付出代價的先手，就拿下吧。'),
    },
  ],
}

export const STRATEGY: readonly Chapter[] = [faceUp, reading, pairing, harvest, counting, lead]
