import type { EventName, Events } from '@shared/api'

/** The host's native dialogs. They are the only way for a window to reach a file outside the library. */
export interface Pickers {
  pickGames(): Promise<string[]>
  /** Undefined if the user cancelled. */
  pickSavePath(suggestedName: string): Promise<string | undefined>
}

/** One window, as the app sees it. */
export interface Client {
  emit<Name extends EventName>(name: Name, payload: Events[Name]): void
  pickers?: Pickers
}
