import { DIETS, isGrazer } from '@shared/game/cards'
import {
  defaultChoice,
  downOf,
  legalAnswers,
  NONE,
  plantsIn,
  upOf,
  type Answerer,
  type GameState,
  type Random,
} from '../../src-main/engine'

function liking({ rules, plants, played, round }: GameState, card: number): number {
  const { species, strength = 0 } = rules.animals[card]
  const table = plantsIn(plants).map((plant) => rules.plants[plant])
  const shown = played.filter((up, slot) => slot % 2 === 0 && up !== NONE).map((up) => rules.animals[up])
  if (isGrazer(species)) {
    const food = table.filter(({ kind }) => kind === DIETS[species].first).map(({ points }) => points)
    // It saves its big animals for the second half of the game.
    return Math.max(0, ...food) + (round > 4 ? 0.3 : -0.1) * strength
  }
  if (species === 'tiger') return shown.some(({ meat }) => meat !== undefined) ? 5 : 2
  if (species === 'vulture') return table.some(({ quality }) => quality === 'harvest') ? 6 : 0
  if (species === 'snake') return shown.some((animal) => animal.species === 'elephant') ? 4 : 1
  return species === 'cub' ? 4 : 2
}

/** A player that no style was fitted to. It goes by a newcomer's rules of thumb, loves a pair, and hides its better card. */
export const ruleOfThumb =
  (random: Random): Answerer =>
  (state) => {
    if (state.ask !== 'play') return defaultChoice(state)
    const plays = legalAnswers(state)
    const scores = plays.map((play) => {
      const [up, down] = [upOf(play), downOf(play)]
      const isPair = state.rules.animals[up].species === state.rules.animals[down].species
      return liking(state, up) + 1.2 * liking(state, down) + (isPair ? 0.5 : 0) + random.below(100) / 100
    })
    return plays[scores.indexOf(Math.max(...scores))]
  }
