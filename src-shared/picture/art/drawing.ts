// Art is plain data, so that one drawing becomes both an SVG string and, at once and in our fonts, a canvas texture.

export interface Paint {
  fill?: string
  stroke?: string
  strokeWidth?: number
  dash?: number[]
  evenOdd?: boolean
  opacity?: number
}

export interface PathMark extends Paint {
  path: string
}

export interface TextMark {
  text: string
  x: number
  /** The baseline. */
  y: number
  size: number
  fill: string
  anchor: 'start' | 'middle' | 'end'
}

export interface Placement {
  x?: number
  y?: number
  scale?: number
  /** Degrees, clockwise. */
  rotate?: number
  opacity?: number
}

export interface GroupMark extends Placement {
  marks: Mark[]
}

export type Mark = PathMark | TextMark | GroupMark

export interface Drawing {
  width: number
  height: number
  marks: Mark[]
}

export const FONT_FAMILY = "'Nunito Variable', Nunito, 'Noto Sans TC', 'PingFang TC', 'Microsoft JhengHei', sans-serif"
export const FONT_WEIGHT = 800

export const rounded = (value: number): number => Math.round(value * 100) / 100

/** A template tag for path data, which keeps its numbers short. */
export const d = (strings: TemplateStringsArray, ...numbers: number[]): string =>
  strings.reduce((out, piece, i) => out + rounded(numbers[i - 1]) + piece)

export const group = (placement: Placement, marks: Mark[]): GroupMark => ({ ...placement, marks })

export const line = (path: string, stroke: string, strokeWidth: number): PathMark => ({ path, stroke, strokeWidth })

export const oval = (x: number, y: number, rx: number, ry: number, paint: Paint): PathMark => ({
  path: d`M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`,
  ...paint,
})

export const disc = (x: number, y: number, radius: number, paint: Paint): PathMark => oval(x, y, radius, radius, paint)

export function box(x: number, y: number, width: number, height: number, radius: number, paint: Paint): PathMark {
  const r = Math.min(radius, width / 2, height / 2)
  const corner = (dx: number, dy: number): string => d`a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`
  const [across, down] = [width - 2 * r, height - 2 * r]
  const sides = [d`h${across}`, corner(1, 1), d`v${down}`, corner(-1, 1), d`h${-across}`, corner(-1, -1), d`v${-down}`]
  return { path: `${d`M${x + r} ${y}`}${sides.join('')}${corner(1, -1)}Z`, ...paint }
}

export function star(x: number, y: number, outer: number, inner: number, points: number, paint: Paint): PathMark {
  const corners = Array.from({ length: points * 2 }, (_, i) => {
    const [radius, angle] = [i % 2 ? inner : outer, (i * Math.PI) / points]
    return d`${x + radius * Math.sin(angle)} ${y - radius * Math.cos(angle)}`
  })
  return { path: `M${corners.join('L')}Z`, ...paint }
}

function letterWidth(letter: string): number {
  if (letter >= '\u1100' && letter !== '−') return 1
  if (/[mwMW@]/.test(letter)) return 0.95
  if (/[A-Z]/.test(letter)) return 0.7
  return /[ fijlrt.,'!]/.test(letter) ? 0.35 : 0.6
}

/** An estimate, since there is no font to measure outside a window. */
export const textWidth = (text: string, size: number): number =>
  [...text].reduce((sum, letter) => sum + letterWidth(letter) * size, 0)

/** Text centred on `y`. Past `room` it shrinks by up to a third, and is then cut short. A number is never cut. */
export function words(
  text: string | number,
  x: number,
  y: number,
  size: number,
  fill: string,
  { anchor = 'middle', room = Infinity }: { anchor?: TextMark['anchor']; room?: number } = {},
): TextMark {
  let shown = String(text)
  const fitted = Math.max(typeof text === 'number' ? 0 : size * 0.66, Math.min(size, room / textWidth(shown, 1)))
  const letters = [...shown].slice(0, 80)
  while (letters.length > 1 && textWidth(shown, fitted) > room + 0.01) {
    letters.pop()
    shown = `${letters.join('')}…`
  }
  return { text: shown, x, y: y + fitted * 0.36, size: fitted, fill, anchor }
}
