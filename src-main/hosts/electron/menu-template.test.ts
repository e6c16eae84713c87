import { expect, test } from 'vitest'
import { lockedTemplate } from './menu-template'

test('a locked kiosk has no menu, and on macOS, which cannot remove it, one with no command', () => {
  expect([lockedTemplate('win32'), lockedTemplate('linux')]).toEqual([undefined, undefined])
  expect(lockedTemplate('darwin')?.flatMap(({ submenu }) => submenu)).toEqual([])
})
