import { EventEmitter } from 'node:events'
import { afterEach, expect, test, vi } from 'vitest'
import { audienceOpener } from './audience'

const ozone = vi.hoisted(() => vi.fn())
vi.mock('electron', () => {
  const displays = [0, 1920].map((x) => ({ id: x, bounds: { x } }))
  const screen = { getAllDisplays: () => displays, getDisplayMatching: () => displays[0], on: vi.fn() }
  return { screen, app: { commandLine: { getSwitchValue: ozone } } }
})
afterEach(() => vi.unstubAllEnvs())

test.each([
  ['x11', '', true],
  ['wayland', 'x11', true],
  ['wayland', '', false],
  ['tty', 'wayland', false],
])(
  'in a %s session with the platform %j, the customers’ window fills the other display: %s',
  (session, forced, fills) => {
    vi.stubEnv('XDG_SESSION_TYPE', session)
    ozone.mockReturnValue(forced)
    const [open, report] = [vi.fn(() => new EventEmitter()), vi.fn()]
    audienceOpener({ on: vi.fn(), getBounds: vi.fn() }, open, report)()
    const [{ x, fullscreen }] = open.mock.lastCall
    expect([x, fullscreen, report.mock.calls.length]).toEqual(fills ? [1920, true, 0] : [undefined, undefined, 1])
  },
)
