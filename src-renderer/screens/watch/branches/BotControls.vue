<script setup lang="ts">
import { BOT_NAMES, BOT_WORDS } from '@shared/game/bots'
import { t } from '../../../base/language'
import { useWhatIf } from './store'

const whatIf = useWhatIf()
</script>

<template>
  <fieldset :disabled="whatIf.busy">
    <div class="row">
      <select v-model="whatIf.bot" :aria-label="t('Bot', '電腦玩家')">
        <option v-for="name in BOT_NAMES" :key="name" :value="name">{{ t(BOT_WORDS[name].name) }}</option>
      </select>
      <label class="row"
        ><input v-model="whatIf.botsReply" type="checkbox" />{{ t('plays the others', '代打其他人') }}</label
      >
    </div>
    <div class="row">
      <button type="button" class="button small" data-testid="bots-round" @click="whatIf.letBotsPlay('round')">
        {{ t('Bots finish the round', '電腦走完這回合') }}
      </button>
      <button type="button" class="button small" data-testid="bots-game" @click="whatIf.letBotsPlay('game')">
        {{ t('…the game', '走完整場') }}
      </button>
    </div>
  </fieldset>
</template>

<style scoped>
fieldset {
  display: grid;
  gap: 0.4rem;
  margin: 0;
  padding: 0.5rem;
  border: 0;
  border-radius: 0.6rem;
  background: var(--leaf-wash);
  font-size: 0.88rem;
}
.row {
  gap: 0.35rem;
}
select {
  flex: 1;
  min-height: 1.8rem;
  padding-block: 0;
}
.button {
  flex: 1 1 auto;
}
</style>
