<script setup lang="ts">
import { playerWords, type Player } from '@shared/game/seats'
import { t } from '../../base/language'
import PlayerTag from '../../table/PlayerTag.vue'
import SegmentedChoice from '../../base/ui/SegmentedChoice.vue'

defineProps<{ label: string; players: readonly Player[] }>()
const seat = defineModel<number>({ required: true })
</script>

<template>
  <div class="row seat-choice">
    <strong>{{ label }}</strong>
    <SegmentedChoice
      v-model="seat"
      :label="label"
      :choices="players.map((player, value) => ({ value, label: t(playerWords(player)) }))"
    >
      <template #default="{ choice }"><PlayerTag :player="players[choice.value]" /></template>
    </SegmentedChoice>
  </div>
</template>

<style scoped>
.seat-choice :deep(button) {
  max-width: 9rem;
  min-height: 2.75rem;
}
</style>
