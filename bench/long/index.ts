import { runSections } from '../figure'

// Seeds and sample counts fix every result here, however busy the machine is. Only the time for a decision can vary.
void runSections({
  strength: () => import('./strength'),
  'cut-offs': () => import('./cut-offs'),
  honesty: () => import('./honesty'),
  calibration: () => import('./calibration'),
})
