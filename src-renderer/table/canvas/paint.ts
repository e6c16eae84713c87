import { FONT_FAMILY, FONT_WEIGHT, type Mark, type PathMark } from '@shared/picture/art/drawing'

export const fontOf = (size: number): string => `${FONT_WEIGHT} ${size}px ${FONT_FAMILY}`

const TEXT_SIZE = 32

/** A picture's marks are the same objects on every card, so its long paths are parsed once. */
const parsed = new WeakMap<PathMark, Path2D>()

/** Paints marks as `svgOf` would, and returns the text in them. */
export function paint(context: CanvasRenderingContext2D, marks: readonly Mark[]): string {
  context.lineCap = context.lineJoin = 'round'
  // One font, scaled by the transform: every new size would be a slow search through the Chinese subsets.
  context.font = fontOf(TEXT_SIZE)
  context.textRendering = 'geometricPrecision'
  return marks.map((mark) => paintMark(context, mark)).join('')
}

function paintMark(context: CanvasRenderingContext2D, mark: Mark): string {
  let text = ''
  context.save()
  if ('text' in mark) {
    text = mark.text
    context.translate(mark.x, mark.y)
    context.scale(mark.size / TEXT_SIZE, mark.size / TEXT_SIZE)
    context.textAlign = mark.anchor === 'middle' ? 'center' : mark.anchor
    context.fillStyle = mark.fill
    context.fillText(text, 0, 0)
  } else if ('marks' in mark) {
    const { x = 0, y = 0, rotate = 0, scale = 1, opacity = 1 } = mark
    context.globalAlpha *= opacity
    context.translate(x, y)
    context.rotate((rotate * Math.PI) / 180)
    context.scale(scale, scale)
    text = mark.marks.map((inner) => paintMark(context, inner)).join('')
  } else {
    const path = parsed.get(mark) ?? new Path2D(mark.path)
    parsed.set(mark, path)
    context.globalAlpha *= mark.opacity ?? 1
    if (mark.fill) {
      context.fillStyle = mark.fill
      context.fill(path, mark.evenOdd ? 'evenodd' : 'nonzero')
    }
    if (mark.stroke) {
      context.strokeStyle = mark.stroke
      context.lineWidth = mark.strokeWidth ?? 1
      context.setLineDash(mark.dash ?? [])
      context.stroke(path)
    }
  }
  context.restore()
  return text
}
