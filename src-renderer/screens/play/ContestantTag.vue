<script setup lang="ts">
import { BOT_WORDS } from '@shared/game/bots'
import type { Contestant } from '@shared/api/practice-view'
import { t } from '../../base/language'
import PlayerTag from '../../table/PlayerTag.vue'

defineProps<{ player: Contestant; you?: boolean }>()
</script>

<template>
  <span class="contestant">
    <PlayerTag :player="player" />
    <span v-if="player.bot" class="fine-print">{{ t(BOT_WORDS[player.bot].name) }}</span>
    <span v-else-if="you" class="fine-print">{{ t('you', '你') }}</span>
  </span>
</template>

<style scoped>
.contestant {
  display: inline-flex;
  gap: 0.3em;
  align-items: center;
  min-width: 0;
  max-width: 100%;
  vertical-align: middle;
}
.fine-print {
  font-weight: 500;
  white-space: nowrap;
}
</style>
