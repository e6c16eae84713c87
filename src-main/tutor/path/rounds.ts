import type { Species } from '@shared/game/cards'
import type { ClauseId } from '@shared/game/clauses'
import type { Options } from '@shared/game/options'
import type { Place } from '@shared/game/seats'
import type { PictureName } from '@shared/picture/art/pictures'
import { say, type Text } from '@shared/text/text'
import type { Goal } from '../questions/goal'
import type { Asked } from '../quiz'
import { tipsFor } from './tips'

/** One round of the prepared game. Its cards are named as stand-ins, and its words quote no card's number. */
export interface PathRound {
  id: string
  title: Text
  picture: PictureName
  /** Read while the round is dealt. */
  tips: Text[]
  /** The plants to turn, in order. */
  plants: string
  /** The learner's draw. */
  draws: string
  /** The learner's two cards, or else what the learner's own choice of cards has to bring about. */
  plays: string | Goal
  /** The rival's cards, face up first. */
  rival: string
  /** The rival's face-up animal goes for the first of `plants`, whatever else it may eat. */
  lured?: boolean
  prompt: Text
  /** What is asked once the cards are turned. The learner may lay either card face up, so `at` finds them. */
  asks(at: (seat: number, species: Species) => Place): Asked[]
  /** The round makes its point when its steps cite all of these. */
  shows: ClauseId[]
  /** Read once the round is over. */
  moral: Text
}

export const [LEARNER, RIVAL] = [0, 1]

const otherThan = ({ seat, side }: Place): Place => ({ seat, side: side === 'up' ? 'down' : 'up' })
const best = (by: Place, prompt: Text, rule?: Text): Asked => ({ ask: 'meal', by, most: true, prompt, rule })

