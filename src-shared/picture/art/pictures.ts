import { group, type Mark, type PathMark } from './drawing'
import emoji from './emoji.json'
import * as own from './own-pictures'

const PICTURES = { ...emoji.pictures, ...own } satisfies Record<string, PathMark[]>
const GRID = 32

export type PictureName = keyof typeof PICTURES

const placed = (paths: PathMark[], x: number, y: number, size: number): Mark =>
  group({ x: x - size / 2, y: y - size / 2, scale: size / GRID }, paths)

/** A picture centred on x and y. */
export const picture = (name: PictureName, x: number, y: number, size: number): Mark =>
  placed(PICTURES[name], x, y, size)

function dried(colour: string | undefined): string | undefined {
  if (!colour) return undefined
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16))
  const light = 40 + (0.3 * red + 0.6 * green + 0.1 * blue) * 0.55
  return `rgb(${[1.08, 0.9, 0.68].map((tint) => Math.round(light * tint)).join(',')})`
}

/** The same picture, brown and drooping. */
export function witheredPicture(name: PictureName, x: number, y: number, size: number): Mark {
  const paths = PICTURES[name].map((mark: PathMark) => ({
    ...mark,
    fill: dried(mark.fill),
    stroke: dried(mark.stroke),
  }))
  return group({ x, y, rotate: 24 }, [placed(paths, 0, 0, size)])
}
