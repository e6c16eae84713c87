import { DEFAULT_OPTIONS, type OptionName, type Options } from '@shared/game/options'
import { en, say, sentences, zh, type Text } from '@shared/text/text'
import { baitWords, optionWords, whenScavenging } from '@shared/words/rulebook/options'

/** Every rule, as briefly as a first game needs it, and as the store plays it. */
export function tipsFor(options: Options) {
  /** The rulebook's words for the store's choice, where that is not the default. */
  const changed = (name: OptionName): Text | undefined =>
    options[name] === DEFAULT_OPTIONS[name] ? undefined : optionWords(name, options[name])
  /** Our short words for an option at its default, or else those. */
  const ruled = (name: OptionName, usual: Text): Text => changed(name) ?? usual
  const bait = baitWords(options)
  const snakesTurn = options.batAndSnake === 'bat-first' ? say('After', '之後') : say('Before', '之前')

  return {
    laying: say(
      'Each round, from the leader on, everybody lays two animals: one face up, one face down. Then all are turned over.',
      '每回合從起始玩家開始，每人出兩隻動物：一張亮著，一張蓋著，出完一起翻開。',
    ),
    feeding: say(
      'From the strongest down, each takes one plant: elephants a nut, buffalo grass, monkeys a banana.',
      '從最強壯的開始，每隻吃一張植物：大象吃核果，水牛吃草，猴子吃香蕉。',
    ),
    restocking: say(
      'Uneaten plants stay. More are turned until every kind shows, and everybody draws two cards.',
      '沒吃完的植物留著，再補到三種都有，然後每人抽兩張牌。',
    ),
    fallback: say(
      'Only when its favourite is all gone does an elephant or a buffalo take a banana, and a monkey grass or a nut.',
      '最愛的吃光了才能換：大象和水牛改吃香蕉，猴子改吃草或核果。',
    ),
    hunger: sentences(
      ruled('takingFood', say('An animal that can eat has to.', '有得吃就一定要吃。')),
      say('One that finds nothing stays on the table, hungry.', '什麼都沒找到的動物，會餓著留在桌上。'),
    ),
    tiger: say(
      'A tiger queues by strength too. It eats the strongest buffalo or monkey still on the table, even its owner’s, and scores the meat.',
      '老虎也照強壯程度排隊。牠吃掉還在桌上、最強壯的水牛或猴子（自己的也吃），肉就是分數。',
    ),
    fedAreSafe: say(
      'An animal that has eaten has left, and is safe from tigers. A hungry one is not.',
      '吃飽的動物已經離開，老虎抓不到；還餓著的就危險了。',
    ),
    ties: sentences(
      say('Equally strong? The leader’s animal goes first, then clockwise.', '一樣強壯？從起始玩家開始，順時針排。'),
      ruled('sameSeatTie', say('Of one player’s two cards, the face-up one is first.', '同一個人的兩張，明牌先。')),
    ),
    leader: sentences(
      say('Whoever gets the first food of a round leads the next.', '這回合最先得到食物的人，就是下回合的起始玩家。'),
      changed('forageByMeat'),
      changed('forageByWithered'),
    ),
    withered: ruled(
      'loneWithered',
      say(
        'A withered plant is still food: even a last one has to be eaten before another kind.',
        '枯萎的植物也是食物：就算只剩這一張，也得先吃它，不能換別種。',
      ),
    ),
    tiedPrey: ruled(
      'tiedPrey',
      say(
        'Between equally strong prey, a tiger goes by the same seat order.',
        '獵物一樣強壯時，老虎也照這個座位順序吃。',
      ),
    ),
    pair: say(
      'Two cards of one species, even tigers, are a pair: as strong as the weaker card, with one meal. No other animal can touch a pair.',
      '同種的兩張（老虎也行）就是成對：強壯程度看比較低的，只吃一份，但別的動物都動不了牠們。',
    ),
    harvest: sentences(
      ruled(
        'takingHarvest',
        say(
          'A harvest card must be taken first, if the animal may eat that kind now.',
          '現在能吃的那一種裡有豐收卡，就一定要先拿。',
        ),
      ),
      changed('harvestDiet'),
    ),
    tiedPair: say(
      'In a tie, a pair goes before single animals of its own species, and after those of any other.',
      '平手時，成對的排在同種的單隻前面、不同種的單隻後面。',
    ),
    cub: sentences(
      say(
        'A cub needs an elephant, a buffalo or a monkey. Straight after that adult, it takes one more plant by the same diet.',
        '幼幼卡要配大象、水牛或猴子。大人吃完，牠馬上照同樣的食性再吃一張。',
      ),
      changed('cubDiet'),
    ),
    orphan: sentences(
      say(
        'If its adult gets no meal, nor does the cub. Nothing hunts a cub.',
        '大人沒吃到，幼幼卡也沒得吃。幼幼卡不會被獵捕。',
      ),
      changed('cubInTie'),
    ),
    bat: sentences(
      say(
        'Before anybody eats, a bat takes 2 off the strength of one elephant, buffalo, monkey or warthog, even its owner’s.',
        '開飯前，蝙蝠停到一隻大象、水牛、猴子或疣豬身上（自己的也行），讓牠的強壯程度減 2。',
      ),
      ruled('batLanding', say('It has to land if it can.', '有地方停就一定要停。')),
    ),
    weakened: say(
      'One bat to an animal. The lower strength holds all round, for tigers too, but the meat stays the same.',
      '一隻動物只能停一隻蝙蝠。整個回合都用減過的數字，老虎挑獵物也是；肉不變。',
    ),
    strike:
      options.vultureStrikes === 'once-a-round'
        ? say(
            en`Once a round, a vulture carries off the first single buffalo or monkey to reach for a ${bait}, and scores both cards.`,
            zh`第一隻去拿${bait}的單隻水牛或猴子，會被禿鷹連卡一起叼走，兩張都算分。一回合一次。`,
          )
        : say(
            en`Once a round, each vulture carries off a single buffalo or monkey that reaches for a ${bait}, and scores both cards.`,
            zh`去拿${bait}的單隻水牛或猴子，會被禿鷹連卡一起叼走，兩張都算分。每隻禿鷹一回合一次。`,
          ),
    warthog: say('A warthog eats last of all: two grass, or two bananas.', '疣豬最後才吃：兩張草，或兩張香蕉。'),
    warthogsKind: sentences(
      options.takingHarvest === 'compulsory'
        ? say(
            'A warthog must pick a kind with a harvest card, or else one with two cards.',
            '疣豬得先挑有豐收卡的那一種，其次是有兩張的那一種。',
          )
        : say('A warthog must pick a kind with two cards.', '疣豬得挑有兩張的那一種。'),
      ruled(
        'warthogLastCard',
        options.takingHarvest === 'compulsory'
          ? say('Failing both, it takes one card.', '都沒有才只拿一張。')
          : say('Failing that, it takes one card.', '沒有才只拿一張。'),
      ),
    ),
    scavenging: say(
      en`${whenScavenging(options)}, each vulture ends the round by eating one single buffalo or monkey left hungry.`,
      zh`${whenScavenging(options)}，每隻禿鷹最後可以撿便宜，吃掉一隻還餓著的單隻水牛或猴子。`,
    ),
    snake: sentences(
      say(
        en`${snakesTurn} the bats, a snake scares off the strongest single animal, whoever owns it, and all that tie with it. More snakes add nothing.`,
        zh`蝙蝠${snakesTurn}，蛇嚇跑最強壯的單隻動物，不管是誰的，並列的一起跑。再多蛇也只嚇一次。`,
      ),
      changed('snakeAtPair'),
    ),
    duel: sentences(
      say(
        'With two players, a scavenging vulture takes the last single buffalo or monkey in the queue, even a fed one.',
        '兩人遊戲裡，撿便宜的禿鷹改吃隊伍最後一隻單隻的水牛或猴子，吃飽的也算。',
      ),
      ruled('twoPlayerPlants', say('Its plant still scores.', '牠吃到的植物照樣得分。')),
    ),
    ending: say(
      'A full game has nine rounds, unless the plants run out. Most points wins, then most food cards.',
      '完整的遊戲有九回合，植物不夠就提早結束。分數最高的獲勝，同分比食物張數。',
    ),
  }
}
