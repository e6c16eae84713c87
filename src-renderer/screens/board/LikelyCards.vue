<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Player } from '@shared/game/seats'
import type { LikelyCards } from '@shared/record/analysis'
import { likelyWords } from '@shared/words/analysis'
import { cardWords, SPECIES_WORDS } from '@shared/words/names'
import { percent } from '@shared/words/review'
import { t } from '../../base/language'
import SeatMark from '../../table/SeatMark.vue'
import HandCard from '../watch/review/HandCard.vue'

// What one unseen card is likely to be: the kinds of animal at a glance, and every card when it is opened.
const { place } = defineProps<{ place: LikelyCards; players: readonly Player[] }>()
const LIKELIEST = 3

const kinds = computed(() =>
  [...new Set(place.cards.map(({ card }) => card.species))]
    .map((species) => ({
      species,
      chance: place.cards.reduce((all, { card, chance }) => all + (card.species === species ? chance : 0), 0),
    }))
    .sort((a, b) => b.chance - a.chance)
    .slice(0, LIKELIEST),
)
const isOpen = ref(false)
</script>

<template>
  <details data-testid="likely" @toggle="isOpen = ($event.target as HTMLDetailsElement).open">
    <summary>
      <SeatMark class="mark" :colour="players[place.seat].colour" />
      <strong>{{ t(likelyWords(place, players)) }}</strong>
      <span class="kinds">{{
        kinds.map(({ species, chance }) => `${t(SPECIES_WORDS[species])} ${percent(chance)}`).join(' · ')
      }}</span>
    </summary>
    <ul v-if="isOpen">
      <li v-for="{ name, card, chance } in place.cards" :key="name" class="fine-print" :title="t(cardWords(card))">
        <HandCard :card="card" :colour="players[place.seat].colour" />
        {{ chance < 0.005 ? '<1%' : percent(chance) }}
      </li>
    </ul>
  </details>
</template>

<style scoped>
details {
  padding: 0.2rem 0.5rem;
  border-radius: 0.5rem;
  background: var(--well);
  font-size: 0.85rem;
}
summary {
  cursor: pointer;
}
.mark {
  width: 0.8rem;
  vertical-align: -0.1em;
}
.kinds {
  display: block;
}
ul {
  --card-width: 100%;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(2.3rem, 1fr));
  gap: 0.3rem;
  margin-top: 0.3rem;
  text-align: center;
}
li {
  display: grid;
  color: var(--ink);
}
</style>
