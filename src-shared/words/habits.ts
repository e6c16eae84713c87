import type { Species } from '../game/cards'
import type { Habit, HabitId, Insights } from '../record/habits'
import { en, plural, say, sentences, zh, type Text } from '../text/text'
import { SPECIES_WORDS } from './names'
import { percent } from './review'

/** What the player does, and what to try. A name claims no more than its pattern in `analysis/habits/` compares. */
interface HabitWords {
  name: Text
  advice: Text
}

const habit = (name: [string, string], advice: [string, string]): HabitWords => ({
  name: say(...name),
  advice: say(...advice),
})

const rushes = (species: Species, ...advice: [string, string]): HabitWords => ({
  name: say(en`You are too quick to play your ${SPECIES_WORDS[species]}`, zh`你太急著出${SPECIES_WORDS[species]}`),
  advice: say(...advice),
})

const hoards = (species: Species, ...advice: [string, string]): HabitWords => ({
  name: say(
    en`You keep your ${SPECIES_WORDS[species]} back when it should be played`,
    zh`該出${SPECIES_WORDS[species]}的時候，你卻留在手上`,
  ),
  advice: say(...advice),
})

export const HABIT_WORDS: Readonly<Record<HabitId, HabitWords>> = {
  'strong-prey-after-tiger': habit(
    ['You lay strong prey after a tiger has shown', '對手亮出老虎之後，你還是出很強的獵物'],
    [
      'A tiger takes the strongest prey in its reach. Keep yours, unless it outruns the tiger.',
      '老虎專挑抓得到的獵物裡最強的。除非比老虎還強，不然先留著。',
    ],
  ),
  'prey-after-tiger': habit(
    ['You lay prey after a tiger has shown', '對手亮出老虎之後，你還是出獵物'],
    [
      'Lay what it cannot catch: an elephant, a pair, or prey stronger than the tiger.',
      '改出老虎抓不到的牌：大象、一對，或是比老虎強的獵物。',
    ],
  ),
  'prey-beside-own-tiger': habit(
    ['You lay prey beside your own tiger', '你把獵物和自己的老虎一起出'],
    [
      'A tiger eats its owner’s prey too. Give it a partner that it cannot eat.',
      '老虎連自家的獵物也吃，搭配牠吃不了的牌吧。',
    ],
  ),
  'prey-at-bait': habit(
    ['You send prey for the vulture’s bait', '你讓獵物去吃禿鷹的誘餌'],
    [
      'Count the vultures that are left before a buffalo or monkey goes for it.',
      '派水牛或猴子去吃之前，先數數還有幾隻禿鷹沒出。',
    ],
  ),
  'prey-after-vulture': habit(
    ['You lay prey after a vulture has shown', '對手亮出禿鷹之後，你還是出獵物'],
    ['Lay an elephant, a pair or a hunter, and leave the vulture nothing.', '改出大象、一對或肉食動物，讓禿鷹撲空。'],
  ),
  'strongest-after-snake': habit(
    ['You lay the strongest animal after a snake has shown', '對手亮出蛇之後，你還是出全場最強的動物'],
    ['Stay below the strongest animal on show, and let that one be scared.', '出得比場上最強的弱一點，讓別人被嚇跑。'],
  ),
  'strongest-beside-own-snake': habit(
    ['You lay the strongest animal beside your own snake', '你把全場最強的動物和自己的蛇一起出'],
    ['Your snake scares your own animals too. Give it a weaker partner.', '蛇也會嚇跑自家的動物，搭配弱一點的牌吧。'],
  ),
  'queues-behind': habit(
    ['You queue behind a rival that wants the same plants', '你常排在想吃同一種植物的對手後面'],
    ['Outdo the animal on show, or go for another kind of plant.', '出得比亮出來的那隻更強，不然就改吃別種植物。'],
  ),
  'grazes-on-nothing': habit(
    ['You lay an animal whose food is all withered', '植物都枯萎了，你還是出吃那種植物的動物'],
    [
      'Look at its row first: it must eat a withered plant if one is there.',
      '先看看牠那一排植物：就算只剩枯萎的，牠也得吃。',
    ],
  ),
  'passes-richest-plant': habit(
    ['You pass over the richest plant on the table', '你常放過桌上分數最高的植物'],
    ['Find the richest plant first, then the card that can get to it.', '先找出分數最高的植物，再挑吃得到它的牌。'],
  ),
  'tiger-without-prey': habit(
    ['You play a tiger with no prey showing', '還沒看到獵物，你就出老虎'],
    ['Keep it until a rival shows a buffalo or monkey that it can catch.', '等對手亮出抓得到的水牛或猴子再出。'],
  ),
  'vulture-without-bait': habit(
    ['You play your vulture with no bait on the table', '桌上沒有誘餌，你就出禿鷹'],
    ['Keep it for a round in which prey will go for the bait.', '留到獵物會去吃誘餌的那一回合再出。'],
  ),
  'lets-prey-go': habit(
    ['You keep your tiger back while prey is showing', '對手亮出獵物，你卻不出老虎'],
    ['A catch scores for you, and takes a meal from a rival.', '抓到獵物不但自己得分，對手還少吃一餐。'],
  ),
  'wastes-cub': habit(
    ['You waste your cub on a weak escort or a poor round', '你把幼幼卡浪費在太弱的動物或不好的回合上'],
    ['Wait for a strong adult, and two good plants of its kind.', '等到有夠強的大人，而且有兩張好植物再出。'],
  ),
  'pairs-too-often': habit(
    ['You lay pairs too often', '你太常出一對'],
    ['A pair eats once. Pair up only against a threat.', '一對只吃一份，有危險的時候再出。'],
  ),
  'avoids-pairs': habit(
    ['You do not pair when a pair is best', '該出一對的時候，你卻不出'],
    [
      'Nothing can hunt or scare a pair, and it uses up two weak cards at once.',
      '一對不會被獵、不會被嚇跑，還能一次用掉兩張弱牌。',
    ],
  ),
  'strongest-first': habit(
    ['You spend your strongest cards too soon', '你太早把最強的牌出掉'],
    [
      'Lay just enough strength for this table, and keep the rest for richer ones.',
      '夠用就好，強牌留給植物更好的回合。',
    ],
  ),
  'weakest-first': habit(
    ['You lay cards that are too weak', '你出的牌常常太弱'],
    [
      'Weak animals eat last and get hunted. Spend strength when the food is good.',
      '弱的動物最後才吃，又容易被獵。食物好的時候就該出強牌。',
    ],
  ),
  'rushes-elephant': rushes(
    'elephant',
    'Keep it for good nuts, or for a round with a tiger showing.',
    '留到有好核果，或對手亮出老虎的時候。',
  ),
  'rushes-buffalo': rushes(
    'buffalo',
    'Check that good grass will be left for it, and no tiger is waiting.',
    '先確認輪到牠時還有好草，也沒有老虎在等。',
  ),
  'rushes-monkey': rushes(
    'monkey',
    'Check that a good banana will be left for it, and no tiger is waiting.',
    '先確認輪到牠時還有好香蕉，也沒有老虎在等。',
  ),
  'rushes-warthog': rushes(
    'warthog',
    'It eats last: wait until two good plants of a kind will be left.',
    '牠最後才吃，等同一種植物會剩下兩張好牌再出。',
  ),
  'rushes-tiger': rushes(
    'tiger',
    'Keep it until a rival shows prey that it can catch.',
    '等對手亮出抓得到的獵物再出。',
  ),
  'rushes-bat': rushes(
    'bat',
    'It scores nothing itself: play it only where it wins you a meal.',
    '蝙蝠本身不得分，能幫你搶到食物時再出。',
  ),
  'rushes-snake': rushes(
    'snake',
    'It scores nothing itself: play it only where it costs a rival a good meal.',
    '蛇本身不得分，能讓對手少吃一頓好的再出。',
  ),
  'hoards-elephant': hoards(
    'elephant',
    'No tiger can hunt it, and it eats early.',
    '老虎獵不了大象，而且牠很早就吃得到。',
  ),
  'hoards-buffalo': hoards(
    'buffalo',
    'Good grass is often worth the risk of a tiger.',
    '有好草的時候，常常值得冒遇到老虎的險。',
  ),
  'hoards-monkey': hoards(
    'monkey',
    'A good banana is often worth the risk of a tiger.',
    '有好香蕉的時候，常常值得冒遇到老虎的險。',
  ),
  'hoards-warthog': hoards(
    'warthog',
    'It takes two plants: play it when grass or bananas are plentiful.',
    '牠一次吃兩張，草或香蕉很多的時候就該出。',
  ),
  'hoards-tiger': hoards(
    'tiger',
    'A catch scores for you, and takes a meal from a rival.',
    '抓到獵物不但自己得分，對手還少吃一餐。',
  ),
  'hoards-vulture': hoards(
    'vulture',
    'Play it when prey is likely to go for the bait.',
    '獵物可能去吃誘餌的時候，就該出禿鷹。',
  ),
  'hoards-bat': hoards(
    'bat',
    'Look for a rival that a bat would put behind you, or in a tiger’s reach.',
    '找找看：哪個對手被蝙蝠削弱後會排到你後面，或是被老虎抓到。',
  ),
  'hoards-snake': hoards(
    'snake',
    'Play it when a rival shows the strongest animal, with a good meal ahead.',
    '對手亮出最強的動物、又快吃到好東西時，就該出蛇。',
  ),
  'hoards-cub': hoards(
    'cub',
    'Send it with a strong adult when two good plants are waiting.',
    '有兩張好植物的時候，就讓夠強的大人帶牠去。',
  ),
  'shows-strongest-in-hand': habit(
    [
      'You lay the strongest card in your hand face up, whatever the table',
      '不管桌面如何，你總是把手上最強的牌當明牌出',
    ],
    [
      'Choose by the plants, and keep your strongest card for a round that needs it.',
      '先看植物再選牌，最強的牌留給需要它的回合。',
    ],
  ),
  'shows-stronger': habit(
    ['You show the stronger of your two cards', '兩張牌裡，你總是亮出比較強的那張'],
    ['Show the card that rivals can do least about, however strong it is.', '不論強弱，亮出對手最拿它沒辦法的那張。'],
  ),
  'shows-weaker': habit(
    ['You show the weaker of your two cards', '兩張牌裡，你總是亮出比較弱的那張'],
    ['Show the card that rivals can do least about, however strong it is.', '不論強弱，亮出對手最拿它沒辦法的那張。'],
  ),
  'shows-prey': habit(
    ['You show your prey to those who play after you', '你把獵物亮給後面的玩家看'],
    ['Lay it face down, where it invites no tiger.', '把獵物蓋著出，才不會引來老虎。'],
  ),
  'shows-surprise': habit(
    ['You show your hunters and tricks', '你把肉食動物、蝙蝠或蛇亮出來'],
    ['Lay them face down, so that rivals cannot step aside.', '蓋著出，對手才躲不掉。'],
  ),
  'poorer-food': habit(
    ['You take the poorer food when you have the choice', '可以挑的時候，你挑了分數較低的食物'],
    [
      'Take the most points, unless you can say what the other choice gains.',
      '除非說得出別的選擇好在哪裡，不然就拿分數最高的。',
    ],
  ),
  'bats-own-animal': habit(
    ['You put your bat on your own animal', '你把蝙蝠放在自己的動物上'],
    ['Weaken a rival, so that you eat before it or a tiger can catch it.', '去削弱對手，讓你先吃，或讓老虎抓得到牠。'],
  ),
  'bats-weaker-rival': habit(
    ['You put your bat on too weak a rival', '你把蝙蝠放在太弱的對手身上'],
    ['Aim at an animal that will lose its place in the queue.', '挑一隻被削弱後會掉順位的動物。'],
  ),
  'bats-strongest-rival': habit(
    ['You put your bat on the strongest rival, where it does less', '你總把蝙蝠放在最強的對手身上，效果卻不大'],
    ['Aim at an animal that will lose its place in the queue.', '挑一隻被削弱後會掉順位的動物。'],
  ),
}

