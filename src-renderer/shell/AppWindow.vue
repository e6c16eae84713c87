<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { defineAsyncComponent, provide, ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { MenuCommand } from '@shared/api/window'
import { say } from '@shared/text/text'
import { useKiosk } from '../base/kiosk'
import { STEP_LISTENER } from '../table/step-listener'
import { onEvent } from '../base/api'
import { pickGames } from '../base/open-games'
import { useSettings } from '../base/settings'
import { runShortcut, trackFocus, undoOrRedo, useShortcuts } from '../base/shortcuts'
import { useKeptFocus } from './keep-focus'
import { useSinglePresses } from './presses'
import { playSound } from './sounds'
import DropTarget from './DropTarget.vue'
import MissingLibrary from './MissingLibrary.vue'
import ShortcutList from './ShortcutList.vue'
import ToastStack from './ToastStack.vue'
import TopBar from './TopBar.vue'

const KioskBar = defineAsyncComponent(() => import('../screens/shop/kiosk/KioskBar.vue'))
const AboutDialog = defineAsyncComponent(() => import('./AboutDialog.vue'))
const SettingsDialog = defineAsyncComponent(() => import('./SettingsDialog.vue'))

const route = useRoute()
const router = useRouter()
const settings = useSettings()
const kiosk = useKiosk()
const dialog = ref<'settings' | 'help' | 'about'>()

async function run(command: MenuCommand): Promise<void> {
  if (kiosk.locked) return
  if (command === 'open') await pickGames(router)
  else if (command === 'undo' || command === 'redo') undoOrRedo(command)
  else dialog.value = command
}

provide(STEP_LISTENER, (step) => {
  // The staff's window already plays the customers' steps, and an idle kiosk would chirp all day.
  const isMuted = route.path === '/teach/audience' || (kiosk.locked && kiosk.attracting)
  if (settings.saved.sounds && !isMuted) playSound(step)
})

onEvent('menu', run)
onEvent('menu.go', (path) => {
  dialog.value = undefined
  return router.push(path)
})
useSinglePresses()
useEventListener('keydown', runShortcut)
useEventListener('focusin', trackFocus)
useKeptFocus()
// A browser would leave the kiosk to show a dropped file.
useEventListener(['dragover', 'drop'], (event) => kiosk.locked && event.preventDefault())
useShortcuts([
  { keys: ['Ctrl+o'], label: say('Open a game', '開啟牌局'), run: () => run('open') },
  { keys: ['?'], label: say('Show these keys', '顯示快速鍵'), run: () => run('help') },
])
</script>

<template>
  <KioskBar v-if="kiosk.locked" />
  <TopBar v-else-if="!route.meta.bare" @command="run" />
  <MissingLibrary v-if="!kiosk.locked && !route.meta.bare" />
  <main><RouterView v-if="!kiosk.clearing" /></main>
  <ShortcutList v-if="dialog === 'help'" @close="dialog = undefined" />
  <AboutDialog v-if="dialog === 'about'" @close="dialog = undefined" />
  <SettingsDialog v-if="dialog === 'settings'" @close="dialog = undefined" />
  <DropTarget v-if="!kiosk.locked" />
  <ToastStack />
</template>

<style scoped>
main {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: auto;
}
</style>
