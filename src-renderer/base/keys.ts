export const TEXT_BOXES = 'textarea, select, [contenteditable], input:not([type=checkbox], [type=radio], [type=button])'

type Stroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey'>

/** An input method gives `Process`, or its own sign such as ㄖ. The place of the key then says what is printed on it. */
function printedOn({ key, code, shiftKey }: Stroke): string {
  if (/^[ -~]$/.test(key) || (key.length > 1 && key !== 'Process' && key !== 'Unidentified')) return key
  if (code === 'Slash') return shiftKey ? '?' : '/'
  if (code.startsWith('Digit') && shiftKey) return code
  return code.replace(/^(Key|Digit|Numpad)/, '')
}

/** The name that a shortcut knows a key by, such as `n`, `Shift+n`, `Ctrl+z`, `?` or `Space`. */
export function keyName(stroke: Stroke): string {
  const key = printedOn(stroke)
  // Shift is already part of a sign such as "?".
  const isSign = key.length === 1 && !/[a-z ]/i.test(key)
  const name = key === ' ' ? 'Space' : key.length === 1 ? key.toLowerCase() : key
  return `${stroke.ctrlKey || stroke.metaKey ? 'Ctrl+' : ''}${stroke.shiftKey && !isSign ? 'Shift+' : ''}${name}`
}
