import { group } from '../art/drawing'
import { svgOf } from '../art/svg'
import { TABLE_WORDS } from '../art/words'
import type { Frame } from '../frame'
import type { Player } from '../seats'
import type { Step } from '../steps'
import type { Language } from '../text'
import { layoutOf, STANDARD_SIZE, type LayoutOptions } from '.'
import type { Size } from './geometry'
import { sceneOf, type Markings } from './scene'

/** A whole table as one `<svg>`: the picture that the window shows when it is at rest. */
export function tableSvg(
  frame: Frame,
  step: Step | undefined,
  players: readonly Player[],
  language: Language,
  size: Size = STANDARD_SIZE,
  options: LayoutOptions & Markings = {},
): string {
  const pieces = sceneOf({ ...options, frame, step, players, language }, layoutOf(frame, size, options))
  const marks = pieces.map(({ art, x, y, width, height, rotation, alpha }) => {
    const drawing = art.draw()
    return group({ x, y, rotate: rotation, opacity: alpha < 1 ? alpha : undefined }, [
      group({ x: -width / 2, y: -height / 2, scale: width / drawing.width }, drawing.marks),
    ])
  })
  return svgOf({ ...size, marks }, TABLE_WORDS.table[language], { compact: true })
}
