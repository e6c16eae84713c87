import type { Options } from '../../game/options'
import { baitWords, whenScavenging } from '../rulebook/options'
import { en, say, zh, type Text } from '../../text/text'
import { amended, type Cue } from './cue'

const harvestFirst = ({ takingHarvest }: Options): Text =>
  takingHarvest === 'optional'
    ? say('A harvest card is there for whoever wants it.', '豐收卡可以拿，也可以不拿。')
    : say('A harvest card has to be eaten first.', '有豐收卡就一定要先吃。')

export const animalCues = (options: Options) =>
  ({
    tiger: {
      title: say('The tiger', '老虎'),
      seconds: 20,
      words: say(
        'The tiger queues like everybody else, but it eats meat: the strongest buffalo or monkey still on the table. You score the meat at the bottom of that card.',
        '老虎也要排隊，不過牠吃肉：吃掉還在桌上最強壯的水牛或猴子。那張卡下方的肉就是你的分數。',
      ),
      mistake: amended(
        options.tiedPrey === 'owner-picks' || options.takingFood === 'optional'
          ? say(
              'Taking a weaker animal. It is the strongest, even if that is your own.',
              '去吃比較弱的獵物。老虎只吃最強壯的，是自己的動物也一樣。',
            )
          : say(
              'Choosing the prey. There is no choice, even if it is your own.',
              '自己挑獵物。老虎不能挑，是自己的動物也得吃。',
            ),
        options,
        'tiedPrey',
      ),
    },
    'late-tiger': {
      title: say('A late tiger', '來晚的老虎'),
      seconds: 15,
      words: say(
        'An animal that has eaten has gone home. So a slow tiger may find nobody left.',
        '吃飽的動物就離開了，所以老虎來得太晚，可能一隻也抓不到。',
      ),
      mistake: say(
        'Thinking a strong animal is always safe. Left hungry, it can be eaten.',
        '以為比老虎強壯就安全。沒吃到而留在桌上，照樣會被吃。',
      ),
    },
    pair: {
      title: say('Pairs', '成對'),
      seconds: 25,
      words: say(
        'Afraid of the tiger? Play two of the same animal. Nothing can touch a pair. The price: it queues by the lower number, and takes only one card.',
        '怕老虎嗎？那就出兩隻一樣的動物，成對的誰也動不了。代價是要照比較小的數字排隊，而且只能拿一張。',
      ),
      mistake: say('Adding the two numbers, or taking two plants.', '把兩個數字加起來，或是拿了兩張植物。'),
    },
    cast: {
      title: say('The others, in brief', '其他動物'),
      seconds: 10,
      words: say(
        'These five play tricks. Try them: we will explain each one when it turns up.',
        '這五張各有小把戲。放心出，出現的時候再說明。',
      ),
      mistake: say('Playing the cub without an elephant, buffalo or monkey.', '幼幼卡沒有搭配大象、水牛或猴子就出。'),
    },
    bat: {
      title: say('The bat', '蝙蝠'),
      seconds: 10,
      words: say(
        'Before anybody eats, put your bat on a plant-eater. It is 2 weaker.',
        '開始吃之前，把蝙蝠放到一隻草食動物身上，牠的數字減 2。',
      ),
      mistake: amended(
        say('Putting it on a tiger or a pair.', '把蝙蝠放到老虎或成對的動物身上。'),
        options,
        'batLanding',
        'batAndSnake',
      ),
    },
    snake: {
      title: say('The snake', '蛇'),
      seconds: 10,
      words:
        options.snakeAtPair === 'nobody'
          ? say(
              'The snake scares the strongest animal away, even your own. If that is a pair, nobody runs.',
              '蛇會把最強壯的動物嚇跑，是你自己的也一樣。最強壯的如果是一對，就誰也不跑。',
            )
          : say(
              'The snake scares the strongest animal away, even your own. It skips pairs.',
              '蛇會跳過成對的，把最強壯的動物嚇跑，是你自己的也一樣。',
            ),
      mistake: say('Scaring twice for two snakes. It happens once.', '兩條蛇就嚇兩次。一回合只嚇一次。'),
    },
    cub: {
      title: say('The cub', '幼幼卡'),
      seconds: 8,
      words: say(
        'Send the cub with an elephant, buffalo or monkey, and both eat.',
        '幼幼卡跟著大象、水牛或猴子出，就能多吃一張。',
      ),
      mistake: amended(
        say('Feeding a cub whose adult was scared off or eaten.', '大人被嚇跑或吃掉了，還讓幼幼卡吃。'),
        options,
        'cubDiet',
        'cubInTie',
      ),
    },
    warthog: {
      title: say('The warthog', '疣豬'),
      seconds: 8,
      words: say(
        'The warthog comes last, but takes two grass or two bananas.',
        '疣豬最後才吃，但一次拿兩張草或兩張香蕉。',
      ),
      mistake: amended(say('Taking one of each.', '草和香蕉各拿一張。'), options, 'warthogLastCard'),
    },
    vulture: {
      title: say('Harvest cards and the vulture', '豐收卡與禿鷹'),
      seconds: 14,
      words: say(
        en`${harvestFirst(options)} And beware: the first buffalo or monkey to reach for a ${baitWords(options)} is carried off by the vulture, card and all.`,
        zh`${harvestFirst(options)}還要小心：第一隻去拿${baitWords(options)}的水牛或猴子，會連卡一起被禿鷹叼走。`,
      ),
      mistake: amended(
        say('Striking an elephant or a pair.', '讓禿鷹去抓大象或成對的動物。'),
        options,
        'vultureStrikes',
      ),
    },
    scavenge: {
      title: say('The vulture scavenges (3 to 5 players)', '禿鷹撿便宜（三到五人）'),
      seconds: 10,
      words: say(
        en`${whenScavenging(options)}, the vulture eats a buffalo or monkey that was left hungry.`,
        zh`${whenScavenging(options)}，禿鷹最後可以吃掉一隻還餓著的水牛或猴子。`,
      ),
      mistake: say('Taking an animal that has already eaten.', '去吃已經吃飽的動物。'),
    },
    'duel-vulture': {
      title: say('The vulture with two players', '兩人遊戲的禿鷹'),
      seconds: 10,
      words: say(
        en`${whenScavenging(options)}, the vulture eats the last buffalo or monkey in the queue. With two players, even one that has fed.`,
        zh`${whenScavenging(options)}，禿鷹會吃掉隊伍裡最後一隻水牛或猴子。兩個人玩的時候，吃飽了也逃不掉。`,
      ),
      mistake: amended(
        options.twoPlayerPlants === 'lost'
          ? say('Scoring its plant. Nobody gets that.', '把牠吃到的植物也算分。那張植物誰都拿不到。')
          : say('Taking its plant too. Its owner keeps that.', '連牠吃到的植物也拿走。植物還是原主人的。'),
        options,
        'twoPlayerPlants',
      ),
    },
  }) satisfies Record<string, Cue>
