<script setup lang="ts">
import type { Colour } from '@shared/game/seats'
import type { InferredHand } from '@shared/record/review'
import { percent } from '@shared/words/review'
import { t } from '../../../base/language'
import HandCard from './HandCard.vue'

defineProps<{ hand: InferredHand; colour: Colour }>()
</script>

<template>
  <section data-testid="likely-hand">
    <p v-if="hand.likely.every(({ chance }) => chance === 1)" class="fine-print">
      {{ t('The hand, as answered.', '依照回答得知的手牌。') }}
    </p>
    <p v-else class="fine-print">
      <strong>{{ t('The likely hand. ', '推測的手牌。') }}</strong>
      {{ t('Each card with a ? is a guess, with its chance.', '有問號的牌是猜的，下方是它在手上的機率。') }}
    </p>
    <ul>
      <li v-for="({ card, chance }, i) in hand.likely" :key="i" class="fine-print">
        <HandCard :card="card" :colour="colour" :guess="chance < 1" />
        <template v-if="chance < 1">{{ percent(chance) }}</template>
      </li>
    </ul>
  </section>
</template>

<style scoped>
strong {
  color: var(--ink);
}
li {
  display: grid;
  gap: 0.1rem;
  align-content: start;
}
ul {
  --card-width: 100%;
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 3.2rem));
  gap: 0.4rem;
  margin: 0.45rem 0.25rem 0 0.15rem;
  text-align: center;
}
</style>
