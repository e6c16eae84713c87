<script setup lang="ts">
import { ChevronLeft, ChevronRight, Sparkles } from '@lucide/vue'
import { whenever } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import type { GameView } from '@shared/api/games'
import { say } from '@shared/text/text'
import { t } from '../../../base/language'
import { useShortcuts } from '../../../base/shortcuts'
import { useTimelineLayer } from '../layers'
import { useWatch } from '../store'
import { useReview } from './store'
import { reviewLayer } from './timeline'
import IconButton from '../../../base/ui/IconButton.vue'
import SegmentedChoice from '../../../base/ui/SegmentedChoice.vue'
import ChanceLegend from './ChanceLegend.vue'
import DecisionList from './DecisionList.vue'
import DecisionPage from './DecisionPage.vue'
import ReviewSummary from './ReviewSummary.vue'

const { view } = defineProps<{ view: GameView }>()
const game = useWatch()
const store = useReview()
const scroller = useTemplateRef('scroller')

const NEXT = say('Next mistake', '下一個失誤')
const PREVIOUS = say('Previous mistake', '上一個失誤')
useShortcuts([
  { keys: ['n'], label: NEXT, run: () => store.jump(1) },
  { keys: ['Shift+n'], label: PREVIOUS, run: () => store.jump(-1) },
])

// Whoever came by a link to this tab has asked for a review already.
if (game.tab === 'review') {
  whenever(
    () => store.loaded,
    () => store.review || store.start(),
    { once: true, immediate: true },
  )
}

const layer = computed(() =>
  store.review && game.tab === 'review' ? reviewLayer(store.review, store.onLine, game.moments, view.players) : {},
)
useTimelineLayer(() => layer.value)

const pages = computed(() => [
  { value: 'summary' as const, label: t('Summary', '總覽') },
  { value: 'decision' as const, label: t('Move', '這一手') },
  { value: 'all' as const, label: t('List', '列表') },
])
watch([() => store.page, () => store.page === 'decision' && store.current?.at], () => scroller.value?.scrollTo(0, 0))
</script>

<template>
  <div class="review" data-testid="review" :data-complete="Boolean(store.review?.complete) && !store.running">
    <div v-if="store.running" class="bar inline">
      <progress :value="store.progress" :aria-label="t('Reviewing', '覆盤中')" data-testid="review-progress" />
      <button type="button" class="button small" data-testid="review-cancel" @click="store.cancel">
        {{ t('Cancel', '取消') }}
      </button>
    </div>
    <template v-if="store.review">
      <div class="bar inline">
        <SegmentedChoice
          v-model="store.page"
          :choices="pages"
          :label="t('Review', '覆盤')"
          data-testid="review-pages"
        />
        <IconButton
          :icon="ChevronLeft"
          :label="`${t(PREVIOUS)} (Shift+N)`"
          :disabled="!store.nearFault(-1)"
          @click="store.jump(-1)"
        />
        <IconButton
          :icon="ChevronRight"
          :label="`${t(NEXT)} (N)`"
          :disabled="!store.nearFault(1)"
          @click="store.jump(1)"
        />
      </div>
      <div ref="scroller" class="scroller stack" role="region" tabindex="0" :aria-label="t('Review', '覆盤')">
        <ReviewSummary v-if="store.page === 'summary'" :view="view" :review="store.review" />
        <DecisionPage v-else-if="store.page === 'decision'" :view="view" />
        <DecisionList v-else :view="view" />
      </div>
      <ChanceLegend v-if="store.review.standings.length > 0" :view="view" :standings="store.review.standings" />
    </template>
    <div v-else-if="store.loaded && !store.running" class="scroller stack intro">
      <h2>{{ t('What was a mistake, and what was luck?', '哪裡是失誤，哪裡是運氣？') }}</h2>
      <p>
        {{
          t(
            'The review tries every choice on thousands of deals, and judges each only by what that player could know.',
            '覆盤會把每個選擇放進幾千種牌況裡試打，而且只依照那位玩家當時看得到的資訊來評分。',
          )
        }}
      </p>
      <p v-if="store.stale" class="fine-print" data-testid="review-stale">
        {{ t('The game has changed since its last review.', '上次覆盤之後，牌局有了更動。') }}
      </p>
      <button type="button" class="button primary" data-testid="review-start" @click="store.start()">
        <Sparkles />{{ t('Review this game', '開始覆盤') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.review {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.bar {
  gap: 0.2rem;
  padding: 0.3rem 0.5rem 0;
}
.bar > :first-child {
  flex: 1;
}
progress {
  margin: 0 0.4rem 0 0.3rem;
}
.scroller {
  flex: 1;
  gap: 0.6rem;
  padding: 0.4rem 0.7rem 0.7rem;
  overflow-y: auto;
  outline-offset: -3px;
  overflow-wrap: anywhere;
}
.intro {
  padding: 1rem;
}
.intro h2 {
  font-size: 1.1rem;
}
</style>
