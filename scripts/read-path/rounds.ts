import { totalValue } from '@shared/game/cards'
import { MAX_PLAYERS, MIN_PLAYERS, playerWords, unnamedPlayers } from '@shared/game/seats'
import { cardWords } from '@shared/words/names'
import { BOTS } from '../../src-main/analysis/bots/bots'
import { makeRules, newGame, playOut, Random, seatToAct, shuffleUnseen, answer, copyState } from '../../src-main/engine'
import { positionOf } from '../../src-main/replay/position'
import { STANDARD } from '../../src-main/tutor/position'
import { runPosition } from '../../src-main/tutor/run'
import type { Position } from '@shared/game/position'
import { shown } from './walk'

const ROUNDS = 20

const INSTRUCTIONS = `# Twenty rounds

Each is one round, with all its cards turned over. Seats are listed clockwise. Answer each on one line: its number,
every seat's food cards and the points that they make, and who leads the next round. Name a card as it is named here,
without its meat. For example:

    21. Red: harvest grass 5, buffalo 5 = 8; Yellow: nothing = 0; next leader: Red

Where the rules leave an owner a choice, the owner chooses like this:

- A plant: the one with the most points; if level, grass before banana before nut.
- A warthog's kind: the greater total; if level, grass.
- A bat: the strongest animal of another player that it may land on, or else its owner's; if level, the first in seat order.
- A scavenging vulture: the most meat; if level, the earliest in the feeding queue.
`

/** One round, drawn by lot, of a game between greedy bots. */
function roundOfBots(players: number, random: Random): Position {
  const state = newGame(makeRules(players), random.below(players))
  const bots = Array.from({ length: players }, () => BOTS.greedy(random, 1))
  const rounds: Position[] = []
  playOut(state, shuffleUnseen(state, random), (asked) => {
    const reply = bots[seatToAct(asked)](asked)
    if (asked.ask !== 'play') return reply
    const after = copyState(asked)
    answer(after, reply)
    if (after.revealed) rounds.push(positionOf(after))
    return reply
  })
  const { leader, plants, seats } = random.pick(rounds)
  return { leader, plants, seats: seats.map(({ up, down }) => ({ up, down })) }
}

/** Rounds for each number of players in turn, and what the engine makes of them. */
export function unseenRounds(seed: number): { questions: string; key: string[] } {
  const rounds = Array.from({ length: ROUNDS }, (_, index) => {
    const players = MIN_PLAYERS + (index % (MAX_PLAYERS - MIN_PLAYERS + 1))
    const names = unnamedPlayers(players).map((player) => playerWords(player).en)
    const { opening, moments, state } = runPosition(
      { ...roundOfBots(players, new Random(seed, index)), viewer: 'all', to: 'cleanup' },
      STANDARD,
    )
    const seats = opening.seats.map(({ up, down }, seat) => {
      const [first, second] = [up, down].map((laid) => laid && shown(laid.card))
      return `- ${names[seat]}${seat === opening.leader ? ' (leader)' : ''}: face up ${first}; face down ${second}`
    })
    const food = names.map((name, seat) => {
      const cards = moments.flatMap(({ step: { gain } }) => (gain?.seat === seat ? gain.cards : []))
      return `${name}: ${cards.map((card) => cardWords(card).en).join(', ') || 'nothing'} = ${totalValue(cards)}`
    })
    return {
      question: [`## Round ${index + 1}`, '', `Plants: ${opening.plants.map(shown).join(', ')}`, '', ...seats].join(
        '\n',
      ),
      key: `${index + 1}. ${food.join('; ')}; next leader: ${names[state.leader]}`,
    }
  })
  return {
    questions: `${[INSTRUCTIONS, ...rounds.map(({ question }) => question)].join('\n\n')}\n`,
    key: rounds.map(({ key }) => key),
  }
}
