<script setup lang="ts">
import type { GameView } from '@shared/api/games'
import type { Decision, Option } from '@shared/record/review'
import { capitalised, choiceWords, percent } from '@shared/words/review'
import { t } from '../../../base/language'
import ChoiceCards from './ChoiceCards.vue'
import ReasonList from './ReasonList.vue'

defineProps<{
  option: Option
  decision: Pick<Decision, 'kind' | 'by' | 'seat' | 'hand'>
  view: Pick<GameView, 'players' | 'options'>
  tone?: 'best' | 'played'
}>()
</script>

<template>
  <article :class="tone" data-testid="option">
    <header>
      <ChoiceCards :decision="decision" :option="option" :players="view.players" />
      <div class="figures">
        <h3>{{ t(capitalised(choiceWords(decision, option, view.players))) }}</h3>
        <div class="inline">
          <p class="fine-print">
            {{ t('Wins', '勝率') }} <strong>{{ percent(option.chance, 1) }}</strong>
          </p>
          <slot />
        </div>
        <div class="bar" :style="{ '--chance': percent(option.chance, 1) }" />
      </div>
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
  --card-width: 2.5rem;
  display: flex;
  gap: 0.55rem;
  align-items: center;
  margin: 0.1rem 0 0.25rem;
}
.figures {
  flex: 1;
  min-width: 0;
}
.inline {
  flex-wrap: wrap;
  gap: 0 0.3rem;
  justify-content: space-between;
  white-space: nowrap;
}
.bar {
  height: 0.3rem;
  margin-top: 0.15rem;
  border-radius: 0.15rem;
  background: linear-gradient(to right, var(--leaf) var(--chance), var(--well) 0);
}
h3 {
  font-size: 0.85rem;
}
strong {
  color: var(--ink);
}
</style>
