import type { Art } from '@shared/picture/layout/scene/piece'
import { ImageSource, Texture } from 'pixi.js'
import { lettersLoading } from './fonts'
import { paint } from './paint'

interface Entry {
  texture: Texture
  /** The draw that last used it. */
  used: number
  /** It was painted before its font came. */
  stale: boolean
}

/** Art painted at exactly the screen's pixels, kept until the least recently used has to make room. */
export class Textures {
  /** How many textures wait for a font. */
  waiting = 0
  private readonly entries = new Map<string, Entry>()
  private readonly replaced: Texture[] = []
  private readonly blotter = new OffscreenCanvas(1, 1).getContext('2d')
  private pixels = 0
  private draw = 0

  constructor(private readonly onFont: () => void) {}

  of(art: Art, ratio: number): Texture {
    const key = `${ratio} ${art.key}`
    let entry = this.entries.get(key)
    if (entry?.stale) this.replaced.push(entry.texture)
    if (!entry || entry.stale) entry = this.painted(art, ratio)
    entry.used = this.draw
    this.entries.delete(key)
    this.entries.set(key, entry)
    return entry.texture
  }

  /** Paints art before it is needed. False if that would push out art that has been shown. */
  prepare(art: Art, ratio: number, budget: number): boolean {
    const key = `${ratio} ${art.key}`
    if (this.entries.has(key)) return true
    if (this.pixels > budget) return false
    const entry = this.painted(art, ratio, false)
    this.entries.set(key, entry)
    // A canvas only records its paths until something is drawn from it.
    this.blotter?.drawImage(entry.texture.source.resource as HTMLCanvasElement, 0, 0)
    this.blotter?.clearRect(0, 0, 1, 1)
    return true
  }

  /** Call after each draw. What that draw used is kept, whatever the budget. */
  trim(budget: number): void {
    for (const texture of this.replaced.splice(0)) this.free(texture)
    for (const [key, { texture, used }] of this.entries) {
      if (this.pixels <= budget || used === this.draw) break
      this.entries.delete(key)
      this.free(texture)
    }
    this.draw++
  }

  clear(): void {
    this.draw++
    this.trim(-1)
  }

  private painted(art: Art, ratio: number, shown = true): Entry {
    const canvas = document.createElement('canvas')
    const side = (length: number): number => Math.max(1, Math.round(length * ratio) + 2 * Math.ceil(art.bleed * ratio))
    canvas.width = side(art.width)
    canvas.height = side(art.height)
    const context = canvas.getContext('2d', { alpha: !art.opaque })
    if (!context) throw new Error('The window has no canvas left to paint on.')
    const drawing = art.draw()
    const scale = (art.width * ratio) / drawing.width
    context.setTransform(
      scale,
      0,
      0,
      scale,
      (canvas.width - art.width * ratio) / 2,
      (canvas.height - art.height * ratio) / 2,
    )
    const loading = lettersLoading(paint(context, drawing.marks))
    const entry = { texture: new Texture({ source: new ImageSource({ resource: canvas }) }), used: -1, stale: false }
    this.pixels += canvas.width * canvas.height
    if (loading) {
      if (shown) this.waiting++
      void loading.then(() => {
        entry.stale = true
        if (!shown && entry.used < 0) return
        if (shown) this.waiting--
        this.onFont()
      })
    }
    return entry
  }

  private free(texture: Texture): void {
    const canvas = texture.source.resource as HTMLCanvasElement
    this.pixels -= canvas.width * canvas.height
    texture.destroy(true)
    // Gives the pixels back now, rather than at some later collection.
    canvas.width = 0
  }
}
