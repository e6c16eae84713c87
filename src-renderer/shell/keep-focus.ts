import { useEventListener, useMutationObserver } from '@vueuse/core'
import { watch } from 'vue'
import { useRoute } from 'vue-router'

/** Focuses something that is no control, so that a screen reader reads from there and Tab goes on from there. */
function restOn(element: HTMLElement): void {
  if (!element.hasAttribute('tabindex') && element.tabIndex < 0) {
    element.tabIndex = -1
    element.dataset.resting = ''
    element.addEventListener(
      'blur',
      () => {
        // The window itself may be what lost the focus.
        if (document.activeElement === element) return
        element.removeAttribute('tabindex')
        delete element.dataset.resting
      },
      { once: true },
    )
  }
  element.focus({ preventScroll: true })
}

const isUsable = (element: HTMLElement): boolean =>
  element.getClientRects().length > 0 && !element.closest(':disabled, [inert]')

/**
 * Keeps the keyboard's place. A new screen starts at its heading, unless it has placed the focus itself. When the
 * focused control vanishes or is disabled, the nearest thing around it that is left takes over.
 */
export function useKeptFocus(): void {
  const route = useRoute()
  /** What last had the focus, and its ancestors. */
  let trail: HTMLElement[] = []
  let arriving = true

  function place(changes: MutationRecord[] = []): void {
    const screen = document.querySelector('main')
    const focused = document.activeElement
    if (!screen || !(focused instanceof HTMLElement)) return
    const isLost = focused === document.body || focused === screen || focused.matches(':disabled')
    if (!isLost && (!arriving || screen.contains(focused) || focused.closest('dialog'))) return void (arriving = false)
    const last = trail.at(0)
    if (!arriving && last && last !== screen && isUsable(last)) {
      // Being moved within the page costs an element its focus. Otherwise it let go on purpose.
      if (changes.some(({ addedNodes }) => [...addedNodes].some((node) => node.contains(last)))) restOn(last)
      return
    }

    const around = arriving
      ? undefined
      : trail.find((element) => isUsable(element) && element.matches('main *, dialog'))
    const next = around ?? screen.querySelector('h1')
    if (next) arriving = false
    restOn(next ?? screen)
  }

  useEventListener('focusin', (event) => (trail = event.composedPath().filter((node) => node instanceof HTMLElement)))
  useMutationObserver(document.body, place, { subtree: true, childList: true, attributeFilter: ['disabled', 'inert'] })
  watch(
    () => route.path,
    () => {
      arriving = true
      place()
    },
    { flush: 'post' },
  )
}
