<script setup lang="ts">
import { Microscope } from '@lucide/vue'
import { useRouter, type RouteLocationRaw } from 'vue-router'
import type { BoardSource } from '@shared/api/board'
import { say } from '@shared/text/text'
import { call } from '../base/api'
import { useKiosk } from '../base/kiosk'
import { t } from '../base/language'
import { hasScreen } from '../base/screens'
import { useShortcuts } from '../base/shortcuts'
import IconButton from '../base/ui/IconButton.vue'
import { handedOver } from './to-board'

// Opens the table on show on the analysis board. The kiosk and the pocket edition have none.
const { source, from } = defineProps<{
  source: () => BoardSource
  /** Where the board's Back leads. By default, to this address. */
  from?: () => RouteLocationRaw
}>()
const router = useRouter()
const isOffered = hasScreen('/board') && !useKiosk().locked

async function open(): Promise<void> {
  const back = from?.() ?? router.currentRoute.value.fullPath
  const { board } = await call('board.open', source())
  Object.assign(handedOver, { board, from: back })
  await router.push('/board')
}

if (isOffered) useShortcuts([{ keys: ['e'], label: say('Open on the analysis board', '在分析盤開啟'), run: open }])
</script>

<template>
  <IconButton
    v-if="isOffered"
    :icon="Microscope"
    :label="t('Open on the analysis board (E)', '在分析盤開啟（E）')"
    data-testid="to-board"
    @click="open"
  />
</template>
