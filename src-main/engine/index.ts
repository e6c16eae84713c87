export { batTargets } from './bats'
export { count, has, lowest, maskOf, members } from './bits'
export {
  ALL_ANIMALS,
  ANIMALS,
  BAT,
  BUFFALO,
  CUB,
  ELEPHANT,
  HARVEST,
  inRows,
  kindOf,
  meatOf,
  MONKEY,
  NONE,
  PLANTS,
  plantsIn,
  ROW,
  rowBit,
  SNAKE,
  SPECIES_OF,
  TIGER,
  VULTURE,
  WARTHOG,
  WHOLE_ROW,
} from './cards'
export { cleanUp, clearAnimals, nextLeader } from './cleanup'
export { dealHands, dealPlants, fillHand, nameDeal, restOfDeal, shuffleUnseen, type Deal } from './deal'
export { defaultPlant, ediblePlants, isFallback, WARTHOG_BITES, warthogMenu } from './diet'
export { finishDraw } from './draw'
export { mostPoints, tellEnd, winnersOf } from './ending'
export { animalAt, animalCard, foodBySeat, foodCard, foodName, handCards, plantCard } from './facts'
export { dietClauses, dietOf } from './feeding'
export { gainMeat, gainPlant } from './food'
export { fateAt, frameOf } from './frames'
export { givenBy, playOut, recordPlayOut, resolveChoices, type Answerer } from './game'
export { animalNamed, animalToPlay, handOf, plantsOf, plantInDeck, plantNamed, plantOnTable } from './lookup'
export { addresses, answerOf, dealMove, moveOf } from './moves'
export {
  downOf,
  layCard,
  mayGoTogether,
  nextToPlay,
  playableCards,
  playOf,
  refusePlay,
  upOf,
  type PlayRefusal,
} from './play'
export { Random } from './random'
export { canRefill, explainsRefill, finishRefill, isStocked, turnPlant } from './refill'
export { answer, defaultChoice, isChoosing, legalAnswers, play, reveal, seatToAct } from './round'
export { boxOf, makeRules, rulesOf, type Box, type Rules } from './rules'
export { scavengeClause } from './scavenging'
export { herbivores } from './slots'
export {
  askOf,
  copyState,
  newGame,
  otherSlot,
  placeOf,
  seatOf,
  seatOrder,
  slotAt,
  speciesAt,
  type GameState,
  type PastRound,
  type Tell,
} from './state'
export * from './why-not'
