import { PICTURE_WIDTH } from '@shared/api/share'
import { Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import { framedHtml, pngOf } from '../../../base/print'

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
