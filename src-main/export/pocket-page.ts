import { POCKET_FILES, SETUP_ELEMENT } from '@shared/settings/pocket-edition'
import type { StoreSetup } from '@shared/settings/store-setup'
import { html, Markup } from '@shared/text/html'

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

/** With no `<`, nothing in the store's words can end the element. */
const inertJson = (value: unknown): Markup => new Markup(JSON.stringify(value).replaceAll('<', '\\u003c'))

/** The pocket edition's one page. Its script replaces the words in `#app`, which stay if it cannot run. */
export const pocketPage = (setup: StoreSetup, addressOf: (file: string) => string): string =>
  html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${new Markup(POLICY)}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content="#1f4d34" />
        <title>Jungle Brunch</title>
        <link rel="icon" href="${addressOf(POCKET_FILES.icon)}" />
        <link rel="stylesheet" href="${addressOf(POCKET_FILES.styles)}" />
        <script defer src="${addressOf(POCKET_FILES.script)}"></script>
      </head>
      <body>
        <div id="app">
          <div class="page stack">
            <h1>Jungle Brunch</h1>
            <p>Loading… If nothing follows, check the connection and reload, or try a newer browser.</p>
            <p lang="zh-TW">載入中… 如果一直沒有反應，請確認網路後重新整理，或改用較新的瀏覽器。</p>
          </div>
        </div>
        <script type="application/json" id="${SETUP_ELEMENT}">
          ${inertJson(setup)}
        </script>
      </body>
    </html>`.source
