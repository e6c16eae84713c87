import type { Frame } from '@shared/game/frame'
import { rounded, type Drawing } from '@shared/picture/art/drawing'
import { svgOf } from '@shared/picture/art/svg'
import { TABLE_WORDS } from '@shared/picture/art/words'
import { layoutOf, type LayoutOptions, type TableLayout } from '@shared/picture/layout'
import type { Size } from '@shared/picture/geometry'
import { sceneOf, type TableView } from '@shared/picture/layout/scene'
import type { Piece } from '@shared/picture/layout/scene/piece'
import { Markup } from '@shared/text/html'
import type { Story } from './story'

/** An upright table, which a phone shows whole. */
export const UPRIGHT: Size = { width: 540, height: 720 }

const LONG_PATHS = /(?:<path [^>]*\/>)+/g
const WORTH_SHARING = 300

/** Numbers things in the order in which they are first seen. */
class Register<Key> extends Map<Key, number> {
  numberOf(key: Key): number {
    if (!this.has(key)) this.set(key, this.size)
    return this.get(key) as number
  }
}

/** Pictures of a game's moments. Hundreds fit in one page, since each drawing is written once and then referred to. */
export class PictureBook {
  private readonly drawings = new Register<string>()
  private readonly placements = new Register<string>()
  private readonly drawn = new Map<string, { number: number; width: number }>()

  constructor(
    private readonly story: Story,
    private readonly size: Size,
  ) {}

  /** A moment as numbers in `placed`, from the bottom up. */
  layersOf(index: number): number[] {
    const { moments, players, language, stepNotes } = this.story
    const { frame, step } = moments[index]
    const shapes = stepNotes.get(index)?.flatMap((note) => note.shapes ?? [])
    return this.layersIn({ frame, step, players, language, shapes }, layoutOf(frame, this.size, { step }))
  }

  private layersIn(view: TableView, layout: TableLayout): number[] {
    return sceneOf(view, layout).map((piece) => this.placements.numberOf(this.place(piece)))
  }

  /** A table at which a seat is being asked, with the layout that says where its cards lie. */
  askingPicture(frame: Frame, asked: LayoutOptions): { picture: Markup; layout: TableLayout } {
    const { players, language } = this.story
    const layout = layoutOf(frame, this.size, asked)
    return { picture: this.pictureIn(this.layersIn({ frame, players, language }, layout)), layout }
  }

  get placed(): string[] {
    return [...this.placements.keys()]
  }

  pictureOf(index: number): Markup {
    return this.pictureIn(this.layersOf(index))
  }

  private pictureIn(layers: readonly number[]): Markup {
    const { placed } = this
    const frame = svgOf({ ...this.size, marks: [] }, TABLE_WORDS.table[this.story.language])
    return new Markup(frame.replace('</svg>', () => `${layers.map((layer) => placed[layer]).join('')}</svg>`))
  }

  /** What the pictures refer to. Ask for it last. */
  get definitions(): Markup {
    const groups = [...this.drawings].map(([markup, number]) => `<g id="d${number}">${markup}</g>`)
    return new Markup(`<svg class="definitions" aria-hidden="true"><defs>${groups.join('')}</defs></svg>`)
  }

  private define(drawing: Drawing): number {
    const markup = svgOf(drawing)
      .replace(/^<svg[^>]*>|<\/svg>$/g, '')
      .replace(LONG_PATHS, (paths) =>
        paths.length < WORTH_SHARING ? paths : `<use href="#d${this.drawings.numberOf(paths)}"/>`,
      )
    return this.drawings.numberOf(markup)
  }

  private place({ art, x, y, width, height, rotation, alpha }: Piece): string {
    let drawn = this.drawn.get(art.key)
    if (!drawn) {
      const drawing = art.draw()
      drawn = { number: this.define(drawing), width: drawing.width }
      this.drawn.set(art.key, drawn)
    }
    const turn = rotation ? `rotate(${rounded(rotation)} ${rounded(x)} ${rounded(y)})` : ''
    const move = `translate(${rounded(x - width / 2)} ${rounded(y - height / 2)})`
    const scale = Number((width / drawn.width).toFixed(4))
    const opacity = alpha < 1 ? ` opacity="${rounded(alpha)}"` : ''
    return `<use href="#d${drawn.number}" transform="${turn}${move}${scale === 1 ? '' : `scale(${scale})`}"${opacity}/>`
  }
}
