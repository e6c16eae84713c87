<script setup lang="ts">
// A good answer takes each seat's spent cards into account, and the table does not show them.
import { SPECIES, type AnimalFace } from '@shared/game/cards'
import type { Player } from '@shared/game/seats'
import { SPECIES_WORDS } from '@shared/words/names'
import { t } from '../base/language'
import PlayerTag from '../table/PlayerTag.vue'

defineProps<{ count: { of: 'spent' | 'unseen'; seats: AnimalFace[][] }; players: readonly Player[] }>()

const bySpecies = (cards: readonly AnimalFace[]): string[] =>
  SPECIES.flatMap((species) => {
    const strengths = cards.filter((card) => card.species === species).map(({ strength }) => strength)
    return strengths.length > 0 ? `${t(SPECIES_WORDS[species])} ${strengths.join(' ')}`.trim() : []
  })
</script>

<template>
  <section v-if="count.seats.some((cards) => cards.length > 0)" data-testid="card-count">
    <h2>
      {{
        count.of === 'spent'
          ? t('Played in earlier rounds', '之前的回合出過的牌')
          : t('Cards not yet seen on the table', '還沒亮出來過的牌')
      }}
    </h2>
    <p v-for="(cards, seat) in count.seats" :key="seat" class="fine-print">
      <strong><PlayerTag :player="players[seat]" /></strong>
      <span v-for="(words, at) in bySpecies(cards)" :key="at">{{ words }}</span>
    </p>
  </section>
</template>

<style scoped>
h2 {
  font-size: 0.9rem;
}
p {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.6rem;
  padding: 0.2rem 0;
  border-top: 1px solid var(--line);
  line-height: 1.35;
}
strong {
  color: var(--ink);
}
</style>
