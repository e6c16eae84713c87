import { runSections } from '../figure'

// Seeds and sample counts fix every result here, however busy the machine is. Only the time for a decision can vary.
void runSections({
  strength: () => import('./strength'),
  boxes: () => import('./boxes'),
  rulings: () => import('./rulings'),
  inference: () => import('./inference'),
  'cut-offs': () => import('./cut-offs'),
  honesty: () => import('./honesty'),
  puzzles: () => import('./puzzles'),
  calibration: () => import('./calibration'),
  habits: () => import('./habits'),
  strategy: () => import('./strategy'),
})
