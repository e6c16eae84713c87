import type { Size } from '../geometry'
import { box, d, group, line, oval, type Drawing, type Mark } from './drawing'
import { GOLD } from './palette'
import { picture } from './pictures'

/** Looks random from 0 to 1, and is the same every time. */
const scatter = (index: number, salt: number): number => {
  const wave = Math.sin(index * 127.1 + salt * 311.7) * 43758.5453
  return wave - Math.floor(wave)
}

const BROAD = 'M0 0C-26-14-24-52 0-76C24-52 26-14 0 0Z'
const VEINS = 'M0 0V-62M0-16-11-27M0-16 11-27M0-33-10-44M0-33 10-44'
const FROND = Array.from({ length: 7 }, (_, i) => {
  const [y, reach] = [-8 - i * 10, 27 - i * 3]
  return [-1, 1]
    .map((side) => d`M0 ${y}q${side * reach * 0.8} 1 ${side * reach} -17q${-side * reach * 0.7} 2 ${-side * reach} 17`)
    .join('')
}).join('')

interface Layer {
  greens: string[]
  vein: string
  spacing: number
  scale: number
}

const LAYERS: Layer[] = [
  { greens: ['#2b6b3d', '#2f7442'], vein: '#3a8049', spacing: 62, scale: 1.55 },
  { greens: ['#1d5635', '#22603a', '#194c33'], vein: '#2f7442', spacing: 46, scale: 1.05 },
  { greens: ['#4f9d45', '#6cb24a', '#368a50'], vein: '#2b6b3d', spacing: 58, scale: 0.62 },
]

/** Places round the edge of the table, each with the angle that points inwards. */
function border({ width, height }: Size, spacing: number): { x: number; y: number; inwards: number }[] {
  const along = (length: number): number[] => {
    const count = Math.ceil(length / spacing)
    return Array.from({ length: count + 1 }, (_, i) => (i * length) / count)
  }
  return [
    ...along(width).flatMap((x) => [
      { x, y: -6, inwards: 180 },
      { x, y: height + 6, inwards: 0 },
    ]),
    ...along(height).flatMap((y) => [
      { x: -6, y, inwards: 90 },
      { x: width + 6, y, inwards: 270 },
    ]),
  ]
}

function foliage(size: Size, { greens, vein, spacing, scale }: Layer, layer: number): Mark[] {
  return border(size, spacing).map(({ x, y, inwards }, i) => {
    const fill = greens[Math.floor(scatter(i, layer) * greens.length)]
    const leaf =
      scatter(i, layer + 10) < 0.35
        ? [{ path: FROND, fill }, line('M0 0V-76', fill, 2.5)]
        : [{ path: BROAD, fill }, line(VEINS, vein, 1.5)]
    const rotate = inwards + (scatter(i, layer + 20) - 0.5) * 85
    return group({ x, y, rotate, scale: scale * (0.75 + scatter(i, layer + 30) * 0.5) }, leaf)
  })
}

export function jungle({ width, height }: Size): Drawing {
  const sunlight = [0.6, 0.48, 0.36].map((reach) =>
    oval(width / 2, height / 2, width * reach, height * reach * 1.15, { fill: '#b5d65a', opacity: 0.13 }),
  )
  const tufts = Array.from({ length: 40 }, (_, i) =>
    line(d`M${scatter(i, 40) * width} ${scatter(i, 41) * height}l-3-6m6 6v-9m3 9 3-6`, '#7cb850', 1.6),
  )
  const flowers = border({ width, height }, 330).map(({ x, y }, i) => {
    const [dx, dy] = [Math.sign(width / 2 - x), Math.sign(height / 2 - y)]
    const at = { x: x + dx * (10 + scatter(i, 50) * 12), y: y + dy * (12 + scatter(i, 51) * 16) }
    return group({ ...at, rotate: scatter(i, 52) * 360 }, [picture('flower', 0, 0, 18 + scatter(i, 53) * 10)])
  })
  const leaves = LAYERS.flatMap((layer, i) => foliage({ width, height }, layer, i))
  return {
    width,
    height,
    marks: [box(0, 0, width, height, 0, { fill: '#357c43' }), ...sunlight, ...tufts, ...leaves, ...flowers],
  }
}

/** Leaves that grow in from the two bottom corners of a patch, behind whatever lies on it. */
export function undergrowth({ width, height }: Size, greens: string[], vein: string): Mark[] {
  const scale = Math.min(0.8, height / 150, width / 260)
  return [1, -1].flatMap((side) =>
    [20, 70, 45].map((lean, i) =>
      group({ x: side > 0 ? 9 : width - 9, y: height - 9, rotate: side * lean, scale: scale * (i < 2 ? 0.8 : 1) }, [
        { path: BROAD, fill: greens[i >> 1] },
        line(VEINS, vein, 1.8),
      ]),
    ),
  )
}

/** The sandy patch where the plants lie. */
export function clearingGround({ width, height }: Size): Drawing {
  const pebbles = Array.from({ length: 22 }, (_, i) => {
    const radius = 1.5 + scatter(i, 62) * 2.5
    return oval(16 + scatter(i, 60) * (width - 32), 16 + scatter(i, 61) * (height - 32), radius * 1.4, radius, {
      fill: '#e0c582',
    })
  })
  return {
    width,
    height,
    marks: [
      box(-2, -2, width + 4, height + 4, 20, { fill: '#9cc653', opacity: 0.8 }),
      box(0, 0, width, height, 18, { fill: '#f1dda2' }),
      ...pebbles,
      ...undergrowth({ width, height }, ['#a9cc62', '#c4d877'], '#f1dda2'),
    ],
  }
}

/** The sunlit patch where an animal takes its turn. */
export function stageGround({ width, height }: Size): Drawing {
  const beams = [0.08, 0.36, 0.64].map((at) => ({
    path: d`M${width * at + 14} 2h${width * 0.1}l${width * 0.16} ${height - 4}h${-width * 0.17}Z`,
    fill: '#fffdf0',
  }))
  return {
    width,
    height,
    marks: [
      box(-3, -3, width + 6, height + 6, 21, { fill: GOLD, stroke: '#a86a00', strokeWidth: 1.5 }),
      box(1, 1, width - 2, height - 2, 17, { fill: '#fff5cc' }),
      ...beams,
    ],
  }
}

/** One stretch of the path that the queue stands on, or of the `shade` where the others rest. Stretches overlap into one. */
export const pathStretch = ({ width, height }: Size, shade: boolean): Drawing => ({
  width,
  height,
  marks: [box(0, 0, width, height, Math.min(11, width / 8), { fill: shade ? '#a9c98a' : '#e3c383' })],
})
