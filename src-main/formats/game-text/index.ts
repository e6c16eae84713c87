export { makeGameText, makePosition, type Exported } from './make'
export { parseGameText, parsePosition, unreadableLines, type ReadGame, type ReadPosition } from './parse'
export { withRoundLine } from './round-line'
