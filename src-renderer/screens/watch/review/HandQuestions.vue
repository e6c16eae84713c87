<script setup lang="ts">
// All that the players can tell a review of the hands that nobody wrote down.
import { computed, ref } from 'vue'
import type { GameView } from '@shared/api/games'
import { roundWords } from '@shared/text/text'
import { ASKING } from '@shared/words/review-hands'
import { t } from '../../../base/language'
import PlayerTag from '../../../table/PlayerTag.vue'
import CardsLeftDialog from './CardsLeftDialog.vue'
import GivenAnswers from './GivenAnswers.vue'
import HandQuestion from './HandQuestion.vue'
import { useReview } from './store'

const { view } = defineProps<{ view: GameView }>()
const store = useReview()
const naming = ref<number>()

const review = computed(() => (store.review?.complete && !store.review.outdated ? store.review : undefined))
/** After a whole game the record itself tells the cards left: they are those never played. */
const seatsWithCardsLeft = computed(() =>
  [...view.players.keys()].filter(
    (seat) => review.value?.decisions.filter((it) => it.seat === seat && it.kind === 'play').at(-1)?.hand,
  ),
)
</script>

<template>
  <section
    v-if="review && review.questions.length + review.answers.length + seatsWithCardsLeft.length > 0"
    class="questions panel stack"
    :aria-busy="store.regrading"
    data-testid="hand-questions"
  >
    <header class="row">
      <h2>{{ t(ASKING) }}</h2>
      <p class="fine-print" role="status">
        {{
          store.regrading
            ? t('Grading again…', '重新評分中…')
            : review.questions.length > 0
              ? t(
                  'The hands are guessed from the plays. These answers would change the review most. Skip any that you forget.',
                  '手牌是從出過的牌推測的。這幾題最會影響評分，不記得的可以跳過。',
                )
              : t('No one card would change a grade now.', '目前沒有哪一張牌會改變評分。')
        }}
      </p>
    </header>
    <div v-if="review.questions.length > 0" class="tiles">
      <HandQuestion
        v-for="question in review.questions"
        :key="`${question.seat} ${question.round} ${question.name}`"
        :question="question"
        :players="view.players"
      >
        <span class="whose inline">
          <strong><PlayerTag :player="view.players[question.seat]" /></strong>
          <span>{{ t(roundWords(question.round)) }}</span>
        </span>
      </HandQuestion>
    </div>
    <div class="given row">
      <div v-if="seatsWithCardsLeft.length > 0" class="row" role="group" aria-labelledby="cards-left">
        <span id="cards-left" class="fine-print">{{
          t('Give the cards left at the end:', '填入最後剩下的手牌：')
        }}</span>
        <button
          v-for="seat in seatsWithCardsLeft"
          :key="seat"
          type="button"
          class="button small seat"
          data-testid="cards-left"
          @click="naming = seat"
        >
          <PlayerTag :player="view.players[seat]" />
        </button>
      </div>
      <GivenAnswers :answers="review.answers" :players="view.players" />
    </div>
    <CardsLeftDialog v-if="naming !== undefined" :view="view" :seat="naming" @close="naming = undefined" />
  </section>
</template>

<style scoped>
.questions {
  gap: 0.5rem;
  padding: 0.6rem 0.8rem 0.7rem;
}
header {
  gap: 0 0.7rem;
  align-items: baseline;
}
h2 {
  font-size: 1.05rem;
}
.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(13rem, 100%), 1fr));
  gap: 0.5rem;
}
.whose {
  justify-content: space-between;
  white-space: nowrap;
}
.whose strong {
  display: flex;
  min-width: 0;
}
.given {
  column-gap: 1.5rem;
}
.given:empty {
  display: none;
}
.seat {
  max-width: 12rem;
}
</style>
