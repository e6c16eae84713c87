import type { Options } from '@shared/game/options'
import { say } from '@shared/text/text'
import { down, position, up } from '../position'
import type { Chapter } from './lesson'

export const plants = ({ loneWithered, takingHarvest, harvestDiet }: Options): Chapter => ({
  id: 'plants',
  title: say('Withered and harvest', '枯萎與豐收'),
  picture: 'grass',
  teaches: ['harvest.first'],
  pages: [
    {
      id: 'withered',
      tell:
        loneWithered === 'allows-fallback'
          ? say(
              'Some plants are withered. Yuck! With only withered nuts left, an elephant may take a banana instead.',
              '有些植物枯萎了，真難吃！核果只剩枯萎的，大象就可以改吃香蕉。',
            )
          : say(
              'Some plants are withered. Yuck! But a withered nut is still a nut.',
              '有些植物枯萎了，真難吃！可是枯萎的核果還是核果。',
            ),
      position: position('banana 4, nut 0 withered', ['elephant 8', '']),
    },
    {
      id: 'last-grass',
      position: position('grass 0 withered, banana 4, nut 2', ['buffalo 6', '']),
      question: { ask: 'meal', by: up(0) },
      hint:
        loneWithered === 'allows-fallback'
          ? say('Is there any grass that is not withered?', '桌上還有沒枯萎的草嗎？')
          : say('Is there any grass on the table, of any sort?', '桌上還有草嗎？什麼樣的草都算。'),
      praise:
        loneWithered === 'allows-fallback'
          ? say('The withered grass or the banana: you choose.', '枯萎的草或是香蕉，由你挑。')
          : say('Poor buffalo. No skipping to the banana!', '可憐的水牛。不能跳過枯萎的去吃香蕉！'),
    },
    {
      id: 'harvest',
      tell:
        takingHarvest === 'optional'
          ? say(
              'A harvest card is a feast. The first animal that may eat one can have it.',
              '豐收卡是大餐，先輪到又吃得到的動物就能拿。',
            )
          : say(
              'A harvest card is a feast. An animal that may eat one has to take it first.',
              '豐收卡是大餐。動物只要吃得到，就一定要先拿。',
            ),
      position: position('banana 2, banana 6 harvest', ['monkey 4', 'monkey 2']),
    },
    {
      id: 'feast',
      position: position('grass 2, grass 4, grass 5 harvest, banana 3', ['buffalo 5', '']),
      question: { ask: 'meal', by: up(0) },
      praise:
        takingHarvest === 'optional'
          ? say('Any grass will do, harvest or not.', '哪一張草都可以，不一定要拿豐收卡。')
          : say('A harvest card comes before any other plant.', '豐收卡一定比別的植物先拿。'),
    },
    {
      id: 'tempted',
      position: position('grass 3, banana 6 harvest, nut 1', ['elephant 10', '']),
      question: { ask: 'meal', by: up(0) },
      hint:
        harvestDiet === 'widened'
          ? say('Look at its second food too. Is there a harvest card?', '也看看牠的第二種食物，有豐收卡嗎？')
          : say(
              'The favourite food comes first. Only then look for a harvest card.',
              '先看最愛的食物還在不在，再看裡面有沒有豐收卡。',
            ),
      praise:
        harvestDiet === 'widened'
          ? say('A harvest card of its second food is always open to it.', '第二種食物的豐收卡，隨時都能吃。')
          : say('A harvest card does not change what an animal eats.', '豐收卡不會改變動物的食性。'),
    },
  ],
})

