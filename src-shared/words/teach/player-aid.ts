import { DIETS, isGrazer, PREY_SPECIES, WARTHOG_DIET, type PlantKind, type Species } from '../../game/cards'
import type { ClauseId } from '../../game/clauses'
import type { Options } from '../../game/options'
import { baitWords } from '../rulebook/options'
import { en, say, zh, type Text } from '../../text/text'

// What the table screen, the printed aid and the phone picture all show.

export interface AidStep {
  brief: Text
  /** The first is the one whose example is played. */
  clauses: ClauseId[]
}

export const TIE_WORDS = say('Ties: leader, then clockwise', '平手從起始玩家順時鐘')

export const harvestWords = ({ takingHarvest }: Options): Text =>
  takingHarvest === 'optional'
    ? say('Harvest cards if you like', '豐收卡可拿可不拿')
    : say('Harvest cards first', '豐收卡優先')

export function forageWords({ forageByMeat, forageByWithered }: Options): Text {
  if (forageByWithered === 'no') {
    return forageByMeat === 'no'
      ? say('First fresh plant leads next', '先吃到新鮮植物的先出')
      : say('First fresh food leads next', '先吃到新鮮食物的先出')
  }
  return forageByMeat === 'no'
    ? say('First plant leads next', '先吃到植物的下回合先出')
    : say('First to eat leads next', '先吃到的下回合先出')
}

export const turnOrder = (options: Options): AidStep[] => [
  { brief: say('One up, one down', '一張明牌，一張暗牌'), clauses: ['play.two-cards', 'play.reveal'] },
  { brief: say('Two alike are a pair', '兩隻同種就成對'), clauses: ['pair.form', 'pair.safe'] },
  options.batAndSnake === 'snake-first'
    ? { brief: say('The snake, then bats', '先是蛇，再來是蝙蝠'), clauses: ['snake.scare', 'bat.weaken'] }
    : { brief: say('Bats, then the snake', '先蝙蝠，再來是蛇'), clauses: ['bat.weaken', 'snake.scare'] },
  { brief: say('Strongest eats first', '強壯的先吃'), clauses: ['feed.order', 'feed.leave'] },
  { brief: TIE_WORDS, clauses: ['tie.seat', 'tie.pair'] },
  { brief: harvestWords(options), clauses: ['harvest.first'] },
  { brief: forageWords(options), clauses: ['round.forage'] },
  { brief: say('Refill, and draw 2', '補植物，抽 2 張'), clauses: ['round.cleanup'] },
]

export interface AidAnimal extends AidStep {
  species: Species
}

export const snakeWords = ({ snakeAtPair }: Options): Text =>
  snakeAtPair === 'nobody'
    ? say('Strongest runs, if single', '最強壯的是單隻才嚇跑')
    : say('The strongest single runs', '嚇跑單隻裡最強壯的')

export function aidAnimals(options: Options): AidAnimal[] {
  const animal = (species: Species, brief: Text, ...clauses: ClauseId[]) => ({ species, brief, clauses })
  const bait = baitWords(options)
  return [
    animal('elephant', say('Nuts, or else bananas', '吃核果，沒有才吃香蕉'), 'elephant.fallback'),
    animal('buffalo', say('Grass, or else bananas', '吃草，沒有才吃香蕉'), 'buffalo.fallback'),
    animal('monkey', say('Bananas, or else others', '吃香蕉，沒有才吃別的'), 'monkey.fallback'),
    animal('tiger', say('The strongest prey left', '吃桌上最強壯的獵物'), 'tiger.hunt'),
    animal('warthog', say('Eats last, but takes two', '最後吃，同種拿兩張'), 'warthog.eat'),
    animal(
      'vulture',
      say(en`Guards the ${bait}`, zh`突襲拿${bait}的獵物`),
      'vulture.strike',
      'vulture.scavenge',
      'vulture.two-players',
    ),
    animal('bat', say('A plant-eater is 2 weaker', '一隻草食動物減 2'), 'bat.weaken'),
    animal('snake', snakeWords(options), 'snake.scare', 'snake.once'),
    animal('cub', say('Eats after its adult', '跟著大人多吃一張'), 'cub.eat', 'cub.escort', 'cub.orphan'),
  ]
}

/** What an animal eats, as pictures. `fallback` is only for when all of `first` is gone. */
export function dietOf(species: Species): Record<'first' | 'fallback', readonly (PlantKind | Species)[]> {
  if (isGrazer(species)) return { first: [DIETS[species].first], fallback: DIETS[species].fallback }
  if (species === 'warthog') return { first: WARTHOG_DIET, fallback: [] }
  return { first: species === 'tiger' || species === 'vulture' ? PREY_SPECIES : [], fallback: [] }
}
