import { targetAt, type TableLayout, type Target } from '@shared/picture/layout'
import type { Point } from '@shared/picture/geometry'
import type { Shape } from '@shared/record/record'
import { shallowRef } from 'vue'

export interface Gestures {
  layout(): TableLayout | undefined
  canDrag(key: string): boolean
  hold(key: string, point: Point): void
  /** Without a target, the drag was called off. */
  release(key: string, target?: Target): void
  draw(shape: Shape): void
}

/** A press that moves less than this many pixels is a click. */
const SLACK = 6
const [PRIMARY, SECONDARY] = [0, 2]

const hostOf = (event: Event): HTMLElement => event.currentTarget as HTMLElement

function pointOf(event: PointerEvent): Point {
  const { left, top } = hostOf(event).getBoundingClientRect()
  return { x: event.clientX - left, y: event.clientY - top }
}

/** Dragging a card, and drawing rings and arrows with the right button. */
export function useGestures(table: Gestures) {
  /** The ring or arrow under the pointer, not yet let go. */
  const sketch = shallowRef<Shape>()
  let press: { key: string; start: Point; drawing: boolean; dragged: boolean } | undefined
  let swallowClick = false

  function under(event: PointerEvent, except?: string): Target {
    const layout = table.layout()
    return layout ? targetAt(layout, pointOf(event), except) : {}
  }

  function pointerdown(event: PointerEvent): void {
    swallowClick = false
    const { key } = under(event)
    const drawing = event.button === SECONDARY
    if (press || !key || !(drawing || (event.button === PRIMARY && table.canDrag(key)))) return
    press = { key, start: pointOf(event), drawing, dragged: false }
    if (drawing) hostOf(event).setPointerCapture(event.pointerId)
  }

  function pointermove(event: PointerEvent): void {
    if (!press) return
    if (event.buttons === 0) return pointercancel()
    const point = pointOf(event)
    if (!press.dragged && Math.hypot(point.x - press.start.x, point.y - press.start.y) < SLACK) return
    press.dragged = true
    hostOf(event).setPointerCapture(event.pointerId)
    if (!press.drawing) return table.hold(press.key, point)
    const { key: to } = under(event)
    if (to !== sketch.value?.to) sketch.value = to ? { from: press.key, to } : undefined
  }

  function pointerup(event: PointerEvent): void {
    if (!press) return
    const { key, drawing, dragged } = press
    press = sketch.value = undefined
    if (drawing) {
      const { key: to } = under(event)
      if (to) table.draw(to === key ? { from: key } : { from: key, to })
    } else if (dragged) {
      swallowClick = true
      table.release(key, under(event, key))
    }
  }

  function pointercancel(): void {
    if (press?.dragged && !press.drawing) table.release(press.key)
    press = sketch.value = undefined
  }

  /** The click that ends a drag is not a pick. One from the keyboard has no detail. */
  const endsDrag = (event: MouseEvent): boolean => swallowClick && event.detail > 0

  return { sketch, endsDrag, listeners: { pointerdown, pointermove, pointerup, pointercancel } }
}
