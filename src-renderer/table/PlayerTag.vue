<script setup lang="ts">
import { playerWords, type Player } from '@shared/game/seats'
import { t } from '../base/language'
import SeatMark from './SeatMark.vue'

defineProps<{ player: Player }>()
</script>

<template>
  <span class="player">
    <SeatMark class="mark" :colour="player.colour" />
    <span class="ellipsis">{{ t(playerWords(player)) }}</span>
  </span>
</template>

<style scoped>
.player {
  display: inline-flex;
  gap: 0.3em;
  align-items: center;
  min-width: 0;
  max-width: 100%;
}
.mark {
  flex: none;
  width: 1em;
}
</style>
