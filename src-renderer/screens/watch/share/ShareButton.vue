<script setup lang="ts">
import { Share2 } from '@lucide/vue'
import { defineAsyncComponent, shallowRef } from 'vue'
import { t } from '../../../base/language'
import IconButton from '../../../base/ui/IconButton.vue'
import { useWatch } from '../store'
import type { Shared } from './sharing'

const ShareDialog = defineAsyncComponent(() => import('./ShareDialog.vue'))
const watch = useWatch()
const game = shallowRef<Shared>()

function open(): void {
  const { id, through, viewer, playback } = watch
  if (id !== undefined) game.value = { id, through, viewer, at: playback.index.value }
}
</script>

<template>
  <IconButton :icon="Share2" :label="t('Share', '分享')" @click="open" />
  <ShareDialog v-if="game && watch.view" :game="game" :players="watch.view.players" @close="game = undefined" />
</template>
