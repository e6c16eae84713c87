export { unreadableLines } from './errors'
export { makeGameText, type Exported } from './make'
export { parseGameText, type ReadGame } from './parse'
