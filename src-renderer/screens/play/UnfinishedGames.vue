<script setup lang="ts">
import { X } from '@lucide/vue'
import type { UnfinishedGame } from '@shared/api/practice-view'
import { t } from '../../base/language'
import { practiceLink } from '../../base/links'
import IconButton from '../../base/ui/IconButton.vue'
import ContestantTag from './ContestantTag.vue'

defineProps<{ games: UnfinishedGame[] }>()
const emit = defineEmits<{ shelve: [id: string] }>()
</script>

<template>
  <section class="panel">
    <h2>{{ t('Unfinished games', '還沒玩完的牌局') }}</h2>
    <div
      v-for="({ id, date, round, players, points }, i) in games"
      :key="id"
      class="game inline"
      data-testid="unfinished"
    >
      <div class="facts">
        <p class="fine-print">{{ t(`Round ${round}`, `第 ${round} 回合`) }} · {{ date }}</p>
        <p v-for="(player, seat) in players" :key="seat">
          <ContestantTag :player="player" /> <strong>{{ points[seat] }}</strong>
        </p>
      </div>
      <RouterLink :class="['button', { primary: i === 0 }]" :to="practiceLink(id)">
        {{ t('Continue', '繼續玩') }}
      </RouterLink>
      <IconButton
        :icon="X"
        :label="t('Take off this list. The game stays in Games.', '從清單移除，牌局仍會留在「牌局」裡。')"
        @click="emit('shelve', id)"
      />
    </div>
  </section>
</template>

<style scoped>
h2 {
  padding: 0.8rem 1rem 0.4rem;
}
.game {
  gap: 0.2rem;
  padding: 0.4rem 0.3rem 0.5rem 1rem;
}
.game + .game {
  border-top: 1px solid var(--line);
}
.facts {
  flex: 1;
  min-width: 0;
}
p {
  display: flex;
  gap: 0.4rem;
}
.button {
  flex: none;
}
</style>
