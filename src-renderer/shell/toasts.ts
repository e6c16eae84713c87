import { shallowRef } from 'vue'
import { asProblem, Problem } from '@shared/problem'
import type { Text } from '@shared/text'
import { onEvent } from './api'

const MAX_TOASTS = 4
const INFO_MS = 5000

export interface Toast {
  id: number
  text: Text
  /** Only `info` goes away by itself. */
  tone: 'info' | 'warning' | 'error'
  details: Text[]
}

export const toasts = shallowRef<Toast[]>([])
let lastId = 0

export function dismiss(id: number): void {
  toasts.value = toasts.value.filter((toast) => toast.id !== id)
}

export function notify(text: Text, tone: Toast['tone'] = 'info', details: Text[] = []): void {
  const id = ++lastId
  const others = toasts.value.filter((toast) => toast.text.en !== text.en)
  toasts.value = [...others.slice(1 - MAX_TOASTS), { id, text, tone, details }]
  if (tone === 'info') setTimeout(() => dismiss(id), INFO_MS)
}

export function report(error: unknown): void {
  if (error instanceof DOMException && error.name === 'AbortError') return
  if (!(error instanceof Problem)) console.error(error instanceof Error ? error.stack : error)
  notify(asProblem(error).text, 'error')
}

/** Makes sure that no failure goes unseen. */
export function reportProblems(): void {
  onEvent('problem', ({ text }) => notify(text, 'error'))
  window.addEventListener('unhandledrejection', (event) => {
    event.preventDefault()
    report(event.reason)
  })
}
