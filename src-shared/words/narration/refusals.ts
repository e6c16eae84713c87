import { DIETS, type Grazer } from '../../game/cards'
import type { Cause } from '../../game/causes'
import type { Refusal } from '../../game/question'
import { en, listOf, say, zh, type Text } from '../../text/text'
import { cardWords, KIND_WORDS, SPECIES_WORDS } from '../names'
import type { Cast } from './cast'

type Wording<Code> = Text | ((cause: Cause & { code: Code }, cast: Cast) => Text)

const aOrAn = (word: string): string => `${/^[aeiou]/.test(word) ? 'an' : 'a'} ${word}`

const ofDiet =
  (words: (animal: Text, favourite: Text, second: Text) => Text) =>
  ({ diet }: { diet: Grazer }): Text => {
    const second = DIETS[diet].fallback.map((kind) => KIND_WORDS[kind])
    return words(SPECIES_WORDS[diet], KIND_WORDS[DIETS[diet].first], listOf(second, 'or'))
  }

const batRefused: Wording<'bat-on-tiger' | 'bat-on-other'> = ({ species }) =>
  say(
    en`A bat will not land on a ${SPECIES_WORDS[species]}: only on an elephant, buffalo, monkey or warthog.`,
    zh`蝙蝠不會停在${SPECIES_WORDS[species]}身上，只停大象、水牛、猴子或疣豬。`,
  )

