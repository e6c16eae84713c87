import { randomUUID } from 'node:crypto'
import { rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { PATIENT_MINUTES } from '@shared/api/kiosk'
import { preferencesSchema } from '@shared/settings/settings'
import { makeFolder } from '../../storage/folders'
import { allHandlers, type StaffMethod } from '../handlers'
import { startServices, type Call, type Services } from '../services'

/** One group of customers at the kiosk: a whole app of their own, in a folder that is deleted when they leave. */
export interface Visit {
  answer(method: StaffMethod, params: unknown, call: Call): Promise<unknown>
  end(): Promise<void>
}

const visitsFolder = (home: string): string => join(home, 'kiosk-visits')
const remove = (folder: string) => rm(folder, { recursive: true, force: true, maxRetries: 3 })

/** For what a power cut left behind. */
export const removeOldVisits = (home: string): Promise<void> => remove(visitsFolder(home))

/** A group's drafts lie apart from its visit, so that its score outlasts a restart. */
const draftsFolder = (home: string): string => join(home, 'kiosk-drafts')

export const removeGroupDrafts = (home: string): Promise<void> => remove(draftsFolder(home))

export async function groupMayStillBeHere(home: string): Promise<boolean> {
  const touched = await stat(draftsFolder(home)).catch(() => undefined)
  return Date.now() - (touched?.mtimeMs ?? 0) < PATIENT_MINUTES * 60_000
}

export async function startVisit(staff: Services): Promise<Visit> {
  const home = join(visitsFolder(staff.home), randomUUID())
  await makeFolder(visitsFolder(staff.home)).catch(() => undefined)
  const services = await startServices(home, staff.systemLanguage, staff.windows)
  const { cards, options, script } = staff.settings.value
  const preferences = preferencesSchema.parse(staff.settings.value)
  preferences.language = preferences.customerLanguages?.[0] ?? preferences.language
  // The settings hold even if they cannot be written, and nobody will read that file.
  await services.settings.update(() => ({ version: 1, ...preferences, cards, options, script })).catch(() => undefined)
  const handlers = allHandlers(services, draftsFolder(staff.home))
  const running = new Map<AbortController, Promise<unknown>>()

  return {
    async answer(method, params, { client, signal }) {
      const controller = new AbortController()
      if (signal.aborted) controller.abort()
      signal.addEventListener('abort', () => controller.abort())
      const reply = Promise.resolve(handlers[method](params as never, { client, signal: controller.signal }))
      running.set(controller, reply)
      return reply.finally(() => running.delete(controller))
    },
    async end() {
      for (const controller of running.keys()) controller.abort()
      await Promise.allSettled(running.values())
      await Promise.allSettled(services.beforeClose.map((finish) => finish()))
      await remove(home)
    },
  }
}
