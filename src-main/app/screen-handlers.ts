import { boardHandlers } from './board/handlers'
import { entryHandlers } from './entry/handlers'
import { refereeHandlers } from './referee/handlers'
import { gameHandlers } from './games/handlers'
import { habitsHandlers } from './habits/handlers'
import { libraryHandlers } from './library/handlers'
import { practiceHandlers } from './practice/handlers'
import { puzzleHandlers } from './puzzles/handlers'
import { questionHandlers } from './questions/handlers'
import { reviewHandlers } from './review/handlers'
import { rulesHandlers } from './rules/handlers'
import type { Services } from './services'
import { shareHandlers } from './share/handlers'
import { studyHandlers } from './games/study-handlers'
import { tableHandlers } from './table-handlers'
import { pocketHandlers } from './phones/pocket-handlers'
import { wifiHandlers } from './phones/wifi-handlers'
import { storeHandlers } from './shop/store-handlers'
import { teachHandlers } from './shop/teach-handlers'

export const screenHandlers = (services: Services) => ({
  ...storeHandlers(services),
  ...teachHandlers(services),
  ...gameHandlers(services),
  ...studyHandlers(services),
  ...boardHandlers(services),
  ...questionHandlers(services),
  ...reviewHandlers(services),
  ...libraryHandlers(services),
  ...habitsHandlers(services),
  ...shareHandlers(services),
  ...tableHandlers(services),
  ...pocketHandlers(services),
  ...wifiHandlers(services),
  ...practiceHandlers(services),
  ...puzzleHandlers(services),
  ...refereeHandlers(services),
  ...entryHandlers(services),
  ...rulesHandlers(services),
})
