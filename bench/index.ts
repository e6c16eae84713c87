import { runSections } from './figure'

void runSections({
  table: () => import('./table'),
  engine: () => import('./engine'),
  review: () => import('./review'),
  window: () => import('./window'),
})
