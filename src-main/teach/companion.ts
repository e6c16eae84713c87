// What the companion of a game with real cards asks of the engine. It is told of no card on the table.
import type { ChecklistStep, Tally, Standings } from '@shared/api/self-teach'
import { plantName } from '@shared/game/cards'
import type { ClauseId } from '@shared/game/clauses'
import { say, type Text } from '@shared/text/text'
import { RULEBOOK } from '@shared/words/rulebook'
import { gainPlant, mostPoints, nextLeader, plantInDeck, winnersOf, type GameState } from '../engine'
import { layPosition } from '../replay/position'
import { fitToBox } from '../tutor/fit-to-box'
import { position, type House } from '../tutor/position'
import { runPosition } from '../tutor/run'
import { bestPlant, type Audience } from './pieces'

const step = (picture: ChecklistStep['picture'], clauses: ClauseId[], title: Text = RULEBOOK[clauses[0]].title) => ({
  picture,
  clauses,
  title,
})

const EVERY_TRICK = position('grass 3', ['buffalo 7, buffalo 3', 'elephant 8, bat', 'monkey 3, snake'])

/** Pairs, bats and the snake, in the order in which the engine gets to them. */
function tricksOf(house: House): ChecklistStep[] {
  const { moments } = runPosition(fitToBox(EVERY_TRICK, house.cards), house)
  const turnOf = ({ clauses }: ChecklistStep) => moments.findIndex(({ step }) => step.rules[0] === clauses[0])
  return [
    step('buffalo', ['pair.form', 'pair.safe'], say('Any pairs?', '有成對的嗎？')),
    step('bat', ['bat.weaken'], say('Any bats?', '有蝙蝠嗎？')),
    step('snake', ['snake.scare', 'snake.once'], say('A snake?', '有蛇嗎？')),
  ].sort((a, b) => turnOf(a) - turnOf(b))
}

export const checklistOf = ({ house, players }: Audience): ChecklistStep[] => [
  step('grass', ['plants.refill', 'plants.harvest-aside'], say('Turn the plants', '翻植物')),
  step('monkey', ['play.two-cards', 'play.reveal']),
  ...tricksOf(house),
  step('elephant', ['feed.order', 'tie.seat', 'tie.pair'], say('Line up, and settle ties', '排隊，平手分先後')),
  step(
    'banana',
    ['harvest.first', 'tiger.hunt', 'cub.eat', 'vulture.strike', 'feed.leave'],
    say('Eat, one by one', '輪流覓食'),
  ),
  step('warthog', ['warthog.eat'], say('A warthog?', '有疣豬嗎？')),
  step('vulture', [players === 2 ? 'vulture.two-players' : 'vulture.scavenge'], say('A vulture?', '有禿鷹嗎？')),
  step('nut', ['round.forage', 'round.cleanup'], say('Clear up, and draw', '收拾、抽牌')),
]

const emptyTable = ({ house, players }: Audience, leader = 0): GameState =>
  layPosition({ leader, plants: [], seats: Array.from({ length: players }, () => ({})) }, house)

/** `forager` is the seat that ate first, if any did. */
export function leaderAfter(audience: Audience, leader: number, forager?: number): number {
  const state = emptyTable(audience, leader)
  state.forager = forager ?? state.forager
  return nextLeader(state)
}

/** Who has won with these piles. Where the points are level, that waits for the count of each pile's cards. */
export function standingsOf(house: House, tallies: readonly Tally[]): Standings {
  const state = emptyTable({ house, players: tallies.length })
  const anyFood = plantInDeck(state, plantName(bestPlant(house, 'grass')))
  tallies.forEach(({ cards = 0 }, seat) => {
    for (let card = 0; card < cards; card++) gainPlant(state, seat, anyFood)
  })
  state.points = tallies.map(({ points }) => points)
  const level = mostPoints(state)
  const isSettled = level.length === 1 || level.every((seat) => tallies[seat].cards !== undefined)
  return { level, winners: isSettled ? winnersOf(state) : undefined }
}
