export { makeGameText, makePosition, type Exported } from './make'
export { parseGameText, unreadableLines, type ReadGame } from './parse'
export { parsePosition, type ReadPosition } from './position'
export { withRoundLine } from './round-line'
