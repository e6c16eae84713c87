import { SPECIES_WORDS } from '@shared/words/names'
import { laidAs, parseLaid, type Answer, type Mistake } from '@shared/api/exercise'
import { cubAlone } from '@shared/words/narration/refusals'
import { en, say, zh } from '@shared/text/text'
import { animalCard, CUB, members, refusePlay, seatToAct, SPECIES_OF } from '../../engine'
import { runPosition, type Run } from '../run'
import { goalMistake, pointsOf, type Goal } from './goal'
import { endOfSteps, frameBefore, mistake, mistakeOf, type Judgement, type Puzzle, type Setting } from './puzzle'

/** "Choose two cards", from the hand of seat 0, in a position that starts at `play`. */
export interface PlayQuestion {
  ask: 'play'
  goal?: Goal
  /** The learner also says which way up each card goes. */
  sides?: boolean
}

function sideMistake(side: string, keys: string[]): Mistake {
  return side === 'down'
    ? mistake(
        'both-down',
        'play.two-cards',
        say('You cannot hide both! One card lies face up, for all to see.', '不能兩張都蓋著！要有一張亮給大家看。'),
        keys,
      )
    : mistake(
        'both-up',
        'play.two-cards',
        say('Keep one a secret! One card lies face down.', '留一點祕密吧！要有一張蓋著。'),
        keys,
      )
}

export function playPuzzle(
  { goal, sides = false }: PlayQuestion,
  { position, house, run }: Setting,
): Puzzle | undefined {
  const { state } = run
  if (state.ask !== 'play' || seatToAct(state) !== 0) return undefined
  const { animalNames, animals } = state.rules
  const from = run.moments.length
  const hand = members(state.hands[0])
  const keyOf = (card: number) => animalCard(state.rules, 0, card).key

  function playOut(up: number, down: number): Run {
    const mine = { ...position.seats[0], up: animalNames[up], down: animalNames[down] }
    return runPosition({ ...position, seats: [mine, ...position.seats.slice(1)] }, house)
  }
  const plays = hand.flatMap((up) =>
    hand.filter((down) => !refusePlay(state, 0, up, down)).map((down) => ({ up, down, run: playOut(up, down) })),
  )
  const best = Math.max(...plays.map((play) => pointsOf(play.run)))

  function judge(answer: Answer): Judgement {
    const [first, second] = answer.map(parseLaid)
    const keys = [first.key, second.key]
    if (first.side === second.side) return { mistake: sideMistake(first.side, keys) }
    const [up, down] = (first.side === 'up' ? keys : [second.key, first.key]).flatMap((key) =>
      hand.filter((card) => keyOf(card) === key),
    )
    const play = plays.find((legal) => legal.up === up && legal.down === down)
    if (!play) return { mistake: mistakeOf(cubAlone(animals[SPECIES_OF[up] === CUB ? down : up]), keys) }
    const wholeRound = goal && Object.keys(goal).some((part) => part !== 'playing')
    const to = wholeRound ? play.run.moments.length : endOfSteps(play.run, from, ['play', 'reveal', 'escort'])
    const played = { run: play.run, from, to }
    const shortfall = goal && goalMistake(goal, play.run, best)
    return shortfall ? { played, mistake: shortfall } : { played }
  }

  const solution = plays
    .map(({ up, down }) => [laidAs('up', keyOf(up)), laidAs('down', keyOf(down))])
    .find((answer) => !judge(answer).mistake)
  const wanted = goal?.playing && SPECIES_WORDS[goal.playing]
  return (
    solution && {
      from,
      frame: frameBefore(run, from),
      prompt: wanted
        ? say(
            en`Play your ${wanted}, with a card that may go with it.`,
            zh`把${wanted}打出去，再配一張可以一起出的牌。`,
          )
        : say('It is your turn. Play two cards.', '輪到你了，出兩張牌。'),
      hint: say(
        'One face up, one face down. A cub needs an elephant, a buffalo or a monkey.',
        '一張明牌、一張暗牌。幼幼卡要配大象、水牛或猴子。',
      ),
      input: { kind: 'play', keys: hand.map(keyOf), sides },
      solution,
      judge,
    }
  )
}
