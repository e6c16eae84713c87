<script setup lang="ts">
import type { PuzzleScore } from '@shared/api/puzzles'
import type { Theme } from '@shared/record/review'
import { PUZZLE_THEMES } from '@shared/settings/puzzles'
import { THEME_WORDS } from '@shared/words/review-ideas'
import { t } from '../../base/language'
import GuideHeading from '../learn/GuideHeading.vue'
import { scoreWords } from '../learn/puzzle-score'

defineProps<{ score?: PuzzleScore; theme?: Theme }>()
const emit = defineEmits<{ choose: [theme: string | undefined] }>()
</script>

<template>
  <GuideHeading :title="t('Puzzles', '解題')" :above="score ? t(scoreWords(score)) : '\u00a0'" data-testid="score">
    <label class="inline fine-print">
      {{ t('Theme', '主題') }}
      <select
        :value="theme ?? ''"
        data-testid="theme"
        @change="emit('choose', ($event.target as HTMLSelectElement).value || undefined)"
      >
        <option value="">{{ t('All themes, mixed', '綜合所有主題') }}</option>
        <option v-for="id in PUZZLE_THEMES" :key="id" :value="id">{{ t(THEME_WORDS[id]) }}</option>
      </select>
    </label>
  </GuideHeading>
</template>

<style scoped>
label {
  white-space: nowrap;
}
select {
  flex: 1;
  min-height: 1.9rem;
  padding-block: 0;
  color: var(--ink);
}
</style>
