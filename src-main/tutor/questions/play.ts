import { SPECIES_WORDS } from '@shared/words/names'
import { laidAs, parseLaid, type Answer } from '@shared/api/exercise'
import { en, say, zh } from '@shared/text/text'
import { animalCard, animalToPlay, handCards, seatToAct, whyNotPlay } from '../../engine'
import { runPosition, type Run } from '../run'
import { goalMistake, pointsOf, type Goal } from './goal'
import { endOfSteps, frameBefore, mistake, mistakeOf, type Judgement, type Riddle, type Setting } from './riddle'

/** "Choose two cards", from the hand of seat 0, in a position that starts at `play`. */
export interface PlayQuestion {
  ask: 'play'
  goal?: Goal
  /** The learner also says which way up each card goes. */
  sides?: boolean
  /** Only the cards of these names are offered. */
  only?: readonly string[]
}

const BOTH_WAYS = {
  down: say('You cannot hide both! One card lies face up, for all to see.', '不能兩張都蓋著！要有一張亮給大家看。'),
  up: say('Keep one a secret! One card lies face down.', '留一點祕密吧！要有一張蓋著。'),
}

export function playRiddle(
  { goal, sides = false, only }: PlayQuestion,
  { position, house, run, cast }: Setting,
): Riddle | undefined {
  const { state } = run
  if (state.ask !== 'play' || seatToAct(state) !== 0) return undefined
  const { animalNames } = state.rules
  const from = run.moments.length
  const hand =
    only?.reduce((found: number[], name) => [...found, animalToPlay(state, 0, name, found[0])], []) ??
    handCards(state, 0)
  const keyOf = (card: number) => animalCard(state.rules, 0, card).key

  function playOut(up: number, down: number): Run {
    const mine = { ...position.seats[0], up: animalNames[up], down: animalNames[down] }
    return runPosition({ ...position, seats: [mine, ...position.seats.slice(1)] }, house)
  }
  const plays = hand.flatMap((up) =>
    hand
      .filter((down) => down !== up && !whyNotPlay(state, 0, up, down))
      .map((down) => ({ up, down, run: playOut(up, down) })),
  )
  const best = Math.max(...plays.map((play) => pointsOf(play.run)))

  function judge(answer: Answer): Judgement {
    const [first, second] = answer.map(parseLaid)
    const keys = [first.key, second.key]
    if (first.side === second.side)
      return { mistake: mistake(`both-${first.side}`, 'play.two-cards', BOTH_WAYS[first.side], keys) }
    const [up, down] = (first.side === 'up' ? keys : [second.key, first.key]).flatMap((key) =>
      hand.filter((card) => keyOf(card) === key),
    )
    const cause = whyNotPlay(state, 0, up, down)
    if (cause) return { mistake: mistakeOf(cause, cast, keys) }
    const [play] = plays.filter((legal) => legal.up === up && legal.down === down)
    const wholeRound = goal && Object.keys(goal).some((part) => part !== 'playing' && part !== 'hidden')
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
