import { QUALITY_WORDS } from '../names'
import type { ClauseId, RulingId } from '../../game/clauses'
import { DEFAULT_OPTIONS, OPTION_NAMES, type OptionName, type Options } from '../../game/options'
import { en, say, zh, type Text } from '../../text/text'

interface OptionWords<Value extends string> {
  title: Text
  /** What to look up in a printed rulebook, asked of the option's table in `tutor/option-tables.ts`. */
  question: Text
  /** Where the book tells of it, the main clause first. */
  clauses: ClauseId[]
  /** The ruling of ours that its default is. An option has none where the source itself speaks. */
  ruling?: RulingId
  /** What each value means at the table. */
  values: Record<Value, Text>
}

export const OPTION_WORDS: { [Name in OptionName]: OptionWords<Options[Name]> } = {
  vultureBait: {
    title: say('The vulture’s bait', '禿鷹的誘餌'),
    question: say('Which cards is the vulture watching?', '禿鷹盯的是哪一種卡？'),
    clauses: ['vulture.strike'],
    values: {
      harvest: say('The vulture watches the harvest cards.', '禿鷹盯的是豐收卡。'),
      withered: say(
        'The vulture watches the withered plants, not the harvest cards.',
        '禿鷹盯的是枯萎植物，不是豐收卡。',
      ),
    },
  },
  vultureScavenges: {
    title: say('When the vulture scavenges', '禿鷹何時撿便宜'),
    question: say(
      'An elephant has taken the bait. May the vulture still eat a hungry animal?',
      '誘餌被大象拿走了，禿鷹還能吃挨餓的動物嗎？',
    ),
    clauses: ['vulture.scavenge', 'vulture.two-players'],
    values: {
      'if-no-bait-taken': say(
        'Any animal that takes the bait spoils it for the vultures.',
        '只要有動物拿了誘餌，禿鷹就不能撿便宜。',
      ),
      'if-it-did-not-strike': say(
        'Every vulture that did not strike scavenges, whatever was eaten.',
        '不管誘餌有沒有被拿走，沒突襲的禿鷹都能撿便宜。',
      ),
    },
  },
  snakeAtPair: {
    title: say('The snake and a strong pair', '蛇遇到最強壯的一對'),
    question: say('The strongest animals are a pair. Whom does the snake scare?', '最強壯的是成對的動物，蛇會嚇跑誰？'),
    clauses: ['snake.scare'],
    ruling: 'snake-skips-pairs',
    values: {
      'next-strongest': say(
        'The snake ignores pairs, and scares the strongest single animal.',
        '蛇跳過成對的動物，嚇跑單隻裡最強壯的。',
      ),
      nobody: say(
        'If a pair alone is the strongest, the snake scares nobody.',
        '如果最強壯的只有成對的動物，蛇就誰也嚇不跑。',
      ),
    },
  },
  batAndSnake: {
    title: say('Bat or snake first', '蝙蝠和蛇誰先'),
    question: say('A bat and a snake are both out. Which acts first?', '蝙蝠和蛇同時出現，哪一個先判定？'),
    clauses: ['bat.weaken'],
    ruling: 'bat-before-snake',
    values: {
      'bat-first': say('Bats come before the snake.', '蝙蝠比蛇先判定。'),
      'snake-first': say('The snake comes before the bats.', '蛇比蝙蝠先判定。'),
    },
  },
  batLanding: {
    title: say('Whether a bat has to land', '蝙蝠一定要停嗎'),
    question: say(
      'The only herbivore is its owner’s. Does the bat have to land on it?',
      '桌上只有自己的草食動物，蝙蝠一定要停上去嗎？',
    ),
    clauses: ['bat.weaken'],
    ruling: 'bat-must-land',
    values: {
      compulsory: say('A bat with somewhere to land has to land.', '蝙蝠只要有地方停，就一定要停。'),
      optional: say('A bat’s owner may choose not to land it.', '蝙蝠的主人可以選擇不停。'),
    },
  },
  sameSeatTie: {
    title: say('One player’s two cards in a tie', '同一人的兩張牌平手'),
    question: say(
      'One player’s two animals are equally strong. Which eats first?',
      '同一位玩家的兩隻動物一樣強壯，哪一隻先吃？',
    ),
    clauses: ['tie.seat'],
    ruling: 'face-up-first',
    values: {
      'face-up': say('Of one player’s two cards, the face-up one is first.', '同一位玩家的兩張牌，明牌優先。'),
      'face-down': say('Of one player’s two cards, the face-down one is first.', '同一位玩家的兩張牌，暗牌優先。'),
    },
  },
  cubInTie: {
    title: say('An adult with a cub in a tie', '帶幼幼卡的動物平手'),
    question: say(
      'Two buffalo are equally strong, and the later one has a cub. Which eats first?',
      '兩隻水牛一樣強壯，座位在後的那隻帶著幼幼卡，哪一隻先吃？',
    ),
    clauses: ['tie.pair'],
    ruling: 'cub-makes-no-pair',
    values: {
      single: say('In a tie, an adult with a cub counts as single.', '平手時，帶著幼幼卡的動物算單隻。'),
      pair: say('In a tie, an adult with a cub counts as a pair.', '平手時，帶著幼幼卡的動物比照成對。'),
    },
  },
  takingFood: {
    title: say('Whether eating is compulsory', '一定要吃嗎'),
    question: say(
      'The only prey is its owner’s own animal. Does the tiger have to eat?',
      '桌上唯一的獵物是自己的動物，老虎一定要吃嗎？',
    ),
    clauses: ['feed.leave'],
    ruling: 'must-eat',
    values: {
      compulsory: say('An animal that can eat has to eat.', '有東西可以吃就一定要吃。'),
      optional: say(
        'Any animal may choose not to eat, and stay on the table hungry.',
        '動物可以選擇不吃，餓著肚子留在桌上。',
      ),
    },
  },
  loneWithered: {
    title: say('Only withered plants left', '只剩枯萎植物'),
    question: say(
      'The only grass left is withered. May the buffalo take a banana instead?',
      '草只剩枯萎的，水牛可以改吃香蕉嗎？',
    ),
    clauses: ['elephant.eat', 'buffalo.eat', 'monkey.eat'],
    ruling: 'lone-withered',
    values: {
      'blocks-fallback': say(
        'Even a last withered card of its favourite keeps an animal from falling back.',
        '最愛的那種就算只剩枯萎的，也不能改吃別種。',
      ),
      'allows-fallback': say(
        'An animal may fall back once only withered cards of its favourite are left.',
        '最愛的那種只剩枯萎的，就可以改吃別種。',
      ),
    },
  },
  takingHarvest: {
    title: say('Turning down a harvest card', '豐收卡可以不拿嗎'),
    question: say(
      'A vulture is waiting. May the animal leave the bait and take a plain card?',
      '禿鷹在旁邊等著，動物可以不拿豐收卡，改拿普通的嗎？',
    ),
    clauses: ['harvest.first'],
    ruling: 'must-take-harvest',
    values: {
      compulsory: say('A harvest card cannot be turned down for another plant.', '有豐收卡可以吃，就不能改拿別張。'),
      optional: say('An animal may leave a harvest card and take another plant.', '動物可以不拿豐收卡，改拿別張。'),
    },
  },
  harvestDiet: {
    title: say('A harvest card of the second choice', '第二種食物的豐收卡'),
    question: say(
      'There is grass, and a harvest banana. Which does the buffalo eat?',
      '桌上有草，也有豐收香蕉，水牛吃哪一張？',
    ),
    clauses: ['harvest.first'],
    ruling: 'harvest-keeps-diet',
    values: {
      unchanged: say(
        'A harvest card does not tempt an animal to a kind that it may not eat yet.',
        '動物不會為了豐收卡，去吃現在還不能吃的種類。',
      ),
      widened: say(
        'An animal can have a harvest card of its second choice, even while its favourite is left.',
        '就算最愛的那種還有，動物也能吃第二種食物的豐收卡。',
      ),
    },
  },
  tiedPrey: {
    title: say('A tiger’s tied prey', '老虎的獵物平手'),
    question: say(
      'Two prey are equally strong. Who decides which the tiger eats?',
      '兩隻獵物一樣強壯，老虎吃哪一隻由誰決定？',
    ),
    clauses: ['tiger.hunt'],
    ruling: 'tied-prey-by-seat',
    values: {
      'seat-order': say(
        'Between equally strong prey, seat order decides, not the owner.',
        '獵物一樣強壯時照座位順序決定，主人不能挑。',
      ),
      'owner-picks': say('Between equally strong prey, the tiger’s owner picks.', '獵物一樣強壯時，由老虎的主人挑。'),
    },
  },
  cubDiet: {
    title: say('What the cub may eat', '幼幼卡能吃什麼'),
    question: say(
      'Its adult took the last nut. May the cub fall back to a banana?',
      '大人吃掉了最後一張核果，幼幼卡可以改吃香蕉嗎？',
    ),
    clauses: ['cub.eat'],
    ruling: 'cub-looks-afresh',
    values: {
      afresh: say(
        'Look at the table again for the cub: it may fall back where its adult did not.',
        '幼幼卡要重新看桌上剩什麼，可能改吃別種。',
      ),
      'same-kind': say('A cub eats only the kind that its adult has just eaten.', '幼幼卡只能吃和大人同一種的植物。'),
    },
  },
  warthogLastCard: {
    title: say('A warthog and a last card', '疣豬只剩一張可吃'),
    question: say('Only one card is left for the warthog. Does it take it?', '疣豬只剩一張可以吃，牠能拿嗎？'),
    clauses: ['warthog.eat'],
    ruling: 'warthog-kind',
    values: {
      taken: say(
        'Where just one card of its kind is left, a warthog takes that one.',
        '那一種只剩一張，疣豬就只拿一張。',
      ),
      left: say('A warthog takes two cards of one kind, or nothing.', '湊不到同一種的兩張，疣豬就什麼都不拿。'),
    },
  },
  vultureStrikes: {
    title: say('Several vultures', '好幾隻禿鷹'),
    question: say(
      'One vulture has struck, and more prey goes for bait. Does a second vulture strike?',
      '一隻禿鷹已經突襲過，又有獵物去拿誘餌，第二隻禿鷹能突襲嗎？',
    ),
    clauses: ['vulture.strike'],
    ruling: 'one-strike',
    values: {
      'once-a-round': say(
        'There is one strike a round, however many vultures are out.',
        '不管有幾隻禿鷹，每回合只突襲一次。',
      ),
      'once-each': say('Each vulture may strike once.', '每隻禿鷹都可以突襲一次。'),
    },
  },
  twoPlayerPlants: {
    title: say('Fed prey, with two players', '兩人遊戲裡吃飽的獵物'),
    question: say(
      'With two players, the vulture eats an animal that has fed. Does its owner keep the plant?',
      '兩人遊戲裡，禿鷹吃掉已經吃飽的動物，牠吃到的植物還算分嗎？',
    ),
    clauses: ['vulture.two-players'],
    ruling: 'two-player-prey',
    values: {
      kept: say('Plants already eaten stay with their owner.', '已經吃到的植物仍歸原主人。'),
      lost: say('The plant that the vulture’s prey had eaten is discarded.', '禿鷹吃掉的獵物，牠吃到的植物要棄掉。'),
    },
  },
  forageByMeat: {
    title: say('Meat and the forage card', '吃肉能拿覓食卡嗎'),
    question: say(
      'The first food of the round is a tiger’s prey. Who leads next?',
      '這回合最先得到的食物是老虎的獵物，下回合誰先出？',
    ),
    clauses: ['round.forage'],
    ruling: 'any-food-forages',
    values: {
      yes: say('Meat wins the forage card, like any food.', '吃到獵物也能拿覓食卡。'),
      no: say('Meat does not win the forage card.', '吃到獵物不能拿覓食卡。'),
    },
  },
  forageByWithered: {
    title: say('Withered plants and the forage card', '枯萎植物能拿覓食卡嗎'),
    question: say(
      'The first food of the round is a withered plant. Who leads next?',
      '這回合最先吃到的是枯萎植物，下回合誰先出？',
    ),
    clauses: ['round.forage'],
    ruling: 'any-food-forages',
    values: {
      yes: say('A withered plant wins the forage card, like any food.', '吃到枯萎植物也能拿覓食卡。'),
      no: say('A withered plant does not win the forage card.', '吃到枯萎植物不能拿覓食卡。'),
    },
  },
}

