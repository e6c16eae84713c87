import { QUALITY_WORDS } from '@shared/words/names'
import type { Options } from '@shared/game/options'
import { en, say, zh } from '@shared/text/text'
import { position, up } from '../position'
import type { Chapter } from './lesson'

const BAIT = {
  harvest: { grass: 'grass 5 harvest', banana: 'banana 6 harvest', nut: 'nut 4 harvest' },
  withered: { grass: 'grass 0 withered', banana: 'banana 0 withered', nut: 'nut 0 withered' },
}

export function vulture({ vultureBait, vultureScavenges, loneWithered, twoPlayerPlants }: Options): Chapter {
  const bait = BAIT[vultureBait]
  const quality = QUALITY_WORDS[vultureBait]
  // Prey that could fall back would leave withered bait alone.
  const mayShunBait = vultureBait === 'withered' && loneWithered === 'allows-fallback'
  const besides = (fallback: string) => (mayShunBait ? '' : `, ${fallback}`)
  return {
    id: 'vulture',
    title: say('The vulture', '禿鷹'),
    picture: 'vulture',
    teaches: ['vulture.strike', 'vulture.scavenge', 'vulture.two-players'],
    pages: [
      {
        id: 'strike',
        tell: say(
          en`${quality} cards are the vulture’s bait. The first buffalo or monkey to reach for one is carried off, card and all!`,
          zh`${quality}卡是禿鷹的誘餌。第一隻伸手去拿的水牛或猴子，會連同那張卡一起被叼走！`,
        ),
        position: position(`${bait.banana}${besides('nut 2')}`, ['vulture', 'monkey 4']),
      },
      {
        id: 'swoop',
        position: position(`${bait.grass}${besides('banana 3')}, nut 2`, ['vulture', 'buffalo 6, monkey 3']),
        question: { ask: 'meal', by: up(0) },
        prompt: say(
          'Yellow’s buffalo is about to eat. What does your vulture take?',
          '黃方的水牛正要開動。你的禿鷹會叼走什麼？',
        ),
        hint: say(
          'Which card must the buffalo reach for? The vulture takes two cards.',
          '水牛一定得拿哪一張？禿鷹會叼走兩張牌。',
        ),
        praise: say('You score the meat and the plant.', '肉和植物的分數都是你的。'),
      },
      {
        id: 'pair',
        position: position(`${bait.banana}${besides('grass 2')}`, ['monkey 5, monkey 3', 'vulture']),
        question: { ask: 'bait', by: up(0) },
        praise: say(
          'Pairs, cubs, elephants and warthogs are never carried off.',
          '成對的、幼幼卡、大象和疣豬都不會被叼走。',
        ),
      },
      {
        id: 'scavenge',
        tell: say(
          'Nobody went for the bait? Then at the very end, the vulture eats a buffalo or monkey that was left hungry.',
          '沒有動物碰誘餌？那禿鷹會等到最後，吃掉一隻還餓著的水牛或猴子。',
        ),
        position: position('grass 3', ['vulture', 'buffalo 6', 'buffalo 4']),
      },
      {
        id: 'leftovers',
        position: position('banana 3', ['vulture', 'monkey 5, buffalo 4', 'monkey 2']),
        question: { ask: 'meal', by: up(0) },
        hint: say('Which animals found no food?', '哪些動物沒吃到東西？'),
        praise: say('Any hungry prey will do: you choose.', '餓著的獵物都可以，由你挑。'),
      },
      {
        id: 'spoiled',
        position: position(bait.nut, ['vulture', 'elephant 9', 'buffalo 4']),
        question: { ask: 'meal', by: up(0) },
        prompt: say(
          'An elephant took the bait, and a buffalo is hungry. What does your vulture get?',
          '誘餌被大象吃了，水牛還餓著。你的禿鷹可以吃什麼？',
        ),
        praise:
          vultureScavenges === 'if-no-bait-taken'
            ? say('Once anybody takes the bait, there is no scavenging.', '只要有動物拿了誘餌，禿鷹就不能撿便宜。')
            : say(
                'With your rule options, a vulture that did not strike still scavenges.',
                '照你們的規則選項，沒突襲的禿鷹還是可以撿便宜。',
              ),
      },
      {
        id: 'duel',
        tell: say(
          'With just two players, a scavenging vulture takes the last prey in the queue, even after it has eaten.',
          '只有兩個人玩時，撿便宜的禿鷹會吃掉隊伍裡最後一隻獵物，吃飽了也一樣。',
        ),
        position: position('grass 3', ['vulture', 'buffalo 5']),
      },
      {
        id: 'two-players',
        position: position('grass 3, banana 2, nut 2', ['vulture, elephant 8', 'buffalo 7, monkey 3']),
        question: { ask: 'meal', by: up(0) },
        prompt: say(
          'Two players, and every animal has eaten. What does your vulture get?',
          '兩人遊戲，動物都吃飽了。你的禿鷹可以吃什麼？',
        ),
        hint: say('Look at the end of the queue.', '看看隊伍的最後面。'),
        praise:
          twoPlayerPlants === 'lost'
            ? say('You get the meat, and Yellow’s banana is discarded.', '肉歸你，黃方的香蕉要棄掉。')
            : say('Yellow keeps the banana, and you get the meat.', '香蕉還是黃方的，肉歸你。'),
      },
    ],
  }
}
