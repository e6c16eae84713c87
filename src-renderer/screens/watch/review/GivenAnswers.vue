<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import type { GivenAnswer } from '@shared/api/review'
import { playerWords, type Player } from '@shared/game/seats'
import { answerWords } from '@shared/words/review-hands'
import { t } from '../../../base/language'
import SeatMark from '../../../table/SeatMark.vue'
import { useReview } from './store'

defineProps<{ answers: readonly GivenAnswer[]; players: readonly Player[] }>()
const store = useReview()
</script>

<template>
  <ul v-if="answers.length > 0" class="row" :aria-label="t('Answers given', '已經回答的')">
    <li v-for="(answer, i) in answers" :key="i">
      <button
        type="button"
        class="button small"
        :title="t('Take this answer back', '收回這個回答')"
        data-testid="take-back"
        @click="store.answer(answer)"
      >
        <SeatMark class="mark" :colour="players[answer.seat].colour" aria-hidden="true" />
        <span class="visually-hidden">{{ t('Take back:', '收回：') }} {{ t(playerWords(players[answer.seat])) }}</span>
        {{ t(answerWords(answer, answer.face)) }}
        <Undo2 />
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  gap: 0.3rem;
}
.button {
  position: relative;
  border-color: var(--line);
  font-size: 0.82rem;
  font-weight: 500;
}
.mark {
  flex: none;
  width: 1em;
}
</style>
