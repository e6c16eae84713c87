<script setup lang="ts">
import { onUnmounted, watch } from 'vue'
import { useRoute } from 'vue-router'
import { viewerSchema } from '@shared/api/games'
import { t } from '../../base/language'
import { keepThroughCrash } from '../../base/drafts'
import { TABS, useWatch } from './store'
import ConfirmDialog from '../../base/ui/ConfirmDialog.vue'
import GameViewer from './GameViewer.vue'

const route = useRoute()
const game = useWatch()

let recovered = keepThroughCrash('watch', () => {
  const { view, through, tab, viewer, playback } = game
  return view && { id: view.id, at: playback.index.value, through, tab, viewer }
})

const wholeNumber = (value: unknown) => (/^\d{1,9}$/.test(String(value)) ? Number(value) : undefined)

watch(
  () => route.fullPath,
  async () => {
    const { at, through, tab, viewer } = route.query
    if (!route.path.startsWith('/watch/')) return
    const id = String(route.params.id)
    const asked = tab === 'review' ? 'report' : TABS.find((known) => known === tab)
    const eyes = viewerSchema.safeParse(wholeNumber(viewer) ?? viewer).data
    const linked = { at: wholeNumber(at), through: wholeNumber(through), tab: asked, viewer: eyes }
    const place = recovered?.id === id ? recovered : linked
    recovered = undefined
    await game.open(id, place)
  },
  { immediate: true },
)
onUnmounted(game.close)
</script>

<template>
  <GameViewer v-if="game.view" :key="game.view.id" :view="game.view" />
  <div v-else-if="game.failure" class="page stack" role="alert">
    <h1>{{ t('This game cannot be opened', '無法開啟這場牌局') }}</h1>
    <p>{{ t(game.failure.text) }}</p>
    <p>
      <RouterLink to="/" class="button primary">{{ t('Back to the start', '回到首頁') }}</RouterLink>
    </p>
  </div>
  <ConfirmDialog
    v-if="game.peek"
    :title="
      game.view?.resumable
        ? t('This game is not over', '這場牌局還沒結束')
        : t('A what-if uses every hand', '分支會用到每個人的手牌')
    "
    :action="t('Show the cards', '還是要看')"
    @answer="game.peek"
  >
    {{ t('This may show cards that the players have kept from each other.', '這樣可能會看到玩家沒有公開的牌。') }}
  </ConfirmDialog>
</template>
