import { shallowRef } from 'vue'
import { asProblem, Problem } from '@shared/text/problem'
import type { Text } from '@shared/text/text'
import { onEvent } from './api'

const MAX_TOASTS = 4
const READING_MS = 5000

export interface Toast {
  id: number
  text: Text
  /** `info` goes away by itself. The others stay until they are dismissed, or the user leaves the screen. */
  tone: 'info' | 'warning' | 'error'
  details: Text[]
  /** Until this time it also outlasts the screen. */
  heldUntil: number
}

export const toasts = shallowRef<Toast[]>([])
let lastId = 0

export function dismiss(id: number): void {
  toasts.value = toasts.value.filter((toast) => toast.id !== id)
}

export function notify(text: Text, tone: Toast['tone'] = 'info', details: Text[] = [], held = tone === 'info'): void {
  const id = ++lastId
  const others = toasts.value.filter((toast) => toast.text.en !== text.en)
  toasts.value = [
    ...others.slice(1 - MAX_TOASTS),
    { id, text, tone, details, heldUntil: held ? Date.now() + READING_MS : 0 },
  ]
  if (tone === 'info') setTimeout(() => dismiss(id), READING_MS)
}

export function leaveScreen(): void {
  toasts.value = toasts.value.filter(({ heldUntil }) => heldUntil > Date.now())
}

export function report(error: unknown): void {
  if (error instanceof DOMException && error.name === 'AbortError') return
  if (!(error instanceof Problem)) console.error(error instanceof Error ? error.stack : error)
  notify(asProblem(error).text, 'error')
}

/** Makes sure that no failure goes unseen. */
export function reportProblems(): void {
  // These come unasked, perhaps just as the user moves on.
  onEvent('problem', ({ text }) => notify(text, 'error', [], true))
  window.addEventListener('unhandledrejection', (event) => {
    event.preventDefault()
    report(event.reason)
  })
}
