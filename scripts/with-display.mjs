// Runs a command that opens windows. On Linux it gets a virtual display, of a known size and out of the user's way.
import { spawnSync } from 'node:child_process'

const command = process.argv.slice(2)
const virtual = process.platform === 'linux' && !spawnSync('xvfb-run', ['--help']).error
const [program, ...args] = virtual ? ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24', ...command] : command
const { status, error } = spawnSync(program, args, { stdio: 'inherit', shell: process.platform === 'win32' })
if (error) console.error(error.message)
process.exit(status ?? 1)
