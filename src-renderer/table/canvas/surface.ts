import type { Size } from '@shared/picture/geometry'
import type { Piece } from '@shared/picture/layout/scene/piece'
import { Container, Sprite, Texture, type Renderer } from 'pixi.js'
import { createRenderer } from './renderer'
import { Textures } from './textures'

/** Cached textures may cover the table this many times over. */
const CACHED_TABLES = 12
const MOST_CACHED_PIXELS = 20_000_000

const budgetOf = ({ width, height }: Size, ratio: number): number =>
  Math.min(MOST_CACHED_PIXELS, width * height * ratio ** 2 * CACHED_TABLES)

/** A canvas that shows a list of pieces. It keeps nothing of them, so a picture never depends on the one before. */
export class Surface {
  private renderer?: Renderer
  private readonly root = new Container<Sprite>()
  private readonly textures: Textures
  private destroyed = false

  /** `onStale` asks for a new draw: the renderer has started, or a font has come. */
  constructor(
    private readonly host: HTMLElement,
    private readonly onStale: () => void,
  ) {
    this.textures = new Textures(onStale)
    void this.start()
  }

  get waitingForFonts(): boolean {
    return this.textures.waiting > 0
  }

  /** Draws the pieces in order. False while there is no renderer yet. */
  draw(pieces: readonly Piece[], size: Size, ratio: number): boolean {
    const { renderer, root } = this
    if (!renderer) return false
    const [width, height] = [size.width, size.height].map((length) => Math.max(1, Math.round(length * ratio)))
    if (renderer.width !== width || renderer.height !== height) renderer.resize(width, height)
    Object.assign(renderer.canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` })

    const visible = pieces.filter((piece) => piece.alpha > 0.004 && piece.width > 0.1)
    while (root.children.length < visible.length) root.addChild(new Sprite({ anchor: 0.5 }))
    root.children.forEach((sprite, i) => {
      sprite.visible = i < visible.length
      if (sprite.visible) this.pose(sprite, visible[i], ratio)
      else sprite.texture = Texture.EMPTY
    })
    renderer.render(root)
    this.textures.trim(budgetOf(size, ratio))
    return true
  }

  /** Paints a piece's art for later. False once there is no room for more. */
  prepare({ art }: Piece, size: Size, ratio: number): boolean {
    return this.textures.prepare(art, ratio, budgetOf(size, ratio))
  }

  destroy(): void {
    this.destroyed = true
    this.stop()
    this.root.destroy({ children: true })
  }

  private pose(sprite: Sprite, { art, x, y, width, height, rotation, alpha }: Piece, ratio: number): void {
    const texture = this.textures.of(art, ratio)
    // Corners on whole pixels keep a texture sharp.
    const aligned = (centre: number, side: number): number => Math.round(centre * ratio - side / 2) + side / 2
    sprite.texture = texture
    sprite.position.set(aligned(x, texture.width), aligned(y, texture.height))
    sprite.scale.set(width / art.width, height / art.height)
    sprite.angle = rotation
    sprite.alpha = alpha
  }

  private async start(): Promise<void> {
    const renderer = await createRenderer(() => {
      this.stop()
      void this.start()
    })
    if (this.destroyed) return renderer.destroy({ removeView: true })
    this.renderer = renderer
    renderer.canvas.dataset.renderer = renderer.name
    this.host.append(renderer.canvas)
    this.onStale()
  }

  private stop(): void {
    for (const sprite of this.root.removeChildren()) sprite.destroy()
    this.textures.clear()
    this.renderer?.destroy({ removeView: true })
    this.renderer = undefined
  }
}
