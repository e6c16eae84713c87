import { useEventListener, usePreferredDark, useThrottleFn } from '@vueuse/core'
import { watchEffect } from 'vue'
import type { Router } from 'vue-router'
import { zoomWindow } from '../base/api'
import { useSettings } from '../base/settings'

const WHEEL_MS = 150

/** Gives the window the theme and zoom of the settings. */
export function followAppearance(router: Router): void {
  const settings = useSettings()
  const root = document.documentElement
  const systemIsDark = usePreferredDark()

  watchEffect(() => {
    const { theme = 'system' } = settings.saved
    root.dataset.theme = theme !== 'system' ? theme : systemIsDark.value ? 'dark' : 'light'
  })

  // A browser has its own zoom, and the customers' window is fitted to its display.
  if (!zoomWindow || router.currentRoute.value.path === '/teach/audience') return
  watchEffect(() => {
    zoomWindow?.(settings.zoom)
    root.style.setProperty('--zoom', String(settings.zoom))
  })
  const turn = useThrottleFn(async (by: 1 | -1) => {
    const { zoomedBy } = await import('@shared/settings/settings')
    await settings.change({ zoom: zoomedBy(settings.zoom, by) })
  }, WHEEL_MS)
  useEventListener('wheel', ({ ctrlKey, deltaY }) => ctrlKey && deltaY !== 0 && turn(deltaY < 0 ? 1 : -1), {
    passive: true,
  })
}
