import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { preferencesSchema } from '@shared/settings/settings'
import { setupOf } from '@shared/settings/store-setup'
import { makeFolder } from '../../storage/disk'
import { answerer, type StaffMethod } from '../handlers'
import { startServices, type Call, type Services } from '../services'
import { draftsFolder, removeFolder, visitsFolder } from '../../storage/kiosk-file'

/** One group of customers at the kiosk: a whole app of their own, in a folder that is deleted when they leave. */
export interface Visit {
  answer(method: StaffMethod, params: unknown, call: Call): Promise<unknown>
  end(): Promise<void>
}

export async function startVisit(staff: Services): Promise<Visit> {
  const home = join(visitsFolder(staff.home), randomUUID())
  await makeFolder(visitsFolder(staff.home)).catch(() => undefined)
  const services = await startServices(home, staff.systemLanguage, staff.windows)
  const setup = setupOf(staff.settings.value)
  const preferences = preferencesSchema.parse(staff.settings.value)
  preferences.language = preferences.customerLanguages?.[0] ?? preferences.language
  // The settings hold even if they cannot be written, and nobody will read that file.
  await services.settings.update(() => ({ version: 1, ...preferences, ...setup })).catch(() => undefined)
  const answer = answerer(services, draftsFolder(staff.home))
  const running = new Map<AbortController, Promise<unknown>>()

  return {
    async answer(method, params, { client, signal }) {
      const controller = new AbortController()
      if (signal.aborted) controller.abort()
      signal.addEventListener('abort', () => controller.abort())
      const reply = answer(method, params, { client, signal: controller.signal })
      running.set(controller, reply)
      return reply.finally(() => running.delete(controller))
    },
    async end() {
      for (const controller of running.keys()) controller.abort()
      await Promise.allSettled(running.values())
      await Promise.allSettled(services.beforeClose.map((finish) => finish()))
      await removeFolder(home)
    },
  }
}
