import { codePointsOf, covers } from '@shared/text/html'
import { PICTURE_WIDTH } from '@shared/api/share'
import { Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import { base64Of } from './files'
import { call } from './api'
import { useSettings } from './settings'

async function rewritten(rule: CSSFontFaceRule, embed: boolean): Promise<string> {
  const [, file] = /url\("(.*?)"\)/.exec(rule.cssText) ?? []
  const { href } = new URL(file, rule.parentStyleSheet?.href ?? location.href)
  const source = embed ? `data:font/woff2;base64,${await base64Of(await (await fetch(href)).blob())}` : href
  return rule.cssText.replace(/src:[^;]*/, () => `src: url("${source}")`)
}

/** The app's `@font-face` rules that a text needs, for another document. `embed` puts the files themselves in. */
async function fontRules(text: string, embed: boolean): Promise<string> {
  const points = codePointsOf(text)
  const needed = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter(
      (rule): rule is CSSFontFaceRule =>
        rule instanceof CSSFontFaceRule && covers(rule.style.getPropertyValue('unicode-range'), points),
    )
  return (await Promise.all(needed.map((rule) => rewritten(rule, embed)))).join('\n')
}

// Each function takes a whole, self-contained HTML document, in which the app's fonts can be used.

const FONT_PASSES = 3
const PASS_MS = 50

interface Size {
  width: number
  height: number
}

async function withFonts(html: string, embed: boolean): Promise<Document> {
  const page = new DOMParser().parseFromString(html, 'text/html')
  const textContent = await fontRules(page.body.textContent ?? '', embed)
  page.head.prepend(Object.assign(page.createElement('style'), { textContent }))
  return page
}

const markupOf = (page: Document): string => `<!doctype html>${page.documentElement.outerHTML}`

/** For an iframe's `srcdoc`. */
export const framedHtml = async (html: string): Promise<string> => markupOf(await withFonts(html, false))

let printing: HTMLIFrameElement | undefined

async function showPrintDialog(html: string): Promise<void> {
  printing?.remove()
  const frame = Object.assign(document.createElement('iframe'), { id: 'printing', srcdoc: await framedHtml(html) })
  printing = frame
  frame.className = 'visually-hidden'
  frame.ariaHidden = 'true'
  frame.tabIndex = -1
  frame.sandbox.add('allow-same-origin', 'allow-modals')
  await new Promise((loaded) => document.body.appendChild(frame).addEventListener('load', loaded))
  await frame.contentDocument?.fonts.ready
  frame.contentWindow?.print()
}

/** Whether a file was saved. A browser shows its print dialog instead, and does not tell. */
export async function savePdf(name: string, html: string): Promise<boolean> {
  if (!useSettings().host.nativePickers) return showPrintDialog(html).then(() => false)
  return (await call('print.pdf', { name, html: markupOf(await withFonts(html, true)) })).saved
}

async function pngOf(html: string, { width, height }: Size): Promise<Blob> {
  const page = new XMLSerializer().serializeToString((await withFonts(html, true)).documentElement)
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><foreignObject width="100%" height="100%">${page}</foreignObject></svg>`
  // From a blob, the picture would taint the canvas.
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` })
  await image.decode()
  const canvas = new OffscreenCanvas(width, height)
  const context = canvas.getContext('2d')
  // A picture loads the later subsets of a font only once it has been drawn, and tells nobody when they are in.
  for (let pass = 0; pass < FONT_PASSES; pass++) {
    context?.clearRect(0, 0, width, height)
    context?.drawImage(image, 0, 0)
    await new Promise((resolve) => setTimeout(resolve, PASS_MS))
  }
  return canvas.convertToBlob()
}

/** Whether a file was saved. */
export const savePng = async (name: string, html: string, size: Size): Promise<boolean> =>
  (await call('print.png', { name, base64: await base64Of(await pngOf(html, size)) })).saved

/** Some phones cannot open a taller one. */
const MAX_HEIGHT = 16_000

async function heightOf(html: string): Promise<number> {
  const frame = Object.assign(document.createElement('iframe'), { srcdoc: await framedHtml(html) })
  frame.style.cssText = `position: fixed; visibility: hidden; width: ${PICTURE_WIDTH + 100}px; height: 0`
  frame.sandbox.add('allow-same-origin')
  try {
    await new Promise((loaded) => document.body.appendChild(frame).addEventListener('load', loaded))
    const height = (): number => frame.contentDocument?.body.offsetHeight ?? 0
    // Only a layout makes the fonts load.
    height()
    await frame.contentDocument?.fonts.ready
    return height()
  } finally {
    frame.remove()
  }
}

/** A page as a PNG, as tall as its content. */
export async function pictureOf(html: string): Promise<Blob> {
  const height = await heightOf(html)
  if (height > MAX_HEIGHT) {
    const why = say(
      'The notes are too long for one picture. Leave them out, or share a web page.',
      '筆記太長，一張圖片放不下。請不要包含筆記，或改用網頁分享。',
    )
    throw new Problem('too-tall', why)
  }
  return pngOf(html, { width: PICTURE_WIDTH, height })
}
