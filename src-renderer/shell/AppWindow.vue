<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { ref } from 'vue'
import { useRoute } from 'vue-router'
import type { MenuCommand } from '@shared/api/window'
import { say } from '@shared/text'
import AboutDialog from './AboutDialog.vue'
import { onEvent } from './api'
import DropTarget from './DropTarget.vue'
import { pickGames } from './open-games'
import { runShortcut, trackFocus, useShortcuts } from './shortcuts'
import ShortcutSheet from './ShortcutSheet.vue'
import ToastStack from './ToastStack.vue'
import TopBar from './TopBar.vue'

const route = useRoute()
const dialog = ref<'help' | 'about'>()

async function run(command: MenuCommand): Promise<void> {
  if (command === 'open') await pickGames()
  else dialog.value = command
}

onEvent('menu', run)
useEventListener('keydown', runShortcut)
useEventListener('focusin', trackFocus)
useShortcuts([
  { keys: ['Ctrl+o'], label: say('Open a game', '開啟牌局'), run: () => run('open') },
  { keys: ['?'], label: say('Show these keys', '顯示快速鍵'), run: () => run('help') },
])
</script>

<template>
  <TopBar v-if="!route.meta.bare" @command="run" />
  <main><RouterView /></main>
  <ShortcutSheet v-if="dialog === 'help'" @close="dialog = undefined" />
  <AboutDialog v-if="dialog === 'about'" @close="dialog = undefined" />
  <DropTarget />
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
