// The state, its rules and its deal
export { dealHands, dealPlants, fillHand, finishDraw, nameDeal, restOfDeal, shuffleUnseen, type Deal } from './deal'
export { Random } from './random'
export { boxOf, makeRules, rulesOf, type Box, type Rules } from './rules'
export { askOf, copyState, newGame, otherSlot, placeOf, seatOf, seatOrder, slotAt, speciesAt } from './state'
export { type GameState, type PastRound, type Tell } from './state'

// Asking and answering
export { cleanUp } from './cleanup'
export { givenBy, playOut, recordPlayOut, resolveChoices, type Answerer } from './game'
export {
  aimsAtAnimal,
  answer,
  defaultChoice,
  isChoosing,
  legalAnswers,
  mayPass,
  play,
  reveal,
  seatToAct,
} from './round'

// Reading a state: names, cards, frames and reasons
export { kindOf, NONE, PASS } from './cards'
export { ediblePlants, WARTHOG_BITES } from './diet'
export { winnersOf } from './ending'
export { animalAt, animalCard, foodBySeat, foodCard, foodName, handCards, plantCard } from './facts'
export { gainPlant, unitOf } from './food'
export { frameOf } from './frames'
export { addresses, animalNamed, animalToPlay, answerOf, dealMove, handOf, moveOf, plantInDeck } from './moves'
export { plantNamed, plantOnTable, plantsOf } from './moves'
export { turnPlant } from './refill'
export { whyNotBat, whyNotMeal, whyNotPlants, whyNotPlay, whyNotScared, whyNotScavenge, whyNotSooner } from './why-not'
export { whyNotHunt, whyNotStocked } from './why-not'

// Card numbers and parts of phases, for replay/ and analysis/
export { ANIMALS, BAT, BUFFALO, CUB, ELEPHANT, meatOf, MONKEY, PLANTS, ROW, SNAKE, SPECIES_OF, TIGER } from './cards'
export { VULTURE, WARTHOG } from './cards'
export { clearAnimals, nextLeader } from './cleanup'
export { defaultPlant, isFallback } from './diet'
export { mostPoints, tellEnd } from './ending'
export { dietClauses, dietOf } from './feeding'
export { gainMeat } from './food'
export { downOf, layCard, mayGoTogether, nextToPlay, playOf, refusePlay, upOf, type PlayRefusal } from './play'
export { canRefill, explainsRefill, finishRefill } from './refill'
export { scavengeClause } from './scavenging'

// Bit masks, for replay/ and the hot loops of analysis/
export { count, has, lowest, maskOf, members } from './bits'
export { ALL_ANIMALS, inRows, plantsIn, WHOLE_ROW } from './cards'
export { playableCards } from './play'
export { isStocked } from './refill'