/** The options that are not at their defaults. */
export const changedOptions = (options: Options): OptionName[] =>
  OPTION_NAMES.filter((name) => options[name] !== DEFAULT_OPTIONS[name])

export const optionWords = <Name extends OptionName>(name: Name, value: Options[Name]): Text =>
  OPTION_WORDS[name].values[value]

export const baitWords = ({ vultureBait }: Options): Text =>
  say(en`${QUALITY_WORDS[vultureBait]} card`, zh`${QUALITY_WORDS[vultureBait]}卡`)

/** The opening of a sentence about scavenging. */
export const whenScavenging = (options: Options): Text =>
  options.vultureScavenges === 'if-no-bait-taken'
    ? say(en`If no animal went for a ${baitWords(options)}`, zh`如果沒有動物拿${baitWords(options)}`)
    : say('If it made no strike', '如果這回合沒有突襲')

/** What wins the forage card, where that is not just any food. */
export function forageFood({ forageByMeat, forageByWithered }: Options): Text | undefined {
  if (forageByMeat === 'no')
    return forageByWithered === 'no' ? say('plant that is not withered', '沒枯萎的植物') : say('plant', '植物')
  return forageByWithered === 'no' ? say('food that is not withered', '枯萎植物以外的食物') : undefined
}

/** The object of "the first to get". */
export function anyForageFood(options: Options): Text {
  const food = forageFood(options)
  return food ? say(en`any ${food}`, zh`${food}`) : say('food', '食物')
}
