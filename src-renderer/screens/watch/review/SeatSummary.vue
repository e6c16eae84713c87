<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import type { GameView } from '@shared/api/games'
import type { ReviewView } from '@shared/api/review'
import { isFault } from '@shared/record/review'
import { costliest } from '@shared/record/review-summary'
import { faultParts, percent, signedPercent } from '@shared/words/review'
import { roundWords, plural } from '@shared/text/text'
import { t } from '../../../base/language'
import PlayerTag from '../../../table/PlayerTag.vue'
import GradeChip from './GradeChip.vue'
import { useReview } from './store'

const { seat, review } = defineProps<{ seat: number; view: GameView; review: ReviewView }>()
const store = useReview()

const figures = computed(() => review.seats[seat] ?? {})
const faults = computed(() => review.decisions.filter((it) => it.seat === seat && isFault(it.grade)).length)
</script>

<template>
  <section data-testid="seat-review" :data-seat="seat">
    <header class="inline">
      <h2><PlayerTag :player="view.players[seat]" /></h2>
      <span v-if="typeof figures.accuracy === 'number'" data-testid="accuracy">
        {{ t('Accuracy', '準確度') }} <strong>{{ percent(figures.accuracy) }}</strong>
      </span>
      <span v-if="figures.luck !== undefined" :title="`± ${percent(2 * (figures.luckError ?? 0))}`" data-testid="luck">
        {{ t('Luck', '運氣') }} <strong>{{ signedPercent(figures.luck) }}</strong>
      </span>
    </header>
    <button
      v-for="decision in costliest(review.decisions, seat)"
      :key="decision.node"
      type="button"
      class="fault"
      data-testid="costly"
      @click="store.show(decision)"
    >
      <GradeChip :grade="decision.grade" /> <strong>{{ t(roundWords(decision.round)) }}</strong>
      <span v-for="(part, i) in faultParts(decision, view.players)" :key="i" :class="['part', { better: i > 0 }]">
        {{ part && t(part) }}
      </span>
    </button>
    <template v-if="review.complete">
      <RouterLink
        v-if="faults > 0"
        :to="`/retry/${encodeURIComponent(view.id)}/${seat}`"
        class="button small"
        data-testid="retry"
      >
        <RotateCcw />{{ t(`Retry ${plural(faults, 'mistake')}`, `重試 ${faults} 個失誤`) }}
      </RouterLink>
      <p v-else class="fine-print">
        {{
          figures.accuracy === null
            ? t('Nothing to grade.', '沒有可以評分的決定。')
            : t('No mistake found.', '沒有找到失誤。')
        }}
      </p>
    </template>
  </section>
</template>

<style scoped>
header {
  gap: 0.6rem;
  padding-bottom: 0.15rem;
  border-bottom: 1px solid var(--line);
  font-size: 0.8rem;
  white-space: nowrap;
}
h2 {
  display: flex;
  flex: 1;
  min-width: 0;
  font-size: 1rem;
}
.fault {
  display: block;
  width: calc(100% + 0.6rem);
  margin: 0.15rem -0.3rem 0;
  padding: 0.25rem 0.3rem;
  border-radius: 0.5rem;
  font-size: 0.85rem;
  line-height: 1.4;
  text-align: start;
}
.part {
  display: block;
}
.better {
  color: var(--leaf-ink);
}
.fault:hover {
  background: var(--hover);
}
.button,
p {
  margin-top: 0.25rem;
}
</style>
