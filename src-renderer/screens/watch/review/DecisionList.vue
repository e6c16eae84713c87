<script setup lang="ts">
import { computed } from 'vue'
import type { GameView } from '@shared/api/games'
import { roundWords } from '@shared/text/text'
import { capitalised, percent, playedWords } from '@shared/words/review'
import { playerWords } from '@shared/game/seats'
import { t } from '../../../base/language'
import SeatMark from '../../../table/SeatMark.vue'
import GradeChip from './GradeChip.vue'
import { useReview } from './store'

defineProps<{ view: GameView }>()
const store = useReview()

const rounds = computed(() =>
  [...new Set(store.decisions.map(({ round }) => round))].map((round) => ({
    round,
    decisions: store.decisions.filter((decision) => decision.round === round),
  })),
)
</script>

<template>
  <section v-for="{ round, decisions } in rounds" :key="round">
    <h2>{{ t(roundWords(round)) }}</h2>
    <button
      v-for="decision in decisions"
      :key="decision.node"
      type="button"
      :aria-current="decision.node === store.current?.decision?.node"
      data-testid="graded"
      class="inline"
      @click="store.show(decision)"
    >
      <SeatMark class="mark" :colour="view.players[decision.seat].colour" />
      <span class="visually-hidden">{{ t(playerWords(view.players[decision.seat])) }}</span>
      <span class="words">{{ t(capitalised(playedWords(decision, view.players))) }}</span>
      <span v-if="decision.loss >= 0.005" class="fine-print">−{{ percent(decision.loss) }}</span>
      <GradeChip :grade="decision.grade" />
    </button>
  </section>
</template>

<style scoped>
h2 {
  font-size: 0.9rem;
}
button {
  position: relative;
  gap: 0.35rem;
  width: 100%;
  padding: 0.2rem;
  border-radius: 0.4rem;
  font-size: 0.85rem;
  line-height: 1.25;
  text-align: start;
}
button:hover,
button[aria-current='true'] {
  background: var(--hover);
}
.mark {
  flex: none;
  width: 0.9rem;
}
.words {
  flex: 1;
}
</style>
