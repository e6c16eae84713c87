import type { EventName, Events } from '@shared/api'
import { Problem } from '@shared/text/problem'
import { say, type Text } from '@shared/text/text'
import { writeAtomically } from '../storage/disk'

/** The host's native dialogs. They are the only way for a window to reach a file outside the library. */
export interface Pickers {
  pickGames(): Promise<string[]>
  /** Undefined if the user cancelled, as below. */
  pickFolder(): Promise<string | undefined>
  pickSavePath(suggestedName: string): Promise<string | undefined>
}

/** What only the desktop host can do. In a browser the page prints, and opens a popup, by itself. */
export interface Desktop {
  pdfOf(html: string): Promise<Buffer>
  /** Opens the customers' window, or brings it forward. */
  showAudience(): void
  showLog(): Promise<void>
}

/** One window, as the app sees it. */
export interface Client {
  emit<Name extends EventName>(name: Name, payload: Events[Name]): void
  pickers?: Pickers
  desktop?: Desktop
  /** Something to tell the user when the page next starts. */
  greeting?: Text
}

export function desktopOf({ desktop }: Client): Desktop {
  if (!desktop) throw new Problem('no-desktop', say('This window cannot do that.', '這個視窗無法執行這個動作。'))
  return desktop
}

/** Hands a file to the user: by the host's save dialog, or as a download. False if the user cancelled. */
export async function saveFile(client: Client, name: string, data: string | Buffer): Promise<boolean> {
  if (!client.pickers) {
    client.emit('download', { name, base64: Buffer.from(data).toString('base64') })
    return true
  }
  const path = await client.pickers.pickSavePath(name)
  if (path !== undefined) await writeAtomically(path, data)
  return path !== undefined
}
