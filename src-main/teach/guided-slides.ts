import { isStandIns } from '@shared/game/card-set'
import { GRAZERS, PLANT_KINDS, type Species } from '@shared/game/cards'
import { HAND_SIZE } from '@shared/game/moves'
import { forageWords, harvestWords, snakeWords, TIE_WORDS } from '@shared/words/teach/player-aid'
import { forageFood } from '@shared/words/rulebook/options'
import type { GuidedId } from '@shared/words/teach/scene-ids'
import type { CardGroup } from '@shared/words/teach/talk'
import { say, type Text } from '@shared/text/text'
import type { House } from '../tutor/position'
import { animalsOf, bestPlant, bigCards, type Slides } from './pieces'
import { refillWords } from './round-slides'

const best = (house: House, species: Species) => animalsOf(house, species)[0]
const slide = (house: House, headline: Text, ...groups: CardGroup[]) => ({
  headline,
  picture: bigCards(house, ...groups),
})
const plantRow = (house: House, players: number): CardGroup => ({
  cards: PLANT_KINDS.map((kind) => bestPlant(house, kind)),
  label: refillWords(players),
})

/** Each slide asks the table to do one thing with its real cards. */
export const GUIDED_SLIDES: Record<GuidedId, Slides> = {
  'first-hands': ({ house }) => [
    slide(
      house,
      say('Your turn: pick up your cards', '換你們了：拿起手牌'),
      {
        cards: Array<'back'>(HAND_SIZE).fill('back'),
        colour: 'red',
        label: say(`${HAND_SIZE} each`, `每人 ${HAND_SIZE} 張`),
      },
      { cards: ['leader'], label: say('Earliest breakfast', '最早吃早餐的人') },
    ),
  ],

  'first-plants': ({ house, players }) => [
    slide(house, say('Turn the plants', '翻植物'), plantRow(house, players), {
      cards: [bestPlant(house, 'banana', 'harvest')],
      label: say('Extra: not counted', '另外放，不算張數'),
    }),
  ],

  'first-play': ({ house }) => [
    slide(
      house,
      say('From the leader: play two', '從起始玩家開始，出兩張'),
      { cards: [best(house, 'elephant')], colour: 'red', label: say('Face up', '亮著') },
      { cards: ['back'], colour: 'red', label: say('Face down', '蓋著') },
    ),
    slide(house, say('Three, two, one: turn!', '三、二、一，翻！'), {
      cards: [best(house, 'elephant'), best(house, 'monkey')],
      colour: 'red',
    }),
  ],

  'first-pairs': ({ house }) => {
    const buffalo = animalsOf(house, 'buffalo')
    return [
      slide(house, say('Any pairs?', '有成對的嗎？'), {
        cards: [buffalo[0], ...buffalo.slice(-1)],
        colour: 'blue',
        label: say('Safe. Lower number, one meal', '不怕外敵，看小的數字，只吃一張'),
      }),
    ]
  },

  'first-bats': ({ house }) => [
    slide(house, say('Any bats?', '有蝙蝠嗎？'), {
      cards: [best(house, 'bat')],
      label: say('Put it on a plant-eater: 2 weaker', '放到草食動物身上：數字減 2'),
    }),
  ],

  'first-snake': ({ house }) => [
    slide(house, say('A snake?', '有蛇嗎？'), {
      cards: [best(house, 'snake')],
      label: snakeWords(house.options),
    }),
  ],

  'first-feed': ({ house }) => [
    {
      headline: say('Eat, from the biggest number down', '從最大的數字開始吃'),
      picture: {
        kind: 'diets',
        animals: [...GRAZERS, 'tiger' as const]
          .map((species) => best(house, species))
          .sort((a, b) => (b.strength ?? 0) - (a.strength ?? 0)),
        standIns: isStandIns(house.cards),
      },
      points: [
        TIE_WORDS,
        harvestWords(house.options),
        forageFood(house.options)
          ? forageWords(house.options)
          : say('First to eat: take the forage card', '最先吃到的拿覓食卡'),
      ],
    },
  ],

  'first-vulture': ({ house, players }) => [
    slide(
      house,
      say('Last: warthog, then vulture', '最後：疣豬，再來是禿鷹'),
      { cards: [best(house, 'warthog')], label: say('2 grass or 2 bananas', '兩張草或兩張香蕉') },
      {
        cards: [best(house, 'vulture')],
        label:
          players === 2
            ? say('May eat the last prey in line', '有機會吃排最後的獵物')
            : say('May eat prey left hungry', '有機會吃挨餓的獵物'),
      },
    ),
  ],

  'first-cleanup': ({ house, players }) => [
    slide(
      house,
      say('Discard the animals. Round 2!', '動物棄掉，第二回合！'),
      {
        cards: ['forage', 'leader'],
        label: forageFood(house.options)
          ? say('The forage card leads', '拿覓食卡的先出')
          : say('First to eat leads', '先吃到的先出'),
      },
      plantRow(house, players),
      { cards: ['back', 'back'], colour: 'red', label: say('Draw 2', '抽 2 張') },
    ),
  ],
}
