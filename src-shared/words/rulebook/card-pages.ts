import { KIND_WORDS, SPECIES_WORDS, TOKEN_WORDS } from '../names'
import { PLANT_KINDS, SPECIES, type Face } from '../../game/cards'
import type { ClauseId } from '../../game/clauses'
import { en, say, zh, type Text } from '../../text/text'

export const CARD_PAGE_IDS = [...SPECIES, ...PLANT_KINDS, 'withered', 'harvest', 'leader', 'forage'] as const
export type CardPageId = (typeof CARD_PAGE_IDS)[number]

/** The page that says most about a card. */
export const pageOf = (face: Face): CardPageId =>
  'species' in face ? face.species : face.quality === 'normal' ? face.kind : face.quality

export interface CardPage {
  title: Text
  /** It holds for every card set, so it names no number of one. */
  about: Text
  /** The first is the one whose example the page plays. */
  clauses: ClauseId[]
}

const page = (name: Text, english: string, chinese: string, clauses: ClauseId[]): CardPage => ({
  title: say(name.en[0].toUpperCase() + name.en.slice(1), name['zh-TW']),
  about: say(english, chinese),
  clauses,
})

const tokenName = (token: Text): Text => say(en`${token} card`, zh`${token}卡`)
const HUNTED: ClauseId[] = ['tiger.hunt', 'vulture.strike', 'vulture.scavenge', 'vulture.two-players']
const ANY_GRAZER: ClauseId[] = ['harvest.first', 'pair.form', 'cub.escort', 'bat.weaken', 'snake.scare']

export const CARD_PAGES: Readonly<Record<CardPageId, CardPage>> = {
  elephant: page(
    SPECIES_WORDS.elephant,
    'Eats nuts, or else a banana. Nothing hunts it, but the snake loves to scare it.',
    '吃核果，沒有才吃香蕉。沒有動物吃得了牠，卻最容易被蛇嚇跑。',
    ['elephant.eat', 'elephant.fallback', ...ANY_GRAZER],
  ),
  buffalo: page(
    SPECIES_WORDS.buffalo,
    'Eats grass, or else a banana. On its own, it is prey for tigers and vultures.',
    '吃草，沒有才吃香蕉。落單的時候是老虎和禿鷹的獵物。',
    ['buffalo.eat', 'buffalo.fallback', ...HUNTED, ...ANY_GRAZER],
  ),
  monkey: page(
    SPECIES_WORDS.monkey,
    'Eats bananas, or else grass or a nut. On its own, it is prey for tigers and vultures.',
    '吃香蕉，沒有才吃草或核果。落單的時候是老虎和禿鷹的獵物。',
    ['monkey.eat', 'monkey.fallback', ...HUNTED, ...ANY_GRAZER],
  ),
  warthog: page(
    SPECIES_WORDS.warthog,
    'Waits until all the others have fed, then takes two cards. Nothing hunts it.',
    '等大家都吃完才上場，一次拿兩張。沒有動物會獵食牠。',
    ['warthog.eat', 'feed.order', 'harvest.first', 'bat.weaken', 'snake.scare'],
  ),
  tiger: page(
    SPECIES_WORDS.tiger,
    'Eats the strongest buffalo or monkey that has not gone home, whoever owns it.',
    '吃掉還沒離開的水牛或猴子裡最強壯的一隻，不管是誰的。',
    ['tiger.hunt', 'feed.leave', 'pair.safe', 'pair.form', 'snake.scare'],
  ),
  vulture: page(
    SPECIES_WORDS.vulture,
    'Has no strength and joins no queue. It swoops on prey that goes for the bait, or picks up what is left.',
    '沒有強壯程度，也不排隊。獵物一碰誘餌就俯衝，不然就等著撿便宜。',
    ['vulture.strike', 'vulture.scavenge', 'vulture.two-players', 'pair.safe'],
  ),
  bat: page(
    SPECIES_WORDS.bat,
    'Scores nothing itself, but makes one herbivore weaker before the queue is formed.',
    '自己不得分，但會在排隊之前讓一隻草食動物變弱。',
    ['bat.weaken', 'pair.safe'],
  ),
  snake: page(
    SPECIES_WORDS.snake,
    'Scores nothing itself, but sends the strongest animal running, even yours.',
    '自己不得分，但會嚇跑最強壯的動物，連你自己的也一樣。',
    ['snake.scare', 'snake.once', 'pair.safe'],
  ),
  cub: page(
    SPECIES_WORDS.cub,
    'Goes out with an elephant, a buffalo or a monkey, and takes a second plant after it.',
    '跟著大象、水牛或猴子出門，大人吃完再多拿一張植物。',
    ['cub.eat', 'cub.escort', 'cub.orphan'],
  ),
  grass: page(
    KIND_WORDS.grass,
    'The buffalo’s food. A warthog eats it too, and so does a monkey with no banana.',
    '水牛的主食。疣豬也吃，沒香蕉的猴子也會吃。',
    ['buffalo.eat', 'monkey.fallback', 'warthog.eat', 'plants.refill'],
  ),
  banana: page(
    KIND_WORDS.banana,
    'The monkey’s food, and the only plant that every herbivore may eat.',
    '猴子的主食，也是唯一一種所有草食動物都可能吃的植物。',
    ['monkey.eat', 'elephant.fallback', 'buffalo.fallback', 'warthog.eat', 'plants.refill'],
  ),
  nut: page(
    KIND_WORDS.nut,
    'The elephant’s food. A monkey with no banana may eat it too.',
    '大象的主食，也叫核桃。沒香蕉的猴子也可以吃。',
    ['elephant.eat', 'monkey.fallback', 'plants.refill'],
  ),
  withered: page(
    say('withered plants', '枯萎植物'),
    'Poor food, but food: it counts in a refill, and as a food card at the end.',
    '雖然難吃，還是食物：補植物時算一張，最後比食物卡張數時也算一張。',
    ['plants.refill', 'elephant.eat', 'buffalo.eat', 'monkey.eat', 'round.forage', 'end.winner'],
  ),
  harvest: page(
    say('harvest cards', '豐收卡'),
    'An extra plant beside its row, which a refill does not count.',
    '放在同種植物旁邊的額外食物，補植物時不算張數。',
    ['harvest.first', 'plants.harvest-aside', 'vulture.strike', 'warthog.eat'],
  ),
  leader: page(
    tokenName(TOKEN_WORDS.leader),
    'Its holder plays first, and seat order starts there.',
    '拿著它的人是起始玩家：第一個出牌，座位順序也從他算起。',
    ['tie.seat', 'setup.leader', 'play.two-cards', 'round.forage'],
  ),
  forage: page(
    tokenName(TOKEN_WORDS.forage),
    'Marks who got the round’s first food, and so who leads next.',
    '標示這回合誰最先得到食物，也就是下一回合的起始玩家。',
    ['round.forage', 'setup.leader'],
  ),
}