/** "7 times in 12 games", of all the games that were looked at. */
export const timesWords = ({ times }: Pick<Habit, 'times'>, games: number): Text =>
  say(`${plural(times, 'time')} in ${plural(games, 'game')}`, `${games} 場裡出現 ${times} 次`)

export function habitWords(found: Habit, games: number): Text {
  const [{ name }, times] = [HABIT_WORDS[found.id], timesWords(found, games)]
  return say(en`${name}: ${times}.`, zh`${name}：${times}。`)
}

export const habitCostWords = ({ cost }: Pick<Habit, 'cost'>): Text =>
  say(
    `These choices cost about ${percent(cost)} in chance of winning, in an average game.`,
    `這些選擇平均每場讓勝率少了大約 ${percent(cost)}。`,
  )

/** With fewer games than this, finding no habit says little. */
const ENOUGH_GAMES = 10

export const noHabitWords = ({ games }: Pick<Insights, 'games'>): Text =>
  games < ENOUGH_GAMES
    ? say(
        `No habit stands out yet. Most take ${ENOUGH_GAMES} games or more to tell from chance.`,
        `還看不出什麼習慣。多數習慣要 ${ENOUGH_GAMES} 場以上，才分得出是不是巧合。`,
      )
    : say(
        'No habit stands out: no kind of mistake is both beyond chance and costly enough to work on.',
        '沒有明顯的壞習慣：沒有哪一類失誤既不像巧合，又嚴重到值得特別去改。',
      )

