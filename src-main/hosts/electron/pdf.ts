import { BrowserWindow } from 'electron'

const POLICY = `default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; base-uri 'none'`
const BLANK = `data:text/html;charset=utf-8,<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">`

/** Prints a self-contained page in a hidden window. Its `@page` rule sets the paper, which is otherwise A4. */
export async function pdfOf(html: string): Promise<Buffer> {
  const window = new BrowserWindow({ show: false, webPreferences: { sandbox: true, spellcheck: false } })
  const page = window.webContents
  page.on('will-navigate', (event) => event.preventDefault())
  try {
    // An address is too short for a page with its fonts. The blank page's policy outlives its content.
    await window.loadURL(BLANK)
    await page.executeJavaScript(`{
      const { documentElement } = new DOMParser().parseFromString(${JSON.stringify(html)}, 'text/html')
      document.documentElement.replaceWith(documentElement)
      Promise.allSettled([...document.fonts].map((font) => font.load())).then(() => true)
    }`)
    return await page.printToPDF({ pageSize: 'A4', preferCSSPageSize: true, printBackground: true })
  } finally {
    window.destroy()
  }
}
