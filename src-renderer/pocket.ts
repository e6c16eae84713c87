// The renderer's entry in the pocket edition: the phone's own fonts, and only the screens for a table of customers.
import './base/ui/theme.css'
import './base/ui/controls.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { connect } from './base/api'
import { openDrafts } from './base/drafts'
import { keepToScreensOf } from './base/screens'
import { useSettings } from './base/settings'
import { report, reportProblems } from './base/toasts'
import { followAppearance } from './shell/appearance'
import { pocketRouter } from './shell/pocket-router'
import PocketWindow from './shell/PocketWindow.vue'

async function start(): Promise<void> {
  keepToScreensOf(pocketRouter)
  const app = createApp(PocketWindow).use(createPinia()).use(pocketRouter)
  app.config.errorHandler = report
  await Promise.all([connect(), pocketRouter.isReady()])
  reportProblems()
  await Promise.all([useSettings().start(), openDrafts()])
  followAppearance(pocketRouter)
  app.mount('#app')
}

void start()
