<script setup lang="ts">
import { computed } from 'vue'
import type { Player } from '@shared/game/seats'
import type { Decision, Option } from '@shared/record/review'
import { choiceWords } from '@shared/words/review'
import { isGuess } from '@shared/words/review-hands'
import { t } from '../../../base/language'
import HandCard from './HandCard.vue'

const { decision, option, players } = defineProps<{
  decision: Pick<Decision, 'kind' | 'by' | 'seat' | 'hand'>
  option: Pick<Option, 'choice' | 'cards'>
  players: readonly Player[]
}>()

/** A target is another seat's card. */
const colour = computed(() => {
  const { choice } = option
  return players[typeof choice === 'object' && 'seat' in choice ? choice.seat : decision.seat].colour
})
const guesses = computed(() => {
  const { choice } = option
  return typeof choice === 'object' && 'up' in choice
    ? [choice.up, choice.down].map((name) => isGuess(decision, name))
    : []
})
const words = computed(
  () => t(choiceWords(decision, option, players)) + (guesses.value.includes(true) ? t(' (a guess)', '（推測）') : ''),
)
</script>

<template>
  <span class="choice" role="img" :aria-label="words" :title="words">
    <span v-for="(card, i) in option.cards" :key="i" class="place">
      <HandCard class="card" :card="card" :colour="colour" :guess="guesses[i]" />
      <small v-if="decision.kind === 'play'">{{ i === 0 ? t('up', '明牌') : t('down', '暗牌') }}</small>
    </span>
    <small v-if="option.cards.length === 0">{{ words }}</small>
  </span>
</template>

<style scoped>
.choice {
  display: inline-flex;
  gap: 0.3rem;
}
.place {
  display: grid;
  flex: 0 1 var(--card-width, 3rem);
  width: var(--card-width, 3rem);
  min-width: 0;
  text-align: center;
}
.place .card {
  width: 100%;
}
small {
  color: var(--soft-ink);
  font-size: 0.72rem;
  line-height: 1.3;
}
</style>
