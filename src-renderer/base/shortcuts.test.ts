import { expect, test } from 'vitest'
import { keyName } from './shortcuts'

test.each([
  ['b', 'KeyB', '', 'b'],
  ['ㄖ', 'KeyB', '', 'b'],
  ['Process', 'KeyB', '', 'b'],
  ['Process', 'KeyN', 'shift', 'Shift+n'],
  ['ㄈ', 'KeyZ', 'ctrl', 'Ctrl+z'],
  ['ˇ', 'Digit3', '', '3'],
  ['！', 'Digit1', 'shift', 'Shift+Digit1'],
  ['ㄥ', 'Slash', '', '/'],
  ['？', 'Slash', 'shift', '?'],
  ['Process', 'Space', '', 'Space'],
  ['Process', 'NumpadEnter', '', 'Enter'],
  ['Process', 'ArrowLeft', '', 'ArrowLeft'],
  // On a French keyboard the letter counts, not its place.
  ['w', 'KeyZ', '', 'w'],
])('%s on %s with "%s" is %s', (key, code, held, name) => {
  expect(keyName({ key, code, shiftKey: held === 'shift', ctrlKey: held === 'ctrl', metaKey: false })).toBe(name)
})
