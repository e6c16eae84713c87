<script setup lang="ts">
import { computed } from 'vue'
import type { GameView } from '@shared/api/games'
import type { Hindsight } from '@shared/api/review'
import { cardList } from '@shared/words/narration/cast'
import { sameChoice, type Decision } from '@shared/record/review'
import { capitalised, choiceWords } from '@shared/words/review'
import { t } from '../../../base/language'
import PlayerTag from '../../../table/PlayerTag.vue'
import ReasonList from './ReasonList.vue'

const { hindsight, decision } = defineProps<{ hindsight: Hindsight; decision: Decision; view: GameView }>()
const played = computed(() => decision.options.findIndex(({ choice }) => sameChoice(choice, decision.played)))
</script>

<template>
  <section data-testid="hindsight">
    <table>
      <thead>
        <tr>
          <th scope="col">{{ t('Points this round', '這回合的得分') }}</th>
          <th scope="col">{{ t('What you could know', '當時能知道的') }}</th>
          <th scope="col">{{ t('What was really there', '實際上的牌') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(option, i) in decision.options" :key="i" :class="{ played: i === played }">
          <th scope="row">{{ t(capitalised(choiceWords(decision, option, view.players))) }}</th>
          <td>≈ {{ option.points.toFixed(1) }}</td>
          <td>{{ hindsight.outcomes[i].points }}</td>
        </tr>
      </tbody>
    </table>
    <h3>{{ t('Cards that you could not see', '當時看不到的牌') }}</h3>
    <p v-for="{ seat, cards } in hindsight.unseen" :key="seat" class="unseen">
      <strong><PlayerTag :player="view.players[seat]" /></strong> {{ t(cardList(cards)) }}
    </p>
    <ReasonList :reasons="hindsight.outcomes[played]?.reasons ?? []" :seat="decision.seat" :view="view" />
    <p class="fine-print">{{ t('Hindsight never changes a grade.', '事後才知道的事不影響評分。') }}</p>
  </section>
</template>

<style scoped>
section {
  font-size: 0.85rem;
}
section > * + * {
  margin-top: 0.3rem;
}
table {
  line-height: 1.25;
  overflow-wrap: normal;
}
th,
td {
  padding: 0.2rem 0.25rem;
  border-bottom: 1px solid var(--line);
  text-align: center;
}
th:first-child {
  width: 44%;
  text-align: start;
}
thead {
  font-size: 0.78rem;
}
tbody th {
  font-weight: inherit;
  word-break: keep-all;
}
.played {
  background: var(--sun-wash);
}
h3 {
  font-size: 0.9rem;
}
.unseen {
  display: flex;
  gap: 0.4rem;
  margin-top: 0.1rem;
}
.unseen strong {
  display: flex;
  max-width: 50%;
}
</style>
