<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import { playerWords, type Player } from '@shared/game/seats'
import { t } from '../../base/language'
import PlayerTag from '../../table/PlayerTag.vue'
import GoOnButton from './GoOnButton.vue'

const { player } = defineProps<{ player: Player }>()
const emit = defineEmits<{ uncover: [] }>()
const who = computed(() => t(playerWords(player)))
</script>

<template>
  <div class="cover" data-testid="cover">
    <div class="panel stack" role="alert">
      <EyeOff class="eye" />
      <h2><PlayerTag :player="player" /></h2>
      <p>{{ t(`Pass the device to ${who}. Everybody else, look away!`, `請把畫面交給${who}，其他人不要偷看喔！`) }}</p>
      <GoOnButton class="big" data-testid="uncover" @press="emit('uncover')">
        {{ t('Show my cards', '看我的手牌') }}
      </GoOnButton>
    </div>
  </div>
</template>

<style scoped>
.cover {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
  overflow: auto;
  background: color-mix(in srgb, var(--canopy) 70%, transparent);
}
.panel {
  align-items: center;
  max-width: min(26rem, 92%);
  padding: 1.2rem 1.8rem;
  text-align: center;
  overflow-wrap: anywhere;
}
.eye {
  font-size: 1.8rem;
}
h2 {
  max-width: 100%;
  font-size: 1.6rem;
}
</style>
