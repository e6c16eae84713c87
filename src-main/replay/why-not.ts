import { isGrazer, SPECIES } from '@shared/game/cards'
import { batRefusal, dietRefusal, harvestRefused, notPrey, refusal, WARTHOG_KIND, WARTHOG_MIXES, warthogNeverEats } from '@shared/words/narration/refusals'
import type { ClauseId } from '@shared/game/clauses'
import type { Refusal } from '@shared/game/question'
import { animalAt, dietOf, ediblePlants, fateAt, HARVEST, has, kindOf, plantsIn, rowBit, WARTHOG_BITES, warthogMenu, type GameState } from '../engine'

// The reasons for answers that `legalAnswers` has already left out.

export const whyNoBat = (state: GameState, slot: number): Refusal =>
  batRefusal(animalAt(state, slot), has(state.batted, slot))

function whyNotWarthog(state: GameState, plant: number): Refusal | undefined {
  if (has(state.menu, kindOf(plant))) return undefined
  const never = warthogNeverEats(state.rules.plants[plant].kind)
  if (never) return never
  const hasChosen = state.ask === 'plant' && (state.bites < WARTHOG_BITES || has(warthogMenu(state), kindOf(plant)))
  if (hasChosen) return WARTHOG_MIXES
  const harvestDecides = rowBit(ediblePlants(state)[0]) & HARVEST && !(state.plants[kindOf(plant)] & HARVEST)
  return harvestDecides ? undefined : WARTHOG_KIND
}

export function whyNotPlant(state: GameState, plant: number): Refusal {
  const faces = state.rules.plants
  const species = SPECIES[dietOf(state, state.actor)]
  const table = plantsIn(state.plants).map((other) => faces[other])
  const offMenu = isGrazer(species) ? dietRefusal(species, faces[plant], table) : whyNotWarthog(state, plant)
  return offMenu ?? harvestRefused(faces[ediblePlants(state)[0]])
}

export function whyNotScavenge(state: GameState, slot: number, clause: ClauseId): Refusal {
  const fate = fateAt(state, slot)
  const never = notPrey(animalAt(state, slot), fate, clause)
  if (never) return never
  if (fate === 'eaten') return refusal('hunts-eaten', clause, 'That one has been eaten already.', '牠已經被吃掉了。')
  return clause === 'vulture.two-players'
    ? refusal(
        'not-last-prey',
        clause,
        'With two players, it takes the prey that stands last in the queue.',
        '兩人遊戲時，禿鷹吃的是隊伍裡最後一隻獵物。',
      )
    : refusal('hunts-fed', 'feed.leave', 'Too late! That one has eaten and gone home.', '來不及了！牠已經吃飽離開。')
}