export function pathRounds(options: Options): PathRound[] {
  const tips = tipsFor(options)
  return [
    {
      id: 'strongest',
      title: say('Strongest first', '強壯的先吃'),
      picture: 'buffalo',
      tips: [tips.laying, tips.feeding],
      plants: 'grass 2, banana 3, grass 4, banana 2, nut 3',
      draws: 'buffalo 6, monkey 4, elephant 7, monkey 5, monkey 3, buffalo 4',
      plays: 'buffalo 6, monkey 4',
      rival: 'elephant 8, buffalo 3',
      prompt: say('Play the glowing buffalo and monkey.', '把發亮的水牛和猴子打出去。'),
      asks: (at) => [
        { ask: 'next', after: 0 },
        best(at(LEARNER, 'buffalo'), say('Pick the best meal for your buffalo.', '幫你的水牛挑分數最高的一餐。')),
        best(at(LEARNER, 'monkey'), say('And for your monkey?', '你的猴子呢？')),
      ],
      shows: ['setup.hands', 'setup.leader', 'plants.refill', 'play.two-cards', 'play.reveal', 'feed.order'],
      moral: tips.restocking,
    },
    {
      id: 'second-best',
      title: say('Second best', '退而求其次'),
      picture: 'elephant',
      tips: [tips.fallback],
      plants: 'grass 3, nut 2',
      draws: 'elephant 10, buffalo 7',
      plays: 'elephant 7, monkey 5',
      rival: 'elephant 10, buffalo 2',
      prompt: say('Play the glowing elephant and monkey.', '把發亮的大象和猴子打出去。'),
      asks: (at) => [best(at(LEARNER, 'elephant'), say('What does your elephant eat?', '你的大象吃什麼？'))],
      shows: ['round.cleanup', 'elephant.eat', 'elephant.fallback', 'monkey.fallback'],
      moral: tips.hunger,
    },
    {
      id: 'tiger',
      title: say('The tiger', '老虎'),
      picture: 'tiger',
      tips: [tips.tiger],
      plants: 'grass 0 withered, banana 4, nut 3',
      draws: 'tiger 8, buffalo 2',
      plays: 'tiger 8, monkey 3',
      rival: 'elephant 9, buffalo 5',
      prompt: say('Play your tiger, with the glowing monkey.', '打出老虎，配上發亮的猴子。'),
      asks: (at) => [
        { ask: 'meal', by: at(LEARNER, 'tiger'), prompt: say('Whom does your tiger eat?', '你的老虎會吃掉誰？') },
      ],
      shows: ['tiger.hunt', 'monkey.eat'],
      moral: tips.fedAreSafe,
    },
    {
      id: 'ties',
      title: say('Ties and the leader', '平手與起始玩家'),
      picture: 'monkey',
      tips: [tips.ties, tips.leader],
      plants: 'grass 3, banana 3, nut 1',
      draws: 'monkey 2, elephant 9',
      plays: 'elephant 10, buffalo 4',
      rival: 'buffalo 4, monkey 3',
      prompt: say('Play the glowing elephant and buffalo.', '把發亮的大象和水牛打出去。'),
      asks: (at) => [
        { ask: 'order' },
        best(at(LEARNER, 'buffalo'), say('What does your buffalo eat?', '你的水牛吃什麼？'), tips.withered),
      ],
      shows: ['tie.seat', 'round.forage', 'buffalo.eat'],
      moral: tips.tiedPrey,
    },
    {
      id: 'pair',
      title: say('Pairs and harvest cards', '成對與豐收卡'),
      picture: 'basket',
      tips: [tips.pair, tips.harvest],
      plants: 'grass 5 harvest, banana 4, grass 2, banana 2, nut 2',
      draws: 'buffalo 3, buffalo 5',
      plays: 'buffalo 7, buffalo 3',
      rival: 'tiger 8, monkey 2',
      prompt: say('Play the two glowing buffalo as a pair.', '把兩隻發亮的水牛成對打出去。'),
      asks: (at) => [
        { ask: 'meal', by: at(RIVAL, 'tiger'), prompt: say('Whom does Yellow’s tiger eat?', '黃方的老虎會吃掉誰？') },
        best(at(LEARNER, 'buffalo'), say('What does your pair eat?', '你的這一對吃什麼？')),
      ],
      shows: ['plants.harvest-aside', 'pair.form', 'harvest.first'],
      moral: tips.tiedPair,
    },
    {
      id: 'cub',
      title: say('The cub', '幼幼卡'),
      picture: 'cub',
      tips: [tips.cub],
      plants: '',
      draws: 'cub, elephant 8',
      plays: 'elephant 9, cub',
      rival: 'monkey 5, monkey 4',
      prompt: say('Play your cub, with the glowing elephant.', '打出幼幼卡，配上發亮的大象。'),
      asks: (at) => [best(at(LEARNER, 'cub'), say('Pick the best meal for your cub.', '幫幼幼卡挑分數最高的一餐。'))],
      shows: ['cub.escort', 'cub.eat'],
      moral: tips.orphan,
    },
    {
      id: 'bat',
      title: say('The bat', '蝙蝠'),
      picture: 'bat',
      tips: [tips.bat],
      plants: 'grass 4, banana 3, nut 2',
      draws: 'bat, tiger 4',
      plays: 'buffalo 5, bat',
      rival: 'buffalo 6, cub',
      prompt: say('Play your bat, with the glowing buffalo.', '打出蝙蝠，配上發亮的水牛。'),
      asks: (at) => [
        {
          ask: 'bat',
          by: at(LEARNER, 'bat'),
          goal: { first: true },
          prompt: say('Land your bat so that your buffalo eats first.', '讓蝙蝠停對地方，好讓你的水牛先吃。'),
        },
      ],
      shows: ['bat.weaken'],
      moral: tips.weakened,
    },
    {
      id: 'vulture',
      title: say('Vulture and warthog', '禿鷹與疣豬'),
      picture: 'vulture',
      tips: [tips.strike, tips.warthog],
      plants: `${{ harvest: 'grass 5 harvest', withered: 'grass 0 withered' }[options.vultureBait]}, banana 3, banana 2, grass 3`,
      draws: 'vulture, warthog',
      plays: 'vulture, warthog',
      rival: 'buffalo 7, elephant 7',
      lured: true,
      prompt: say('Play your vulture and your warthog.', '打出禿鷹和疣豬。'),
      asks: (at) => [
        { ask: 'bait', by: at(RIVAL, 'buffalo') },
        best(at(LEARNER, 'warthog'), say('What does your warthog eat?', '你的疣豬吃什麼？'), tips.warthogsKind),
      ],
      shows: ['vulture.strike', 'warthog.eat'],
      moral: tips.scavenging,
    },
    {
      id: 'snake',
      title: say('The snake', '蛇'),
      picture: 'snake',
      tips: [tips.snake],
      plants: 'banana 4, grass 2, nut 1',
      draws: 'snake, tiger 6',
      plays: { playing: 'snake', meals: 1 },
      rival: 'tiger 6, vulture',
      prompt: say(
        'Play your snake, with a card that will get something to eat.',
        '打出蛇，再自己挑一張吃得到東西的牌。',
      ),
      asks: (at) => [
        { ask: 'scare' },
        best(
          otherThan(at(LEARNER, 'snake')),
          say('Pick the best meal for your animal.', '幫你的動物挑分數最高的一餐。'),
        ),
        {
          ask: 'meal',
          by: at(RIVAL, 'vulture'),
          rule: tips.duel,
          prompt: say('What does Yellow’s vulture get?', '黃方的禿鷹吃得到什麼？'),
        },
      ],
      shows: ['snake.scare', 'vulture.two-players', 'end.decks', 'end.winner'],
      moral: tips.ending,
    },
  ]
}
