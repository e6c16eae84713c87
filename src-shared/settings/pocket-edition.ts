/** The edition's files. Only the page has a name that a store's own site could also have. */
export const POCKET_FILES = {
  page: 'index.html',
  script: 'jungle-brunch.js',
  styles: 'jungle-brunch.css',
  icon: 'jungle-brunch.png',
  notices: 'jungle-brunch-notices.txt',
  /** The service worker. */
  offline: 'jungle-brunch-offline.js',
} as const

/** The id of the element of the page that holds the store's set-up, as JSON. */
export const SETUP_ELEMENT = 'jungle-brunch-setup'

/** What an export tells its service worker. */
export interface PocketEdition {
  /** Differs whenever any file does. */
  version: string
  /** The addresses of the files that the page uses, relative to it. */
  addresses: string[]
}
