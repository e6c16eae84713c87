<script setup lang="ts">
import { ChartLine, ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import type { GameView } from '@shared/api/games'
import { t } from '../../../base/language'
import { useTimelineLayer } from '../layers'
import { useWatch } from '../store'
import { useReview } from './store'
import { reviewLayer } from './timeline'
import IconButton from '../../../base/ui/IconButton.vue'
import ChanceLegend from './ChanceLegend.vue'
import DecisionPage from './DecisionPage.vue'
import ReviewProgress from './ReviewProgress.vue'

const { view } = defineProps<{ view: GameView }>()
const game = useWatch()
const store = useReview()
const scroller = useTemplateRef('scroller')

const layer = computed(() =>
  store.review && game.tab === 'review' ? reviewLayer(store.review, store.onLine, game.moments, view.players) : {},
)
useTimelineLayer(() => layer.value)

watch(
  () => store.current?.at,
  () => scroller.value?.scrollTo(0, 0),
)
</script>

<template>
  <ReviewProgress class="progress" />
  <template v-if="store.review && game.tab === 'review'">
    <div class="bar inline">
      <button type="button" class="button small" @click="game.tab = 'report'">
        <ChartLine />{{ t('Report', '報告') }}
      </button>
      <span class="fine-print">{{ t('Mistakes', '失誤') }}</span>
      <IconButton
        :icon="ChevronLeft"
        :label="`${t('Previous mistake', '上一個失誤')} (Shift+N)`"
        :disabled="!store.nearFault(-1)"
        @click="store.jump(-1)"
      />
      <IconButton
        :icon="ChevronRight"
        :label="`${t('Next mistake', '下一個失誤')} (N)`"
        :disabled="!store.nearFault(1)"
        @click="store.jump(1)"
      />
    </div>
    <div ref="scroller" class="scroller stack" role="region" tabindex="0" :aria-label="t('This move', '這一手')">
      <DecisionPage :view="view" />
    </div>
    <ChanceLegend v-if="store.review.standings.length > 0" :view="view" :standings="store.review.standings" />
  </template>
</template>

<style scoped>
.progress {
  padding: 0.5rem 0.7rem;
}
.bar {
  gap: 0;
  padding: 0 0.3rem 0 0.5rem;
}
.bar span {
  margin-left: auto;
}
/* As tall as it may be, whatever it holds, so that the list above keeps still from move to move. */
.scroller {
  flex: 0 1 30rem;
  gap: 0.5rem;
  min-height: 0;
  padding: 0.1rem 0.6rem 0.6rem;
  overflow-y: auto;
  outline-offset: -3px;
  overflow-wrap: anywhere;
}
</style>
