import { z } from 'zod'
import { ROUTES, type Method, type PushedEvent, type Reply } from '@shared/api'
import { asProblem, Problem } from '@shared/text/problem'
import { say, type Language, type Text } from '@shared/text/text'
import { sharedPool } from '../analysis/workers/pool'
import { log } from '../storage/log'
import type { Client, Desktop, Pickers } from './client'
import { answerer, type StaffMethod } from './handlers'
import { Kiosk, staffOnly } from './kiosk/kiosk'
import { openPaths } from './open-games'
import { startServices, type Call, type Services } from './services'

const requestSchema = z.object({ method: z.enum(Object.keys(ROUTES) as Method[]), params: z.unknown() })

function checkRequest(text: string): { method: Method; params: unknown } {
  try {
    const { method, params } = requestSchema.parse(JSON.parse(text))
    return { method, params: ROUTES[method].params.parse(params) }
  } catch (error) {
    const detail = error instanceof z.ZodError ? z.prettifyError(error) : String(error)
    throw new Problem('bad-request', say(`The request was refused: ${detail}`, `請求遭到拒絕：${detail}`))
  }
}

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
  const answerStaff = answerer(services)
  const kiosk = await Kiosk.open(services)
  sharedPool.onCrash = (error) => log('A worker crashed', error)
  const unanswered = new Set<Promise<Reply>>()

  async function answer(request: string, call: Call): Promise<Reply> {
    try {
      const { method, params } = checkRequest(request)
      if (!isStaffMethod(method)) return { result: await kiosk.handlers[method](params as never, call) }
      if (kiosk.locked) return { result: await kiosk.answerCustomer(method, params, call) }
      return { result: await answerStaff(method, params, call) }
    } catch (error) {
      if (!(error instanceof Problem) && !call.signal.aborted) {
        console.error(error)
        log('A request failed', error)
      }
      return { problem: asProblem(error).toJSON() }
    }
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
        const reply = answer(request, { client, signal: controller.signal })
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
