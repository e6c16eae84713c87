<script setup lang="ts">
import type { GameView } from '@shared/api/games'
import type { Decision, Option } from '@shared/record/review'
import { capitalised, choiceWords, percent } from '@shared/words/review'
import { t } from '../../../base/language'
import ReasonList from './ReasonList.vue'

defineProps<{ option: Option; decision: Decision; view: GameView; tone?: 'best' | 'played' }>()
</script>

<template>
  <article :class="tone" data-testid="option">
    <header>
      <div>
        <h3>{{ t(capitalised(choiceWords(decision, option, view.players))) }}</h3>
        <p class="fine-print">
          {{ t('Chance of winning', '勝率') }} <strong>{{ percent(option.chance, 1) }}</strong>
        </p>
      </div>
      <slot />
    </header>
    <ReasonList :reasons="option.reasons" :seat="decision.seat" :view="view" />
  </article>
</template>

<style scoped>
article {
  padding: 0.35rem 0.5rem 0.4rem;
  border: 1px solid var(--line);
  border-left-width: 0.25rem;
  border-radius: 0.5rem;
}
.best {
  border-left-color: var(--leaf);
}
.played {
  border-left-color: var(--caution);
}
header {
  display: flex;
  gap: 0.4rem;
  align-items: start;
  white-space: nowrap;
}
header div {
  flex: 1;
  white-space: normal;
}
h3 {
  font-size: 0.9rem;
}
strong {
  color: var(--ink);
}
</style>
