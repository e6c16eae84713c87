import { say } from '@shared/text/text'
import { call } from '../../../base/api'
import { useShortcuts } from '../../../base/shortcuts'

export const step = (by: -1 | 0 | 1) => call('teach.step', { by })

/** Clickers send page keys or arrows, to whichever window has the focus. Their Escape must not end the teach. */
export function useTalkKeys(): void {
  useShortcuts([
    {
      keys: ['Space', 'Enter', 'ArrowRight', 'ArrowDown', 'PageDown'],
      label: say('Next', '下一步'),
      run: () => step(1),
    },
    { keys: ['ArrowLeft', 'ArrowUp', 'PageUp'], label: say('Back', '上一步'), run: () => step(-1) },
    { keys: ['r'], label: say('Play it again', '再播一次'), run: () => step(0) },
  ])
}
