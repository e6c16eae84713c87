// One press, one action: the second half of a double click, and the repeats of a held key, reach no control.
// A control that is meant to be pressed in a run, such as a replay's step button, is inside `data-repeats`.
import { useEventListener } from '@vueuse/core'
import { TEXT_BOXES } from '../base/shortcuts'

/** A second click on one control is meant once this long has passed. */
const AGAIN_MS = 350
/** What has only just come under the pointer takes longer to be seen. */
const NEW_CONTROL_MS = 700

const CONTROLS = 'button, a, label, summary, input'

const holds = ({ left, right, top, bottom }: DOMRect, x: number, y: number): boolean =>
  x >= left && x <= right && y >= top && y <= bottom

export function useSinglePresses(): void {
  let clicked: { control: Element; box: DOMRect; at: number } | undefined
  let keyedOn: Element | undefined

  function isStrayClick({ detail, timeStamp, x, y }: MouseEvent, target: Element): boolean {
    const control = target.closest(CONTROLS) ?? target
    // The system counts the clicks made in one spot, which on a phone takes in the buttons next door.
    // A label hands its click on, with the same time.
    if (detail > 1 && clicked && timeStamp !== clicked.at && holds(clicked.box, x, y)) {
      const wait = control !== clicked.control ? NEW_CONTROL_MS : control.closest('[data-repeats]') ? 0 : AGAIN_MS
      if (timeStamp - clicked.at < wait) return true
    }
    if (detail > 0 && timeStamp !== clicked?.at)
      clicked = { control, box: control.getBoundingClientRect(), at: timeStamp }
    return false
  }

  function isStrayKey({ key, repeat }: KeyboardEvent, target: Element): boolean {
    if (!repeat) keyedOn = target
    if (!repeat || key === 'Tab') return false
    if (key === 'Escape') return true
    if (target.matches(TEXT_BOXES)) return target !== keyedOn || (key === 'Enter' && !target.matches('textarea'))
    const presses = (key === 'Enter' || key === ' ') && target.matches(CONTROLS)
    return presses && !(target === keyedOn && target.closest('[data-repeats]'))
  }

  function drop(event: Event): void {
    event.preventDefault()
    event.stopPropagation()
  }

  useEventListener(
    'click',
    (event) => event.target instanceof Element && isStrayClick(event, event.target) && drop(event),
    { capture: true },
  )
  useEventListener(
    'keydown',
    (event) => {
      if (event.target instanceof Element && isStrayKey(event, event.target)) drop(event)
      // The Enter or Escape that ends a composition belongs to the input method.
      else if (event.isComposing) event.stopPropagation()
    },
    { capture: true },
  )
}
