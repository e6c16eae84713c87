<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import type { GameView } from '@shared/api/games'
import type { ReviewView } from '@shared/api/review'
import { SEAT_COLOURS } from '@shared/picture/art'
import { isFault, type Decision } from '@shared/record/review'
import { costliest } from '@shared/record/review-summary'
import { percent, signedPercent } from '@shared/words/review'
import { hangingWords } from '@shared/words/review-hands'
import { plural } from '@shared/text/text'
import { t } from '../../../base/language'
import PlayerTag from '../../../table/PlayerTag.vue'
import { useWhatIf } from '../branches/store'
import { useWatch } from '../store'
import CostlyCard from './CostlyCard.vue'
import { useReview } from './store'

const { seat, view, review } = defineProps<{ seat: number; view: GameView; review: ReviewView }>()
const game = useWatch()
const store = useReview()
const whatIf = useWhatIf()

const figures = computed(() => review.seats[seat] ?? {})
const faults = computed(() => review.decisions.filter((it) => it.seat === seat && isFault(it.grade)).length)
const end = computed(() => (game.real ?? view).timeline.moments.at(-1)?.frame)
const about = computed(() => (figures.value.inferred ? '≈' : ''))

async function open(decision: Decision): Promise<void> {
  if (game.real) await whatIf.show(undefined)
  await store.show(decision)
}
</script>

<template>
  <section
    class="panel"
    :style="{ borderTopColor: SEAT_COLOURS[view.players[seat].colour].main }"
    data-testid="seat-review"
    :data-seat="seat"
  >
    <header class="inline">
      <h2><PlayerTag :player="view.players[seat]" /></h2>
      <span v-if="end?.winners?.includes(seat)" class="chip">{{ t('Winner', '贏家') }}</span>
    </header>
    <dl>
      <div v-if="end && !end.partialScores">
        <dt>{{ t('Points', '分數') }}</dt>
        <dd>{{ end.seats[seat].points }}</dd>
      </div>
      <div v-if="typeof figures.accuracy === 'number'" data-testid="accuracy">
        <dt>{{ t('Accuracy', '準確度') }}</dt>
        <dd>{{ about }}{{ percent(figures.accuracy) }}</dd>
      </div>
      <div v-if="figures.luck !== undefined" :title="`± ${percent(2 * (figures.luckError ?? 0))}`" data-testid="luck">
        <dt>{{ t('Luck', '運氣') }}</dt>
        <dd>{{ about }}{{ signedPercent(figures.luck) }}</dd>
      </div>
    </dl>
    <p v-if="about" class="fine-print" data-testid="estimated">
      {{ t('Estimated from the likely hands.', '依推測的手牌估計。') }}
    </p>
    <div class="faults">
      <CostlyCard
        v-for="(decision, i) in costliest(review.decisions, seat)"
        :key="decision.node ?? -i"
        :decision="decision"
        :players="view.players"
        @click="open(decision)"
      />
    </div>
    <p v-for="words in hangingWords(review.decisions, seat)" :key="words.en" class="fine-print">{{ t(words) }}</p>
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
section {
  display: flex;
  flex-direction: column;
  gap: 0.35rem;
  min-width: 0;
  padding: 0.4rem 0.5rem 0.6rem;
  border-top-width: 0.3rem;
}
header {
  justify-content: center;
}
h2 {
  display: flex;
  min-width: 0;
  font-size: 1.1rem;
}
.chip {
  flex: none;
  background: var(--sun);
  color: var(--on-sun);
}
dl {
  display: flex;
  gap: 0 8%;
  justify-content: center;
  margin: 0;
  line-height: 1.15;
  text-align: center;
}
dt {
  color: var(--soft-ink);
  font-size: 0.78rem;
}
dd {
  margin: 0;
  font-size: 1.25rem;
  font-weight: 800;
}
.faults {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
  gap: 0.4rem;
}
.button,
p {
  align-self: center;
  text-align: center;
}
</style>
