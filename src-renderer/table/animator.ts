import type { Point, Size } from '@shared/picture/geometry'
import { Z, type Piece } from '@shared/picture/layout/scene/piece'
import { Surface } from './canvas/surface'
import { carried, transitionOf, type Direction, type Shown, type Transition } from './motion/transition'

export interface Scene {
  pieces: Piece[]
  size: Size
  /** Screen pixels to a CSS pixel. */
  ratio: number
}

export interface Listener {
  drawn(): void
  /** The scene is now shown whole and at rest. */
  settled(): void
}

interface Tween {
  from: readonly Shown[]
  direction: Direction
  transition: Transition
  start: number
  duration: number
}

const TOUCH_UP_MS = 160
/** Painting ahead stops this often, so that a press never waits for it. */
const SLICE_MS = 4

/** Moves the picture towards the latest scene. It asks for a frame only while there is something new to draw. */
export class Animator {
  private readonly surface: Surface
  private scene?: Scene
  private shown: readonly Shown[] = []
  private tween?: Tween
  private held?: Point & { id: string }
  private request?: number
  private ahead?: Iterator<Piece>
  private pause?: ReturnType<typeof setTimeout>
  private slice?: ReturnType<typeof setTimeout>
  private destroyed = false

  constructor(
    host: HTMLElement,
    private readonly listener: Listener,
  ) {
    this.surface = new Surface(host, () => this.redraw())
  }

  /** Replaces any running tween. A duration of 0 snaps. */
  show(scene: Scene, duration: number, direction: Direction = {}): void {
    const from = this.shown
    this.scene = scene
    this.tween = undefined
    if (duration > 0 && from.length > 0) {
      const transition = transitionOf(from, scene.pieces, direction)
      this.tween = { from, direction, transition, start: performance.now(), duration }
    } else this.shown = scene.pieces
    this.redraw()
  }

  /** The same step with other markings: a running tween carries on. */
  touchUp(scene: Scene, animated: boolean): void {
    if (!this.tween || !this.tween.direction.step) return this.show(scene, animated ? TOUCH_UP_MS : 0)
    this.scene = scene
    this.tween.transition = transitionOf(this.tween.from, scene.pieces, this.tween.direction)
  }

  /** Keeps a piece under the pointer. */
  hold(id: string, point: Point): void {
    this.held = { id, ...point }
    this.redraw()
  }

  release(animated: boolean): void {
    this.held = undefined
    if (this.scene) this.touchUp(this.scene, animated)
  }

  /** Paints these pieces' art whenever the picture is at rest. */
  paintAhead(pieces: Iterator<Piece>): void {
    this.ahead = pieces
    this.resumePainting()
  }

  destroy(): void {
    this.destroyed = true
    clearTimeout(this.pause)
    clearTimeout(this.slice)
    if (this.request !== undefined) cancelAnimationFrame(this.request)
    this.surface.destroy()
  }

  /** Runs once the last frame is on the screen. */
  private rest(): void {
    if (this.request !== undefined) return
    if (!this.surface.waitingForFonts) this.listener.settled()
    this.resumePainting()
  }

  private resumePainting(): void {
    clearTimeout(this.slice)
    if (this.ahead && !this.destroyed) this.slice = setTimeout(() => this.paintSlice())
  }

  private paintSlice(): void {
    // The draw that is due resumes it.
    if (!this.scene || this.request !== undefined) return
    const end = performance.now() + SLICE_MS
    while (this.ahead && performance.now() < end) {
      const next = this.ahead.next()
      if (next.done || !this.surface.prepare(next.value, this.scene.size, this.scene.ratio)) this.ahead = undefined
    }
    this.resumePainting()
  }

  private redraw(): void {
    if (!this.destroyed) this.request ??= requestAnimationFrame(() => this.draw())
  }

  private draw(): void {
    this.request = undefined
    const { scene, tween, held } = this
    if (!scene) return
    const time = tween ? (performance.now() - tween.start) / tween.duration : 1
    if (time >= 1) this.tween = undefined
    this.shown = tween?.transition(time) ?? scene.pieces
    if (held) {
      const lifted = this.shown.map((piece) =>
        piece.id === held.id ? { ...piece, ...held, rotation: 4, z: piece.z + Z.moving } : piece,
      )
      this.shown = carried(lifted, new Map(scene.pieces.map((piece) => [piece.id, piece])))
    }
    if (!this.surface.draw(this.shown, scene.size, scene.ratio)) return
    this.listener.drawn()
    if (this.tween) return this.redraw()
    clearTimeout(this.pause)
    this.pause = setTimeout(() => this.rest(), 1)
  }
}
