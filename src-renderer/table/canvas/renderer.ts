import 'pixi.js/unsafe-eval'
import { CanvasRenderer, Ticker, WebGLRenderer, type Renderer } from 'pixi.js'

// Pixi's housekeeping would ask for a frame sixty times a second. We free textures ourselves.
Ticker.system.autoStart = false

function hasGraphicsCard(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true })
  if (!gl) return false
  const info = gl.getExtension('WEBGL_debug_renderer_info')
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER))
  gl.getExtension('WEBGL_lose_context')?.loseContext()
  return !/swiftshader|llvmpipe|software|basic render/i.test(name)
}

let useWebGl: boolean | undefined

async function started<Kind extends CanvasRenderer | WebGLRenderer>(renderer: Kind): Promise<Kind> {
  // The jungle covers every pixel, so there is nothing to clear.
  await renderer.init({ width: 1, height: 1, resolution: 1, clearBeforeRender: false, skipExtensionImports: true })
  return renderer
}

/**
 * WebGL on a graphics card, and canvas otherwise: WebGL in software is several times slower.
 * After `onLost` the renderer is of no use, and all later ones are canvas, since the card may fail again.
 */
export async function createRenderer(onLost: () => void): Promise<Renderer> {
  useWebGl ??= hasGraphicsCard()
  if (!useWebGl) return started(new CanvasRenderer())
  try {
    const renderer = await started(new WebGLRenderer())
    renderer.canvas.addEventListener('webglcontextlost', () => {
      // Destroying a renderer loses its context too.
      if (!renderer.renderPipes) return
      useWebGl = false
      onLost()
    })
    return renderer
  } catch (error) {
    console.warn('WebGL did not start, so the table is drawn on a plain canvas.', error)
    useWebGl = false
    return createRenderer(onLost)
  }
}