export const tiger: Chapter = {
  id: 'tiger',
  title: say('The tiger', '老虎來了'),
  picture: 'tiger',
  teaches: ['tiger.hunt', 'feed.leave'],
  pages: [
    {
      id: 'hunt',
      tell: say(
        'A tiger wants meat! On its turn, it eats the strongest buffalo or monkey on the table.',
        '老虎要吃肉！輪到牠時，牠會吃掉桌上最強壯的水牛或猴子。',
      ),
      position: position('grass 3, banana 2', ['tiger 8', 'buffalo 5, monkey 2']),
    },
    {
      id: 'prey',
      position: position('grass 3, banana 2, nut 2', ['tiger 8', 'elephant 7, monkey 3', 'buffalo 6']),
      question: { ask: 'meal', by: up(0) },
      praise: say('Elephants are too big to hunt.', '大象太大了，老虎吃不下。'),
    },
    {
      id: 'meat',
      position: position('grass 3', ['tiger 8', 'buffalo 5']),
      question: { ask: 'points', by: up(0) },
      praise: say('A tiger scores the meat on its prey.', '老虎得到的是獵物身上肉的分數。'),
    },
    {
      id: 'own-monkey',
      position: position('grass 3, banana 4', ['tiger 6, monkey 5', 'buffalo 3']),
      question: { ask: 'meal', by: up(0) },
      hint: say('The strongest prey, no matter who owns it.', '最強壯的獵物，不管是誰的。'),
      praise: say('Oops! A tiger eats its owner’s animals too.', '哎呀！老虎連主人的動物也吃。'),
    },
    {
      id: 'gone-home',
      tell: say(
        'An animal that has eaten goes home, safe. One that found nothing stays, in danger.',
        '吃飽的動物會離開，安全了。沒吃到的還留在桌上，很危險。',
      ),
      position: position('grass 3', ['tiger 4', 'buffalo 7']),
    },
    {
      id: 'too-late',
      position: position('grass 3, nut 2', ['tiger 4', 'buffalo 7', 'buffalo 5']),
      question: { ask: 'meal', by: up(0) },
      hint: say('One buffalo has eaten. The other has not.', '一隻水牛吃飽了，另一隻還沒。'),
      praise: say('Hungry animals are still within reach.', '餓著的動物，老虎還是抓得到。'),
    },
    {
      id: 'dinner-guests',
      position: position('banana 4, banana 3, nut 2', ['hand tiger 6, monkey 5, elephant 8', 'monkey 4, elephant 7'], {
        from: 'play',
        leader: 1,
      }),
      question: { ask: 'play', goal: { playing: 'tiger', safe: true } },
      prompt: say('Play your tiger, with a friend that it will not eat.', '出你的老虎，再配一個不會被牠吃掉的同伴。'),
      hint: say('Which animal is too big to hunt?', '哪一種動物大到老虎吃不下？'),
      praise: say('Choose your tiger’s company with care.', '幫老虎挑同伴要小心。'),
    },
  ],
}

export const cubAndWarthog = ({ cubDiet }: Options): Chapter => ({
  id: 'cub-warthog',
  title: say('Cub and warthog', '幼幼卡與疣豬'),
  picture: 'warthog',
  teaches: ['cub.escort', 'cub.eat', 'cub.orphan', 'warthog.eat'],
  pages: [
    {
      id: 'cub',
      tell: say(
        'A cub comes along with a grown-up, and eats right after it. Two meals in one turn!',
        '幼幼卡跟著大人來，大人一吃完就換牠。一次吃兩份！',
      ),
      position: position('nut 3, nut 2, grass 2', ['elephant 9, cub', 'buffalo 3']),
    },
    {
      id: 'babysitter',
      position: position(
        'grass 3, grass 2, banana 3, banana 2, nut 1',
        ['hand tiger 8, buffalo 6, monkey 5, warthog 1, cub', 'elephant 7, monkey 2'],
        { from: 'play', leader: 1 },
      ),
      question: { ask: 'play', goal: { playing: 'cub' } },
      praise: say('Elephant, buffalo or monkey: nobody else takes a cub along.', '只有大象、水牛和猴子會帶幼幼卡。'),
    },
    {
      id: 'cub-eats',
      position: position('grass 4, banana 3, nut 2', ['buffalo 6, cub', '']),
      question: { ask: 'meal', by: down(0) },
      prompt: say(
        'Your buffalo ate the last grass. What does its cub get?',
        '你的水牛吃掉了最後一張草。幼幼卡可以吃什麼？',
      ),
      praise:
        cubDiet === 'same-kind'
          ? say('A cub eats only the kind that its grown-up ate.', '幼幼卡只吃和大人同一種的植物。')
          : say('A cub eats like its grown-up, from what is left.', '幼幼卡照大人的食性，從剩下的裡面挑。'),
    },
    {
      id: 'no-shield',
      position: position('grass 3, grass 2, banana 2', ['tiger 8', 'buffalo 6, cub', 'monkey 3']),
      question: { ask: 'meal', by: up(0) },
      hint: say('A buffalo with a cub is not a pair.', '水牛帶著幼幼卡，不算成對。'),
      praise: say('A cub is no shield, and left alone it gets nothing.', '幼幼卡保護不了大人，落單了也沒得吃。'),
    },
    {
      id: 'warthog',
      tell: say(
        'The warthog always comes last, and gobbles two cards: two grass, or two bananas.',
        '疣豬永遠最後才來，一口氣吃兩張：兩張草，或兩張香蕉。',
      ),
      position: position('grass 3, grass 2, banana 4', ['warthog 1', 'monkey 3']),
    },
    {
      id: 'warthog-waits',
      position: position('grass 3, grass 2, banana 4, nut 2', ['warthog 1, elephant 7', 'monkey 2, bat'], {
        choices: [{ kind: 'bat', by: down(1), target: up(1) }],
      }),
      question: { ask: 'order' },
      hint: say('The warthog’s number does not matter here.', '疣豬的數字在這裡不重要。'),
      praise: say('Last means last, even behind a weaker animal.', '最後就是最後，比牠弱的也排在牠前面。'),
    },
    {
      id: 'two-of-a-kind',
      position: position('grass 4, grass 2, banana 4, banana 2, nut 3', ['warthog 1', '']),
      question: { ask: 'meal', by: up(0) },
      praise: say('Either kind is fine, but never one of each.', '哪一種都可以，就是不能各拿一張。'),
    },
  ],
})
