import type { EventName, Events } from '@shared/api'
import type { Client } from './client'

/** The windows that have started. */
export class Windows {
  private readonly clients = new Set<Client>()
  private readonly leaving = new Set<(client: Client) => void>()
  private waiting: ((client: Client) => void)[] = []

  add(client: Client): void {
    this.clients.add(client)
    for (const deliver of this.waiting.splice(0)) deliver(client)
  }

  remove(client: Client): void {
    this.clients.delete(client)
    for (const listener of this.leaving) listener(client)
  }

  /** Listens for windows that close. Returns the way to stop. */
  onRemove(listener: (client: Client) => void): () => void {
    this.leaving.add(listener)
    return () => this.leaving.delete(listener)
  }

  tellAll<Name extends EventName>(name: Name, payload: Events[Name]): void {
    for (const client of this.clients) client.emit(name, payload)
  }

  /** Tells the oldest window, or the first to start if there is none yet. */
  tellOne<Name extends EventName>(name: Name, payload: Events[Name]): void {
    const [first] = this.clients
    if (first) first.emit(name, payload)
    else this.waiting.push((client) => client.emit(name, payload))
  }
}
