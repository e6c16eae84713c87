import { renderSVG } from 'uqr'
import { html, Markup } from '../../text/html'
import { say, type Language, type Text } from '../../text/text'
import { a4, documentOf, icon } from './page'

export const TABLE_CARD_TITLE = say('Table card', '桌卡')

/** A longer one makes a code too fine for a phone's camera. */
export const MAX_WEB_ADDRESS = 200

/** A typed web address as a phone will open it, or undefined if it is none. */
export function webAddressOf(typed: string): string | undefined {
  const text = typed
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .trim()
  try {
    const url = new URL(/^[a-z][a-z\d+-]*:(?!\d)/i.test(text) ? text : `https://${text}`)
    const isWeb = /^https?:$/.test(url.protocol) && url.hostname.includes('.') && !url.username && !/\s/.test(text)
    return isWeb && url.href.length <= MAX_WEB_ADDRESS ? url.href : undefined
  } catch {
    return undefined
  }
}

export const qrSvg = (url: string): string => renderSVG(url, { ecc: 'M', border: 4 })

const STYLE = `
  ${a4('portrait')}
  body { display: grid; grid-template: repeat(2, 138mm) / repeat(2, 95mm); font-size: 12pt; }
  section { display: flex; flex-direction: column; align-items: center; justify-content: space-between; padding: 7mm 6mm; outline: 1px dashed #b9ab8a; text-align: center; }
  .animals { font-size: 1.5em; }
  .code { width: 58mm; height: 58mm; background: #f3eee0; shape-rendering: crispEdges; }
  .address { color: #665839; font-size: 0.75em; overflow-wrap: anywhere; }
`

/** Four cards to cut out. `onWifi` is for an address that only the shop's network reaches. */
export function tableCard(url: string | undefined, onWifi: boolean, language: Language): string {
  const t = (text: Text) => text[language]
  const how = onWifi
    ? say('Join our Wi-Fi, then scan.', '先連上店裡的 Wi-Fi，再掃描。')
    : say('Scan with your phone’s camera.', '用手機相機掃描。')
  const card = html`<section>
    <div class="animals">${(['elephant', 'buffalo', 'monkey', 'tiger'] as const).map(icon)}</div>
    <h1>Jungle Brunch</h1>
    <h2>${t(how)}</h2>
    <div class="code">${url && new Markup(qrSvg(url))}</div>
    <p>
      ${t(say('Learn to play, look up a card, or ask the referee. Nothing to install.', '學玩法、查牌、問裁判，不用安裝。'))}
    </p>
    <p class="address">${url}</p>
  </section>`
  return documentOf(TABLE_CARD_TITLE, language, STYLE, html`${[card, card, card, card]}`)
}
