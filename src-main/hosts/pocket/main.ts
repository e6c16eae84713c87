import { POCKET_FILES, SETUP_ELEMENT } from '@shared/settings/pocket-edition'
import type { StoreSetup } from '@shared/settings/store-setup'
import { languageOfLocale, LANGUAGES } from '@shared/text/text'
import { startPocket } from './app'

/** A phone set to Japanese with Chinese second is better served by Chinese. */
const isSpoken = (locale: string): boolean => LANGUAGES.some((ours) => locale.slice(0, 2) === ours.slice(0, 2))

const bridge = startPocket({
  setup: JSON.parse(document.getElementById(SETUP_ELEMENT)?.textContent ?? '') as StoreSetup,
  language: languageOfLocale(navigator.languages.find(isSpoken) ?? navigator.language),
  // Where storage is blocked, even naming it throws.
  shelf: { getItem: (key) => localStorage.getItem(key), setItem: (key, text) => localStorage.setItem(key, text) },
  folder: new URL('.', location.href).pathname,
})
Object.assign(window, { jungleBrunch: bridge })
for (const event of ['storage', 'pageshow', 'focus']) window.addEventListener(event, bridge.refresh)

window.addEventListener('load', async () => {
  try {
    await navigator.serviceWorker.register(POCKET_FILES.offline)
  } catch {
    // Plain http has no service worker, and a browser may refuse one. Only a reload then needs the connection.
  }
})