export function trendWords({ trend }: Pick<Insights, 'trend'>): Text | undefined {
  if (!trend) return undefined
  const [earlier, later] = [trend.earlier, trend.later].map((share) => percent(share))
  const verdict = !trend.isClear
    ? say('That difference may be chance.', '這點差距可能只是巧合。')
    : trend.later > trend.earlier
      ? say('You are getting better.', '你進步了。')
      : say('You have slipped.', '最近退步了。')
  return sentences(
    say(
      `${earlier} in the earlier half of these games, ${later} in the later.`,
      `前半的牌局 ${earlier}，後半 ${later}。`,
    ),
    verdict,
  )
}

export function winsWords({ wins, fairWins, finished }: Insights): Text | undefined {
  const [won, fair] = [wins, fairWins].map((count) => Number(count.toFixed(1)))
  return finished === 0
    ? undefined
    : say(
        `You won ${won} of ${plural(finished, 'finished game')}; an equal share is ${fair}.`,
        `${finished} 場完賽的牌局裡你贏了 ${won} 場，平分的話是 ${fair} 場。`,
      )
}

/** Luck and faults, in one unit. */
export function luckWords({ luck, loss }: Pick<Insights, 'luck' | 'loss'>): Text {
  const [dealt, lost] = [Math.abs(luck), loss].map((share) => percent(share))
  const [verb, change] = luck < 0 ? ['took', '少'] : ['gave', '多']
  return say(
    `In an average game the cards ${verb} ${dealt} in chance of winning, and your mistakes gave away ${lost}.`,
    `平均每場，牌運讓你的勝率${change}了 ${dealt}，失誤則讓勝率少了 ${lost}。`,
  )
}
