import type { Method } from '@shared/api'

/** All that a customer may call: a route, or a whole family if the entry ends in a dot. Anything else is refused. */
const OPEN_TO_CUSTOMERS: readonly (Method | `${string}.`)[] = [
  'window.start',
  'rules.',
  'teach.',
  'referee.resolve',
  // These reach only the visit's throwaway settings, drafts, progress and library.
  'drafts.',
  'settings.change',
  'games.view',
  'games.refresh',
  'learn.',
  'learners.',
  'practice.',
  'review.',
  'study.',
]

export const isOpenToCustomers = (method: Method): boolean =>
  OPEN_TO_CUSTOMERS.some((open) => (open.endsWith('.') ? method.startsWith(open) : method === open))
