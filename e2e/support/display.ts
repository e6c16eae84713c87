import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'

export const hasVirtualDisplays = () => process.platform === 'linux' && !spawnSync('Xvfb', ['-help']).error

/** Gives this process a display of its own: windows on one display take the focus and the clipboard from each other. */
export async function onOwnDisplay(work: () => Promise<void>): Promise<void> {
  if (!hasVirtualDisplays()) return work()
  const settings = '-displayfd 1 -screen 0 1920x1200x24 -nolisten tcp -noreset'.split(' ')
  const server = spawn('Xvfb', settings, { stdio: ['ignore', 'pipe', 'ignore'] })
  const stopped = once(server, 'exit')
  const [number] = await Promise.race([once(server.stdout, 'data'), stopped])
  if (server.exitCode !== null) throw new Error('Xvfb did not start')
  process.env.DISPLAY = `:${parseInt(number)}`
  await work()
  server.kill()
  await stopped
}
