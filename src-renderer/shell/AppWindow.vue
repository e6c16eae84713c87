<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { ref } from 'vue'
import { useRoute } from 'vue-router'
import type { MenuCommand } from '@shared/api/window'
import { say } from '@shared/text'
import KioskBar from '../kiosk/KioskBar.vue'
import { useKiosk } from '../kiosk/store'
import AboutDialog from './AboutDialog.vue'
import { onEvent } from './api'
import DropTarget from './DropTarget.vue'
import { pickGames } from './open-games'
import { runShortcut, trackFocus, useShortcuts } from './shortcuts'
import ShortcutSheet from './ShortcutSheet.vue'
import ToastStack from './ToastStack.vue'
import TopBar from './TopBar.vue'

const route = useRoute()
const kiosk = useKiosk()
const dialog = ref<'help' | 'about'>()

async function run(command: MenuCommand): Promise<void> {
  if (kiosk.locked) return
  if (command === 'open') await pickGames()
  else dialog.value = command
}

onEvent('menu', run)
useEventListener('keydown', runShortcut)
useEventListener('focusin', trackFocus)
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
  <main><RouterView v-if="!kiosk.clearing" /></main>
  <ShortcutSheet v-if="dialog === 'help'" @close="dialog = undefined" />
  <AboutDialog v-if="dialog === 'about'" @close="dialog = undefined" />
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
