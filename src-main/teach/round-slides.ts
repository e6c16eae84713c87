import { isStandIns } from '@shared/game/card-set'
import { GRAZERS } from '@shared/game/cards'
import { narrate } from '@shared/words/narration'
import { HAND_SIZE } from '@shared/game/moves'
import type { Scene } from '@shared/game/timeline'
import { PLANTS_NEEDED, playerWords } from '@shared/game/seats'
import type { Step } from '@shared/game/steps'
import { forageWords, TIE_WORDS } from '@shared/words/teach/player-aid'
import type { Picture } from '@shared/words/teach/talk'
import { en, plural, say, sentences, zh } from '@shared/text/text'
import { cards, playedBy, position, type Scenario } from '../tutor/position'
import { runPosition } from '../tutor/run'
import { playScene, plotOf, type Point } from '../tutor/scene'
import { animalsOf, bestPlant, bigCards, firstOf, stretch, type Audience, type Slides } from './pieces'

/** A table for this many players: the first of these seats, and just enough of these plants. */
const tableFor = (players: number, plants: string, seats: string[], rest?: Partial<Scenario>): Scenario => ({
  ...position('', seats.slice(0, players), rest),
  plants: cards(plants).slice(0, PLANTS_NEEDED[players]),
})

function setUpTable({ house, players }: Audience): Picture {
  const deck = cards('grass 3, banana 6 harvest, banana 4, nut 2, grass 2, banana 2, nut 1, grass 4')
  const seats = Array<string>(players).fill('')
  const scene = playScene(
    position('', seats, { from: 'setup', to: 'draw', decks: true, deck, viewer: 'public' }),
    house,
  )
  return stretch(scene, scene.moments.length)
}

export const refillWords = (players: number) =>
  say(`All 3 kinds, at least ${PLANTS_NEEDED[players]} cards`, `三種都有，至少 ${PLANTS_NEEDED[players]} 張`)

/** The strongest is not the leader's, and somebody goes hungry. */
const orderMatters: Point = (table, house) => {
  const steps = runPosition(table, house).moments.map(({ step }) => step)
  const first = steps.find(({ kind }) => kind === 'eat')
  return `${first?.actor?.seat === 0} ${steps.some(({ kind }) => kind === 'hungry')}`
}

function basicRound({ house, players }: Audience): Scene {
  const table = tableFor(
    players,
    'grass 3, banana 4, nut 2, grass 2, nut 1, banana 3, grass 4',
    [
      'buffalo 6, monkey 3',
      'monkey 5, elephant 9',
      'elephant 8, buffalo 4',
      'buffalo 7, monkey 2',
      'monkey 4, buffalo 5',
    ],
    {
      from: 'play',
      to: 'refill',
      viewer: 'public',
      deck: cards('grass 2, banana 3, nut 3, grass 3, banana 2, nut 2, banana 4'),
    },
  )
  return playScene(playedBy(house.options, table), house, orderMatters)
}

const takesBanana = (step: Step): boolean => step.kind === 'eat' && step.plants[0].kind === 'banana'
const decidesQuestion = (step: Step): boolean => step.kind === 'hunt' || takesBanana(step)

const question: Slides = ({ house, players }) => {
  const table = tableFor(players, 'banana 4, grass 2, nut 1, grass 3, nut 2, grass 4, nut 3', [
    'monkey 5, elephant 8',
    'monkey 3, tiger 6',
    'buffalo 7, elephant 9',
    'buffalo 2, buffalo 4',
    'elephant 10, monkey 2',
  ])
  const scene = playScene(playedBy(house.options, table), house, (...asked) =>
    plotOf(runPosition(...asked).moments.filter(({ step }) => decidesQuestion(step))),
  )
  const steps = scene.moments.map(({ step }) => step)
  const answer = sentences(...steps.filter(decidesQuestion).map((step) => narrate(step, scene.players)))
  const eaten = steps.findIndex(takesBanana)
  const winner = playerWords(scene.players[steps[eaten].actor?.seat ?? 0])
  const queue = firstOf(scene, 'queue')
  return [
    { headline: say('Who gets the banana?', '香蕉歸誰？'), picture: stretch(scene, queue, queue), answer },
    {
      headline: say(en`${winner} does! Watch the tiger`, zh`是${winner}！注意看老虎`),
      picture: stretch(scene, queue, eaten + 1),
      answer,
    },
  ]
}

export const ROUND_SLIDES = {
  setup: (audience) => [
    {
      headline: say('Set up like this', '先擺成這樣'),
      picture: setUpTable(audience),
      points: [
        say(`One colour each: draw ${HAND_SIZE}`, `每人一色，抽 ${HAND_SIZE} 張`),
        refillWords(audience.players),
        say('Earliest breakfast leads', '最早吃早餐的先出'),
      ],
    },
  ],

  goal: ({ house }) => [
    {
      headline: say('Eat the most points', '吃到最多分就贏'),
      picture: bigCards(
        house,
        {
          cards: [bestPlant(house, 'grass'), bestPlant(house, 'banana'), bestPlant(house, 'nut')],
          label: say('Plants', '植物'),
        },
        {
          cards: [animalsOf(house, 'monkey')[0], animalsOf(house, 'buffalo')[0]],
          colour: 'yellow',
          label: say('Meat', '肉'),
        },
      ),
    },
  ],

  play: (audience) => {
    const scene = basicRound(audience)
    const reveal = firstOf(scene, 'reveal')
    return [
      { headline: say('One face up, one face down', '一張亮著，一張蓋著'), picture: stretch(scene, 0, reveal) },
      { headline: say('Turn them over together', '一起翻開'), picture: stretch(scene, reveal, reveal + 1) },
    ]
  },

  feed: (audience) => {
    const scene = basicRound(audience)
    const second = firstOf(scene, 'eat') + 1
    return [
      {
        headline: say('The biggest number eats first', '數字最大的先吃'),
        picture: stretch(scene, firstOf(scene, 'queue'), second),
      },
      {
        headline: say('Then the next, while food lasts', '輪流往下，吃完就沒了'),
        picture: stretch(scene, second, firstOf(scene, 'cleanup')),
        points: [TIE_WORDS],
      },
    ]
  },

  diets: ({ house }) => [
    {
      headline: say('Each has a favourite', '各有最愛吃的'),
      picture: {
        kind: 'diets',
        animals: GRAZERS.map((species) => animalsOf(house, species)[0]),
        standIns: isStandIns(house.cards),
      },
    },
  ],

  'next-round': (audience) => {
    const scene = basicRound(audience)
    return [
      {
        headline: forageWords(audience.house.options),
        picture: stretch(scene, firstOf(scene, 'cleanup')),
        points: [refillWords(audience.players), say('Draw 2 each', '每人抽 2 張')],
      },
    ]
  },

  question,

  ending: ({ house, players }) => {
    const piles = [
      'banana 4, grass 3',
      'banana 4, grass 4, nut 2',
      'grass 2, nut 3',
      'banana 3, grass 3',
      'banana 2, nut 1',
    ]
    const { rounds } = house.options
    const food = piles.slice(0, players).map(cards)
    const scene = playScene(
      position('', Array<string>(players).fill(''), { to: 'cleanup', round: rounds, options: { rounds }, food }),
      house,
    )
    return [
      {
        headline: say('Most points wins', '分數最高的獲勝'),
        picture: stretch(scene, firstOf(scene, 'winner')),
        points: [
          say(`After ${plural(rounds, 'round')}`, `打完 ${rounds} 回合`),
          say('Or when plants run short', '或是植物不夠補'),
        ],
      },
    ]
  },
} satisfies Record<string, Slides>
