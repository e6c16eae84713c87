<script setup lang="ts">
import { computed } from 'vue'
import type { Insights } from '@shared/record/habits'
import { plural } from '@shared/text/text'
import { trendWords } from '@shared/words/habits'
import { percent } from '@shared/words/review'
import { t } from '../../../base/language'

/** The line is the mean of up to this many games. */
const SMOOTHING = 5

const { insights } = defineProps<{ insights: Insights; accuracy: number }>()

const games = computed(() =>
  insights.history.flatMap(({ accuracy, date }) => (accuracy === null ? [] : { accuracy, date })),
)
const points = computed(() =>
  games.value.map(({ accuracy }, i, all) => {
    const recent = all.slice(Math.max(0, i + 1 - SMOOTHING), i + 1)
    const mean = recent.reduce((total, game) => total + game.accuracy, 0) / recent.length
    return { x: percent((i + 0.5) / all.length, 2), y: percent(1 - accuracy, 2), mean: percent(1 - mean, 2) }
  }),
)
const trend = computed(() => trendWords(insights))
</script>

<template>
  <section class="panel stack" data-testid="accuracy">
    <h2>
      {{ t(`Accuracy ${percent(accuracy)}`, `準確度 ${percent(accuracy)}`) }}
      <small class="fine-print">{{ t(`over ${plural(games.length, 'game')}`, `共 ${games.length} 場`) }}</small>
    </h2>
    <div class="chart fine-print">
      <div class="scale" aria-hidden="true"><span>100%</span><span>50%</span><span>0%</span></div>
      <svg role="img" :aria-label="t('Accuracy in each game, the oldest first', '每場的準確度，由舊到新')">
        <line v-for="y in ['0%', '50%', '100%']" :key="y" class="rule" x1="0" x2="100%" :y1="y" :y2="y" />
        <template v-for="({ x, y, mean }, i) in points" :key="i">
          <line v-if="i > 0" class="mean" :x1="points[i - 1].x" :y1="points[i - 1].mean" :x2="x" :y2="mean" />
          <circle :cx="x" :cy="y" r="0.2rem" />
        </template>
      </svg>
      <div class="dates">
        <span>{{ games[0].date }}</span>
        <span>{{ t(`Line: the last ${SMOOTHING} games`, `曲線：近 ${SMOOTHING} 場平均`) }}</span>
        <span>{{ games.at(-1)?.date }}</span>
      </div>
    </div>
    <p v-if="trend">{{ t(trend) }}</p>
  </section>
</template>

<style scoped>
section {
  gap: 0.5rem;
  padding: 0.7rem 0.9rem;
}
.chart {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.2rem 0.4rem;
  margin-top: 0.3rem;
}
.scale {
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  margin: -0.5em 0;
  line-height: 1;
  text-align: right;
}
svg {
  width: 100%;
  height: 5.5rem;
  overflow: visible;
}
.rule {
  stroke: var(--line);
}
.mean {
  stroke: var(--leaf);
  stroke-linecap: round;
  stroke-width: 0.18rem;
}
circle {
  fill: var(--edge);
}
.dates {
  display: flex;
  flex-wrap: wrap;
  grid-column: 2;
  gap: 0 0.5rem;
  justify-content: space-between;
}
</style>
