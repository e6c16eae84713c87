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

/** The ids of the outlines that are written once and then referred to. */
type Shared = ReadonlyMap<string, string>

function markup(mark: Mark, shared: Shared): string {
  if ('marks' in mark) {
    return `<g${attributes({ transform: transformOf(mark), opacity: mark.opacity })}>${mark.marks.map((inner) => markup(inner, shared)).join('')}</g>`
  }
  if ('text' in mark) {
    const { text, x, y, size, fill, anchor } = mark
    return `<text${attributes({ x, y, fill, 'font-size': size, 'text-anchor': anchor })}>${escaped(text)}</text>`
  }
  const id = shared.get(mark.path)
  return `<${id ? 'use' : 'path'}${attributes({
    ...(id ? { href: `#${id}` } : { d: mark.path }),
    fill: mark.fill ?? 'none',
    'fill-rule': mark.evenOdd ? 'evenodd' : undefined,
    stroke: mark.stroke,
    'stroke-width': mark.strokeWidth,
    'stroke-dasharray': mark.dash?.map(rounded).join(' '),
    opacity: mark.opacity,
  })}/>`
}

const outlinesIn = (marks: Mark[]): string[] =>
  marks.flatMap((mark) => ('marks' in mark ? outlinesIn(mark.marks) : 'path' in mark ? [mark.path] : []))

/** An id is a hash of its outline, so where two pictures on a page have the same id, they mean the same thing. */
function repeatedOutlines(marks: Mark[]): Shared {
  const seen = new Set<string>()
  const shared = new Map<string, string>()
  for (const path of outlinesIn(marks)) {
    if (path.length > 40 && seen.has(path) && !shared.has(path)) {
      const hash = [...path].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 9_999_999_999_971, 0)
      shared.set(path, `o${hash.toString(36)}`)
    }
    seen.add(path)
  }
  return shared
}

/**
 * A whole `<svg>` with no size of its own, so CSS sizes it.
 * `compact` writes a repeated outline once, which is worth it for a whole table.
 */
export function svgOf({ width, height, marks }: Drawing, label?: string, { compact = false } = {}): string {
  const shared: Shared = compact ? repeatedOutlines(marks) : new Map()
  const outlines = [...shared].map(([d, id]) => `<path${attributes({ id, d })}/>`).join('')
  const head = attributes({
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${rounded(width)} ${rounded(height)}`,
    'font-family': FONT_FAMILY,
    'font-weight': FONT_WEIGHT,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    ...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': 'true' }),
  })
  return `<svg${head}>${outlines && `<defs>${outlines}</defs>`}${marks.map((mark) => markup(mark, shared)).join('')}</svg>`
}
