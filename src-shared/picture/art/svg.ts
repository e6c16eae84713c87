import { FONT_FAMILY, FONT_WEIGHT, rounded, type Drawing, type GroupMark, type Mark } from './drawing'

const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)

const attributes = (values: Record<string, string | number | undefined>): string =>
  Object.entries(values)
    .map(([name, value]) => {
      if (value === undefined || value === '') return ''
      return ` ${name}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`
    })
    .join('')

const transformOf = ({ x = 0, y = 0, rotate = 0, scale = 1 }: GroupMark): string =>
  (x || y ? `translate(${rounded(x)} ${rounded(y)})` : '') +
  (rotate ? `rotate(${rounded(rotate)})` : '') +
  (scale === 1 ? '' : `scale(${scale.toFixed(4)})`)

function markup(mark: Mark): string {
  if ('marks' in mark) {
    return `<g${attributes({ transform: transformOf(mark), opacity: mark.opacity })}>${mark.marks.map(markup).join('')}</g>`
  }
  if ('text' in mark) {
    const { text, x, y, size, fill, anchor } = mark
    return `<text${attributes({ x, y, fill, 'font-size': size, 'text-anchor': anchor })}>${escaped(text)}</text>`
  }
  return `<path${attributes({
    d: mark.path,
    fill: mark.fill ?? 'none',
    'fill-rule': mark.evenOdd ? 'evenodd' : undefined,
    stroke: mark.stroke,
    'stroke-width': mark.strokeWidth,
    'stroke-dasharray': mark.dash?.map(rounded).join(' '),
    opacity: mark.opacity,
  })}/>`
}

/** A whole `<svg>` with no size of its own, so CSS sizes it. */
export function svgOf({ width, height, marks }: Drawing, label?: string): string {
  const head = attributes({
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${rounded(width)} ${rounded(height)}`,
    'font-family': FONT_FAMILY,
    'font-weight': FONT_WEIGHT,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    ...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': 'true' }),
  })
  return `<svg${head}>${marks.map(markup).join('')}</svg>`
}
