import type { EventName, Events } from '@shared/api'
import type { Client } from './client'

/** The windows that have started. */
export class Windows {
  private readonly clients = new Set<Client>()
  private readonly leaving = new Set<(client: Client) => void>()
  private missingLibrary: Events['library.missing'] = null
  private waiting: ((client: Client) => void)[] = []

  add(client: Client): void {
    this.clients.add(client)
    if (this.missingLibrary) client.emit('library.missing', this.missingLibrary)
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

  /** Tells every window, and each that starts later, that the library is missing or is back. */
  tellOfLibrary(missing: Events['library.missing']): void {
    if (missing?.text.en === this.missingLibrary?.text.en) return
    this.missingLibrary = missing
    this.tellAll('library.missing', missing)
  }

  /** Tells the oldest window, or the first to start if there is none yet. */
  tellOne<Name extends EventName>(name: Name, payload: Events[Name]): void {
    const [first] = this.clients
    if (first) first.emit(name, payload)
    else this.waiting.push((client) => client.emit(name, payload))
  }
}
