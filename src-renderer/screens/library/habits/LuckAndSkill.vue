<script setup lang="ts">
import { computed } from 'vue'
import type { Insights } from '@shared/record/habits'
import { sentences } from '@shared/text/text'
import { luckWords, winsWords } from '@shared/words/habits'
import { percent, signedPercent } from '@shared/words/review'
import { t } from '../../../base/language'

/** The bars' scale is never finer than this, so that next to nothing looks it. */
const LEAST_SPAN = 0.2

const { insights } = defineProps<{ insights: Insights }>()

const bars = computed(() => {
  const { luck, loss } = insights
  const span = Math.max(LEAST_SPAN, Math.abs(luck), loss)
  return [
    { label: t('The cards', '牌運'), value: luck },
    { label: t('Mistakes', '失誤'), value: -loss },
  ].map((bar) => ({ ...bar, width: percent(Math.abs(bar.value) / span / 2, 1) }))
})
</script>

<template>
  <section class="panel stack" data-testid="luck-and-skill">
    <h2>{{ t('Luck against skill', '運氣與實力') }}</h2>
    <div class="bars">
      <template v-for="{ label, value, width } in bars" :key="label">
        <span>{{ label }}</span>
        <span class="track"><span :class="['bar', value < 0 ? 'lost' : 'gained']" :style="{ width }" /></span>
        <strong>{{ signedPercent(value) }}</strong>
      </template>
    </div>
    <p>{{ t(sentences(luckWords(insights), winsWords(insights))) }}</p>
    <p v-if="insights.history.some(({ inferred }) => inferred)" class="fine-print">
      {{ t('Where hands were not written down, these are estimates.', '沒有記下手牌的牌局，數字是估計的。') }}
    </p>
  </section>
</template>

<style scoped>
section {
  gap: 0.6rem;
  padding: 0.7rem 0.9rem;
}
.bars {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 0.5rem 0.7rem;
  align-items: center;
  margin: 0.4rem 0;
}
strong {
  text-align: right;
}
.track {
  position: relative;
  height: 1.2rem;
  border-radius: 0.3rem;
  background: linear-gradient(var(--edge), var(--edge)) center / 2px 100% no-repeat var(--well);
}
.bar {
  position: absolute;
  inset-block: 0;
}
.gained {
  left: 50%;
  border-radius: 0 0.3rem 0.3rem 0;
  background: var(--leaf);
}
.lost {
  right: 50%;
  border-radius: 0.3rem 0 0 0.3rem;
  background: var(--danger);
}
</style>
