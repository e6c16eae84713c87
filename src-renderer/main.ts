import './shell/no-eval'
import '@fontsource-variable/nunito/index.css'
import './base/ui/theme.css'
import './base/ui/controls.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { followLock } from './shell/follow-lock'
import { connect } from './base/api'
import { firstPaint } from './base/first-paint'
import { language } from './base/language'
import { followAppearance } from './shell/appearance'
import { listenForGames } from './base/open-games'
import { router } from './shell/router'
import { useSettings } from './base/settings'
import { report, reportProblems } from './base/toasts'
import AppWindow from './shell/AppWindow.vue'

/** Some 200 font faces, which only the English home screen can start without. */
const loadChinese = async () =>
  void (await Promise.all([import('@fontsource/noto-sans-tc/400.css'), import('@fontsource/noto-sans-tc/700.css')]))

async function start(): Promise<void> {
  // With its font at hand, the first screen is laid out once instead of twice.
  const font = Promise.allSettled([document.fonts.load('1em "Nunito Variable"')])
  router.beforeResolve(({ path }) => (path === '/' ? undefined : loadChinese()))
  void firstPaint.then(loadChinese)
  const pinia = createPinia()
  const app = createApp(AppWindow).use(pinia).use(router)
  app.config.errorHandler = report
  await Promise.all([connect(), router.isReady()])
  // Listeners come first: starting the window releases the events that were waiting for it.
  reportProblems()
  listenForGames(router)
  await useSettings().start()
  followAppearance(router)
  await Promise.all([followLock(pinia), font, language.value === 'zh-TW' && loadChinese()])
  app.mount('#app')
}

void start()
