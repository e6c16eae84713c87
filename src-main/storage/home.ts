import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** Where the app keeps its data. Both hosts use the same place, so they show the same games. */
export function homeFolder(env = process.env, platform = process.platform): string {
  if (env.JUNGLE_BRUNCH_HOME) return resolve(env.JUNGLE_BRUNCH_HOME)
  if (platform === 'win32') return join(env.APPDATA ?? join(homedir(), 'AppData', 'Roaming'), 'Jungle Brunch')
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Jungle Brunch')
  return join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'jungle-brunch')
}
