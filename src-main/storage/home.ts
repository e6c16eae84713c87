import { existsSync, mkdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'

function usualHome({ env, platform } = process): string {
  if (platform === 'win32') return join(env.APPDATA ?? join(homedir(), 'AppData', 'Roaming'), 'Jungle Brunch')
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Jungle Brunch')
  return join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'jungle-brunch')
}

/** Makes and gives the folder where the app keeps its data. Both hosts use the same, so they show the same games. */
export function openHome(chosen = process.env.JUNGLE_BRUNCH_HOME): string {
  const home = chosen ? resolve(chosen) : usualHome()
  if (chosen && !existsSync(dirname(home))) {
    throw new Problem(
      'home-missing',
      say(
        `JUNGLE_BRUNCH_HOME names ${home}, but ${dirname(home)} is missing. Plug its drive back in, or make that folder.`,
        `JUNGLE_BRUNCH_HOME 指定的是 ${home}，但找不到 ${dirname(home)}。請接回它所在的磁碟，或先建立那個資料夾。`,
      ),
    )
  }
  try {
    mkdirSync(home, { recursive: true })
  } catch {
    // A home that cannot be made is reported by the first save.
  }
  return home
}
