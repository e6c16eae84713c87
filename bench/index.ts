import { runSections } from './figure'

void runSections({
  table: () => import('./table'),
})
