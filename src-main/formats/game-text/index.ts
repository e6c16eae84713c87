export { unreadableLines } from './errors'
export { makeGameText, makePosition, type Exported } from './make'
export { parseGameText, type ReadGame } from './parse'
export { parsePosition, type ReadPosition } from './position'
