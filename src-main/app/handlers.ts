import type { ROUTES } from '@shared/api'
import { draftHandlers, windowHandlers } from './window/handlers'
import type { Call, Handlers, Services } from './services'

/** The kiosk answers its own routes, and stands in front of all the others. */
export type StaffMethod = Exclude<keyof typeof ROUTES, `kiosk.${string}`>
type StaffHandlers = Handlers<Pick<typeof ROUTES, StaffMethod>>

/** Answers any route. Only those that a window starts with are loaded at once, so that it shows sooner. */
export function answerer(services: Services, draftsFolder = services.home) {
  const first = { ...windowHandlers(services), ...draftHandlers(services, draftsFolder) }
  let all: Promise<StaffHandlers> | undefined
  const loadAll = () => import('./screen-handlers').then((rest) => ({ ...first, ...rest.screenHandlers(services) }))

  return async (method: StaffMethod, params: unknown, call: Call): Promise<unknown> => {
    const handlers = method in first ? (first as StaffHandlers) : await (all ??= loadAll())
    return handlers[method](params as never, call)
  }
}
