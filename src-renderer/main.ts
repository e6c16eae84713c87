import './shell/no-eval'
import '@fontsource-variable/nunito/index.css'
import '@fontsource/noto-sans-tc/400.css'
import '@fontsource/noto-sans-tc/700.css'
import './base/ui/theme.css'
import './base/ui/controls.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { followLock } from './shell/follow-lock'
import { connect } from './base/api'
import { followAppearance } from './shell/appearance'
import { listenForGames } from './base/open-games'
import { router } from './shell/router'
import { useSettings } from './base/settings'
import { report, reportProblems } from './base/toasts'
import AppWindow from './shell/AppWindow.vue'

async function start(): Promise<void> {
  const pinia = createPinia()
  const app = createApp(AppWindow).use(pinia).use(router)
  app.config.errorHandler = report
  await Promise.all([connect(), router.isReady()])
  // Listeners come first: starting the window releases the events that were waiting for it.
  reportProblems()
  listenForGames(router)
  await useSettings().start()
  followAppearance()
  await followLock(pinia)
  app.mount('#app')
}

void start()
