<script setup lang="ts">
import { onUnmounted, watch } from 'vue'
import { useRoute } from 'vue-router'
import { t } from '../shell/language'
import GameStage from './GameStage.vue'
import { useWatch } from './store'

const route = useRoute()
const game = useWatch()

const wholeNumber = (value: unknown) => (/^\d{1,9}$/.test(String(value)) ? Number(value) : undefined)

watch(
  () => route.fullPath,
  async () => {
    const { at, through, tab } = route.query
    if (!route.path.startsWith('/watch/')) return
    await game.open(String(route.params.id), {
      at: wholeNumber(at),
      through: wholeNumber(through),
      tab: tab?.toString(),
    })
  },
  { immediate: true },
)
onUnmounted(game.close)
</script>

<template>
  <GameStage v-if="game.view" :key="game.view.id" :view="game.view" />
  <div v-else-if="game.failure" class="page stack" role="alert">
    <h1>{{ t('This game cannot be opened', '無法開啟這場牌局') }}</h1>
    <p>{{ t(game.failure.text) }}</p>
    <p>
      <RouterLink to="/" class="button primary">{{ t('Back to the start', '回到首頁') }}</RouterLink>
    </p>
  </div>
</template>
