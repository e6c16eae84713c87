import { runSections } from './figure'

void runSections({
  table: () => import('./table'),
  kiosk: () => import('./kiosk'),
  engine: () => import('./engine'),
  review: () => import('./review'),
  answers: () => import('./answers'),
  board: () => import('./board'),
  puzzles: () => import('./puzzles'),
  'side-by-side': () => import('./side-by-side'),
  library: () => import('./library'),
  limits: () => import('./limits'),
  pocket: () => import('./pocket'),
  wifi: () => import('./wifi'),
  window: () => import('./window'),
})
