<script setup lang="ts">
// "Did you hold this?", of one card. A second tap on an answer takes it back.
import { computed } from 'vue'
import type { Player } from '@shared/game/seats'
import { sameQuestion } from '@shared/record/held'
import type { HandQuestion } from '@shared/record/review'
import { questionWords } from '@shared/words/review-ideas'
import { t } from '../../../base/language'
import HandCard from './HandCard.vue'
import { useReview } from './store'

const { question, players } = defineProps<{ question: HandQuestion; players: readonly Player[] }>()
const store = useReview()

const asked = computed(() => ({ round: question.round, seat: question.seat, card: question.name }))
const given = computed(() => store.review?.answers.find((answer) => sameQuestion(asked.value, answer))?.held)
const words = computed(() => t(questionWords(question, players)))
</script>

<template>
  <div class="question inline" role="group" :aria-label="words" data-testid="hand-question">
    <HandCard :card="question.card" :colour="players[question.seat].colour" aria-hidden="true" />
    <div class="asking">
      <p>
        <slot>{{ words }}</slot>
      </p>
      <div class="inline">
        <button
          v-for="held in [true, false]"
          :key="String(held)"
          type="button"
          class="button small"
          :aria-pressed="given === held"
          :data-held="held"
          @click="store.answer(asked, given === held ? undefined : held)"
        >
          {{ held ? t('Yes', '有') : t('No', '沒有') }}
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.question {
  --card-width: 2.9rem;
  gap: 0.6rem;
  padding: 0.4rem 0.55rem;
  border-radius: 0.6rem;
  background: var(--sun-wash);
}
.asking {
  grid-template-columns: minmax(0, 1fr);
  display: grid;
  flex: 1;
  gap: 0.25rem;
  min-width: 0;
}
p {
  font-size: 0.85rem;
  line-height: 1.25;
  overflow-wrap: anywhere;
}
.asking .inline {
  gap: 0.35rem;
}
.button {
  flex: 1;
  max-width: 6rem;
  padding-inline: 0.3rem;
}
</style>
