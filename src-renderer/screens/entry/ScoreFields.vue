<script setup lang="ts">
import { MAX_SCORE } from '@shared/api/entry'
import type { Player } from '@shared/game/seats'
import { hasPenalties, type CardSet } from '@shared/game/card-set'
import PlayerTag from '../../table/PlayerTag.vue'

// Scores are known for every seat or for none. An empty box holds ''.
defineProps<{ players: readonly Player[]; cards: CardSet; required?: boolean }>()
const scores = defineModel<(number | '')[]>({ required: true })
</script>

<template>
  <div class="row">
    <label v-for="(player, seat) in players" :key="seat">
      <PlayerTag :player="player" />
      <input
        v-model.number="scores[seat]"
        type="number"
        :min="hasPenalties(cards) ? -MAX_SCORE : 0"
        :max="MAX_SCORE"
        :required="required || scores.some((score) => score !== '')"
        data-testid="score"
      />
    </label>
  </div>
</template>

<style scoped>
label {
  display: flex;
  flex-direction: column;
  width: 5.3rem;
  font-weight: 700;
}
</style>
