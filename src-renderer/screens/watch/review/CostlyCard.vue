<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed } from 'vue'
import type { Player } from '@shared/game/seats'
import type { Decision } from '@shared/record/review'
import { roundWords } from '@shared/text/text'
import { faultParts, percent } from '@shared/words/review'
import { handWords, ideaWords } from '@shared/words/review-ideas'
import { t } from '../../../base/language'
import ChoiceCards from './ChoiceCards.vue'
import GradeChip from './GradeChip.vue'

const { decision, players } = defineProps<{ decision: Decision; players: readonly Player[] }>()

/** An old review has no idea to open with. */
const opening = computed(() => ideaWords(decision, players) ?? faultParts(decision, players)[0])
const guess = computed(() => handWords(decision))
</script>

<template>
  <button type="button" class="costly" data-testid="costly">
    <span class="idea" data-testid="idea">{{ t(opening) }}</span>
    <span class="choices">
      <span class="side">
        <span class="fine-print">{{ t('Played', '實際走法') }}</span>
        <ChoiceCards
          :decision="decision"
          :option="{ choice: decision.played, cards: decision.cards }"
          :players="players"
        />
      </span>
      <template v-if="decision.options.length > 0">
        <ArrowRight />
        <span class="side">
          <span class="fine-print better">
            {{ decision.hand ? t('Likely better', '推測較好') : t('Better', '更好的選擇') }}
          </span>
          <ChoiceCards :decision="decision" :option="decision.options[0]" :players="players" />
        </span>
      </template>
    </span>
    <span v-if="guess" class="guess fine-print">{{ t(guess) }}</span>
    <span class="cost fine-print">
      <GradeChip :grade="decision.grade" />
      <strong>{{ t(roundWords(decision.round)) }}</strong>
      {{ t(`−${percent(decision.loss)} to win`, `勝率 −${percent(decision.loss)}`) }}
    </span>
  </button>
</template>

<style scoped>
.costly {
  --card-width: 3.6rem;

  display: flex;
  flex-direction: column;
  gap: 0.35rem;
  align-items: stretch;
  min-width: 0;
  padding: 0.5rem;
  border: 1px solid var(--line);
  border-radius: 0.6rem;
  background: var(--paper);
  line-height: 1.3;
  text-align: start;
}
.costly:hover {
  border-color: var(--edge);
  background-image: linear-gradient(var(--hover), var(--hover));
}
.idea {
  font-size: 0.92rem;
  font-weight: 700;
  overflow-wrap: anywhere;
}
.choices {
  display: flex;
  gap: 0.1rem;
  align-items: center;
  justify-content: space-evenly;
}
.side {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.3rem;
  min-width: 0;
  text-align: center;
}
.side > :last-child {
  justify-content: center;
}
.better {
  color: var(--leaf-ink);
  font-weight: 800;
}
.cost {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1rem 0.4rem;
  align-items: center;
  margin-top: auto;
  font-size: 0.78rem;
}
</style>
