import { onScopeDispose, shallowRef } from 'vue'
import type { Text } from '@shared/text/text'
import { topDialog } from './ui/open-dialogs'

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

export interface Shortcut {
  /** As `KeyboardEvent.key` names them, with `Ctrl+` and `Shift+` in that order, and `Space`. */
  keys: string[]
  label: Text
  /** Runs again and again while the key is held. Only for moving through something that loses nothing by it. */
  repeats?: boolean
  run(key: string): unknown
}

/** The shortcuts of what is on screen. Where two have the same key, the later one wins. */
export const shortcuts = shallowRef<Shortcut[]>([])

export function useShortcuts(added: Shortcut[]): void {
  shortcuts.value = [...shortcuts.value, ...added]
  onScopeDispose(() => (shortcuts.value = shortcuts.value.filter((shortcut) => !added.includes(shortcut))))
}

/** Whether the focused element has its own use for the key. */
function isTaken(target: EventTarget | null, name: string): boolean {
  if (!(target instanceof Element)) return false
  if (target.matches(TEXT_BOXES)) return true
  if (name.startsWith('Arrow')) return target.matches('[type=radio]')
  // After a mouse click, these keys should not press the same button again.
  if (target !== tabbedTo) return false
  return name === 'Enter'
    ? target.matches('button, a, summary')
    : name === 'Space' && target.matches('button, input, summary')
}

let tabbedTo: EventTarget | null = null

export function trackFocus({ target }: FocusEvent): void {
  tabbedTo = target instanceof Element && target.matches(':focus-visible') ? target : null
}

const shortcutFor = (name: string) => shortcuts.value.filter(({ keys }) => keys.includes(name)).at(-1)

export function runShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing || event.altKey || topDialog.value || !event.key) return
  const name = keyName(event)
  const shortcut = shortcutFor(name)
  if (!shortcut || isTaken(event.target, name)) return
  event.preventDefault()
  if (!event.repeat || shortcut.repeats) void shortcut.run(name)
}

/** The Edit menu does what its key would: to the text box that has the focus, or else to the game. */
export function undoOrRedo(command: 'undo' | 'redo'): void {
  const name = command === 'undo' ? 'Ctrl+z' : 'Ctrl+y'
  if (document.activeElement?.matches(TEXT_BOXES)) document.execCommand(command)
  else if (!topDialog.value) void shortcutFor(name)?.run(name)
}
