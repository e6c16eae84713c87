import type { Method, PushedEvent, Reply } from '@shared/api'
import type { Language, Text } from '@shared/text/text'
import { followEdition } from '@shared/text/edition'
import { sharedPool } from '../analysis/workers/pool'
import { log } from '../storage/log'
import type { Client, Desktop, Pickers } from './client'
import { answerer, type StaffMethod } from './handlers'
import { Kiosk, staffOnly } from './kiosk/kiosk'
import { openPaths } from './open-games'
import { replyTo } from './requests'
import { startServices, type Call, type Services } from './services'

const isStaffMethod = (method: Method): method is StaffMethod => !method.startsWith('kiosk.')

/** One window's link to the app. Hosts only carry its JSON text back and forth. */
export interface Connection {
  client: Client
  call(id: number, request: string): Promise<string>
  cancel(id: number): void
  cancelAll(): void
  close(): void
}

export interface App {
  services: Services
  kiosk: Kiosk
  connect(push: (event: string) => void, pickers?: Pickers, desktop?: Desktop): Connection
  /** Shows the games in a window. Gives the id of the last that opened, and why any did not. */
  open(paths: readonly string[], encoding?: string): Promise<{ id?: string; refusals: Text[] }>
  close(): Promise<void>
}

export async function startApp(home: string, systemLanguage: Language): Promise<App> {
  const services = await startServices(home, systemLanguage)
  const { windows } = services
  followEdition(() => services.settings.value.cardNames)
  const answerStaff = answerer(services)
  const kiosk = await Kiosk.open(services)
  sharedPool.onCrash = (error) => log('A worker crashed', error)
  const unanswered = new Set<Promise<Reply>>()

  function answer(method: Method, params: unknown, call: Call): unknown {
    if (!isStaffMethod(method)) return kiosk.handlers[method](params as never, call)
    return kiosk.locked ? kiosk.answerCustomer(method, params, call) : answerStaff(method, params, call)
  }

  const connections = new Set<Connection>()
  function connect(push: (event: string) => void, pickers?: Pickers, desktop?: Desktop): Connection {
    const client: Client = {
      emit: (name, payload) => push(JSON.stringify({ name, payload } as PushedEvent)),
      pickers,
      desktop,
    }
    const running = new Map<number, AbortController>()
    const connection: Connection = {
      client,
      async call(id, request) {
        const controller = new AbortController()
        running.set(id, controller)
        const reply = replyTo(request, { client, signal: controller.signal }, answer, log)
        unanswered.add(reply)
        const text = JSON.stringify(await reply)
        unanswered.delete(reply)
        // A page that has started again uses the same ids.
        if (running.get(id) === controller) running.delete(id)
        return text
      },
      cancel: (id) => running.get(id)?.abort(),
      cancelAll: () => running.forEach((controller) => controller.abort()),
      close() {
        connections.delete(connection)
        windows.remove(client)
        connection.cancelAll()
      },
    }
    connections.add(connection)
    return connection
  }

  return {
    services,
    kiosk,
    connect,
    async open(paths, encoding) {
      const outcome: Awaited<ReturnType<App['open']>> = { refusals: [] }
      const tell: Client['emit'] = (name, payload) => {
        const event = { name, payload } as PushedEvent
        if (event.name === 'games.opened') outcome.id = event.payload.id
        if (event.name === 'problem') outcome.refusals.push(event.payload.text)
        windows.tellOne(name, payload)
      }
      if (!kiosk.locked) await openPaths(services, paths, tell, encoding)
      else if (paths.length > 0) tell('problem', staffOnly().toJSON())
      return outcome
    },
    async close() {
      for (const connection of connections) connection.close()
      // A call in flight may be saving something.
      await Promise.all(unanswered)
      await Promise.all(services.beforeClose.map((finish) => finish()))
    },
  }
}