const WORDS: { [Code in Cause['code']]: Wording<Code> } = {
  'harvest-counted': say(
    'Harvest cards are extras. Leave them out, and count again!',
    '豐收卡是額外的，不算張數也不算種類。扣掉再數一次！',
  ),
  'kind-missing': ({ kind }) =>
    say(
      en`The ${KIND_WORDS[kind]} row is still empty. Keep turning until every kind is there.`,
      zh`${KIND_WORDS[kind]}那一排還是空的。要翻到三種都有才行。`,
    ),
  'too-few-plants': ({ players, needed, counted }) =>
    say(
      `A game for ${players} needs ${needed} plants, and only ${counted} count so far.`,
      `${players} 人要有 ${needed} 張植物，現在算起來只有 ${counted} 張。`,
    ),
  'not-in-hand': say(
    'With the cards known to be in this hand, there is no room for both of those.',
    '加上已知的手牌，這兩張不可能同時在手上。',
  ),
  'cub-alone': ({ species }) =>
    say(
      `The cub cannot go out with ${aOrAn(SPECIES_WORDS[species].en)}. It needs an elephant, a buffalo or a monkey.`,
      zh`幼幼卡不能和${SPECIES_WORDS[species]}一起出，要有大象、水牛或猴子帶著。`,
    ),

  'two-bats': say('That seat is taken! One animal carries only one bat.', '這裡客滿了！一隻動物身上只能停一隻蝙蝠。'),
  'bat-on-pair': say('A pair shoos bats away. Pick a single animal.', '成對的動物會趕走蝙蝠，挑一隻單獨的吧。'),
  'bat-on-scared': say('The snake came first, and scared that one away.', '蛇先判定，牠已經被嚇跑了。'),
  'bat-on-tiger': batRefused,
  'bat-on-other': batRefused,

  'no-strength': say('A snake scares only animals that have a strength number.', '蛇只會嚇跑有強壯程度的動物。'),
  'scares-pair': say('A pair stands its ground. No snake can scare it.', '成對的動物不怕蛇，嚇不跑。'),
  'pair-shields': say(
    'With these rule options, a snake that meets a pair at the top scares nobody.',
    '照現在的規則選項，最強壯的是成對的動物時，蛇誰也嚇不跑。',
  ),
  'snakes-twice': say(
    'More snakes, but still one scare: only the very strongest run.',
    '蛇再多也只嚇一次，只有最強壯的會跑。',
  ),
  'bat-forgotten:snake': ({ picked }, { whose }) =>
    say(
      en`The bat came first, so ${whose(picked)} is no longer the strongest.`,
      zh`蝙蝠先判定，${whose(picked)}已經不是最強壯的了。`,
    ),
  'own-animal-spared': ({ due, pairIsStronger }, { whose }) =>
    say(
      en`A snake scares its owner’s animals too, and ${pairIsStronger ? 'no single animal' : 'none'} is stronger than ${whose(due)}.`,
      zh`蛇連主人的動物也會嚇，而${whose(due)}正是${pairIsStronger ? '單隻裡' : ''}最強壯的。`,
    ),
  'weaker-scared': ({ picked }, { whose }) =>
    say(
      en`Only the strongest run, and ${whose(picked)} is not among them.`,
      zh`只有最強壯的會跑，${whose(picked)}不是。`,
    ),
  'tie-missed': say('Another animal is just as strong. They all run!', '還有別的動物一樣強壯，牠們會一起跑！'),
  'nobody-scared': ({ pairIsStronger }) =>
    say(
      `The snake does scare somebody: look for the biggest strength${pairIsStronger ? ' among the single animals' : ''}.`,
      `蛇一定會嚇跑動物的，找找${pairIsStronger ? '單隻裡' : ''}誰最強壯。`,
    ),

  'warthog-early': say('A warthog always eats last, whatever the numbers say.', '不管數字多少，疣豬永遠最後才吃。'),
  'pair-tie:own-species': say(
    'In a tie, a pair goes before a single animal of its own species.',
    '平手時，成對的排在同種的單隻前面。',
  ),
  'pair-tie:other-species': say(
    'In a tie, a pair waits for a single animal of another species.',
    '平手時，成對的要讓不同種的單隻先吃。',
  ),
  'pair-tie:cub': ({ ownSpecies }) =>
    ownSpecies
      ? say(
          'In a tie, an adult with a cub counts as a pair, and goes before a single animal of its own species.',
          '平手時，帶著幼幼卡的動物比照成對，排在同種的單隻前面。',
        )
      : say(
          'In a tie, an adult with a cub counts as a pair, and waits for a single animal of another species.',
          '平手時，帶著幼幼卡的動物比照成對，要讓不同種的單隻先吃。',
        ),
  'tie-ignored:face-down': say(
    'Those two tie and have one owner, so the face-down card goes first.',
    '這兩隻一樣強壯，又是同一個主人，暗牌先吃。',
  ),
  'tie-ignored:side': say(
    'Those two tie and have one owner, so the face-up card goes first.',
    '這兩隻一樣強壯，又是同一個主人，明牌先吃。',
  ),
  'tie-ignored:seat': ({ due, leader }, { who, whose }) =>
    say(
      en`It is a tie, so count seats from the leader, ${who(leader)}. ${whose(due)} comes sooner.`,
      zh`平手要從起始玩家${who(leader)}開始算座位，${whose(due)}比較前面。`,
    ),
  'pair-added': ({ picked: { card, partner, strength } }) => {
    const printed = (card.strength ?? 0) + (partner?.strength ?? 0)
    return say(
      `A pair is only as strong as its weaker card: ${strength}, not ${printed}.`,
      `成對的強壯程度只看比較低的那張：是 ${strength}，不是 ${printed}。`,
    )
  },
  'bat-forgotten:queue': ({ picked: { strength } }) =>
    say(
      `Mind the bat! That animal’s strength is only ${strength} now.`,
      `別忘了蝙蝠！這隻動物的強壯程度只剩 ${strength}。`,
    ),
  'seat-order': ({ picked, due }, { whose }) =>
    say(
      en`Animals line up by strength, not by seat. ${whose(due)} is stronger than ${whose(picked)}.`,
      zh`動物是照強壯程度排隊，不是照座位。${whose(due)}比${whose(picked)}強壯。`,
    ),
  'weaker-first': ({ picked, due }, { whose }) =>
    say(
      en`The strong go first. ${whose(due)} is stronger than ${whose(picked)}.`,
      zh`強壯的先吃。${whose(due)}比${whose(picked)}強壯。`,
    ),

  'pair-eats-twice': say(
    'Two animals, but one meal: a pair shares a single card.',
    '雖然有兩隻，成對的動物合起來只拿一張。',
  ),
  'not-its-food': ({ diet, kind }) =>
    say(
      en`The ${SPECIES_WORDS[diet]} never takes a ${KIND_WORDS[kind]} card! Its foods are shown along the top of its card.`,
      zh`${SPECIES_WORDS[diet]}不吃${KIND_WORDS[kind]}！牠吃什麼，畫在卡片的上方。`,
    ),
  'withered-skipped': ofDiet((animal, favourite) =>
    say(
      en`A withered ${favourite} card still counts. While it is there, the ${animal} may not fall back.`,
      zh`枯萎的${favourite}還是${favourite}。只要它還在，${animal}就不能改吃別種。`,
    ),
  ),
  'harvest-tempts': ofDiet((animal, favourite) =>
    say(
      en`Tempting! But while any ${favourite} card is left, the ${animal} eats nothing else, not even a harvest card.`,
      zh`很誘人吧！可是只要還有${favourite}，${animal}就不吃別的，豐收卡也一樣。`,
    ),
  ),
  'early-fallback': ofDiet((animal, favourite) =>
    say(
      en`Not yet! A ${favourite} card is still on the table, and the ${animal} eats that first.`,
      zh`還不行！${animal}要先吃${favourite}，桌上還有喔。`,
    ),
  ),
  'no-fallback': ofDiet((animal, favourite, second) =>
    say(
      en`Its favourite is all gone, so the ${animal} takes one ${second} card instead.`,
      zh`${favourite}沒了，${animal}會改吃${second}。`,
    ),
  ),
  'harvest-refused': ({ harvest }) =>
    say(
      en`It can reach the ${cardWords(harvest)}, and a harvest card cannot be turned down.`,
      zh`牠吃得到${cardWords(harvest)}。豐收卡一定要先拿，不能不要。`,
    ),
  'withered-skipped:nothing': say(
    'Withered or not, it is food, and an animal that can eat has to eat.',
    '枯萎的也是食物，有得吃就一定要吃。',
  ),
  'meal-skipped:plant': say(
    'There is food for it, and an animal that can eat has to eat.',
    '桌上有牠的食物。有得吃就一定要吃。',
  ),
  'meal-skipped:optional': say(
    'It may choose not to eat, but there is food that it could take.',
    '牠可以選擇不吃，不過桌上確實有牠能吃的東西。',
  ),
  'cub-forgotten': say('Its adult has eaten, so the cub gets a plant too.', '大人吃到了，幼幼卡也可以拿一張植物。'),
  'cub-alone-eats:hungry': say(
    'Its adult found nothing, so the cub finds nothing either.',
    '大人沒找到食物，幼幼卡也沒得吃。',
  ),
  'cub-alone-eats:declined': say(
    'Its adult chose not to eat, so the cub gets nothing.',
    '大人選擇不吃，幼幼卡也沒得吃。',
  ),
  'cub-strays': ({ kind }) =>
    say(
      en`A cub eats only the kind that its adult has just eaten: ${KIND_WORDS[kind]}.`,
      zh`幼幼卡只能吃和大人同一種的植物，也就是${KIND_WORDS[kind]}。`,
    ),
  'cub-alone-eats:gone': say(
    'Its adult is gone, and a cub cannot find food alone.',
    '大人不在了，幼幼卡自己不會找食物。',
  ),

  'not-its-food:warthog': say('A warthog never eats nuts: only grass or bananas.', '疣豬不吃核果，只吃草或香蕉。'),
  'warthog-mixes': say(
    'No mixing! A warthog takes two grass or two bananas.',
    '不能混著吃！疣豬要嘛兩張草，要嘛兩張香蕉。',
  ),
  'warthog-greedy': say('Even a warthog stops at two cards.', '疣豬再貪吃，最多也只拿兩張。'),
  'warthog-shy:one': say('There is a card for it, so it takes that one.', '桌上還有一張可以吃，疣豬就要拿那一張。'),
  'warthog-shy:two': say(
    'There are two cards of one kind for it, so it takes two.',
    '桌上有同一種的兩張可以吃，疣豬就要拿兩張。',
  ),
  'warthog-too-few': say(
    'A warthog needs two cards of one kind, and leaves a last card alone.',
    '疣豬一定要同一種的兩張，只剩一張就不能拿。',
  ),
  'warthog-kind': say('It has to choose a kind with two cards left.', '疣豬要選還有兩張的那一種。'),

  'hunts-cub': say('Nothing hunts a cub.', '幼幼卡不會被獵食。'),
  'hunts-elephant': say(
    'An elephant is far too big! Only buffalo and monkeys are prey.',
    '大象太大了！只有水牛和猴子才是獵物。',
  ),
  'not-prey': ({ species }) =>
    say(
      en`A ${SPECIES_WORDS[species]} is not prey. Only buffalo and monkeys are.`,
      zh`${SPECIES_WORDS[species]}不是獵物，只有水牛和猴子才是。`,
    ),
  'hunts-pair': say('Those two are a pair, and they keep each other safe.', '這兩隻是一對，會互相保護，吃不到。'),
  'hunts-scared': say('The snake scared that one away. It is gone.', '牠已經被蛇嚇跑，不在桌上了。'),
  'hunts-eaten': say('That one has been eaten already.', '牠已經被吃掉了。'),
  'hunts-fed': ({ picked }, { whose }) => {
    const it = picked ? whose(picked) : say('That one', '牠')
    return say(en`Too late! ${it} has eaten and gone home.`, zh`來不及了！${it}已經吃飽離開。`)
  },
  'tie-ignored:prey': ({ due }, { whose }) =>
    say(
      en`They are equally strong, so seat order decides: the tiger takes ${whose(due)}.`,
      zh`兩隻一樣強壯，要照座位順序：老虎吃的是${whose(due)}。`,
    ),
  'own-prey-spared': ({ due }) =>
    say(
      en`A tiger has no friends! It takes the strongest prey, even its owner’s ${SPECIES_WORDS[due.card.species]}.`,
      zh`老虎可不認自己人！牠吃最強壯的獵物，就算是主人的${SPECIES_WORDS[due.card.species]}也一樣。`,
    ),
  'cub-protects': ({ due }, { whose }) =>
    say(
      en`A cub does not make a pair, so it cannot protect ${whose(due)}.`,
      zh`帶著幼幼卡不算成對，保護不了${whose(due)}。`,
    ),
  'hungry-spared': ({ due }, { whose }) =>
    say(
      en`${whose(due)} found no food, so it is still on the table, and in danger.`,
      zh`${whose(due)}沒吃到東西，還留在桌上，老虎抓得到。`,
    ),
  'weaker-prey': ({ picked }, { whose }) =>
    say(
      en`A tiger takes the strongest. There is stronger prey than ${whose(picked)}.`,
      zh`老虎只吃最強壯的。還有比${whose(picked)}更強壯的獵物。`,
    ),
  'meal-skipped:tiger': say('There is prey on the table, so the tiger has to hunt.', '桌上還有獵物，老虎一定要吃。'),

  'strike-halved': ({ due }, { whose }) =>
    say(
      en`The vulture takes two cards: ${whose(due)}, and the bait that it reaches for.`,
      zh`禿鷹一次叼走兩張：${whose(due)}，還有牠正要拿的誘餌。`,
    ),
  'scavenges-after-bait': say(
    'An animal went for the bait this round, so there is no scavenging.',
    '這回合有動物碰過誘餌，禿鷹就不能撿便宜了。',
  ),
  'not-last-prey': say(
    'With two players, it takes the prey that stands last in the queue.',
    '兩人遊戲時，禿鷹吃的是隊伍裡最後一隻獵物。',
  ),
  'fed-spared': say(
    'With two players, even prey that has eaten is not safe from the vulture.',
    '兩人遊戲時，獵物就算吃飽了也逃不過禿鷹。',
  ),
  'meal-skipped:vulture': say(
    'Some prey was left hungry, and the vulture has to take one.',
    '還有餓著的獵物留在桌上，禿鷹一定要吃一隻。',
  ),
}

/** The engine's cause, in words. */
export function refusalFor(cause: Cause, cast: Cast): Refusal {
  const { code, clause, rulings } = cause
  const words = (WORDS as Record<string, Text | ((cause: never, cast: Cast) => Text)>)[code]
  const text = typeof words === 'function' ? words(cause as never, cast) : words
  return { id: code.split(':')[0], clause, ...(rulings && { rulings }), text }
}
