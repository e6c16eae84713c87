import { STAND_INS } from '@shared/game/card-set'
import { DEFAULT_OPTIONS } from '@shared/game/options'
import { unnamedPlayers } from '@shared/game/seats'
import { sheetOfPosition, type Board } from '@shared/record/board'

/** A close last round. It brings its own cards, since the store's box may lack these numbers. */
export const exampleBoard = (): Board => ({
  details: { players: unnamedPlayers(2), leader: 1, options: DEFAULT_OPTIONS },
  cards: STAND_INS,
  sheet: sheetOfPosition({
    round: 9,
    leader: 1,
    points: [30, 32],
    plants: ['grass 3', 'grass 2', 'banana 2', 'nut 1', 'banana 6 harvest'],
    seats: [
      { hand: ['elephant 9', 'buffalo 7', 'monkey 2', 'vulture', 'snake', 'cub'] },
      { up: 'tiger 6', down: 'monkey 4' },
    ],
  }),
})
