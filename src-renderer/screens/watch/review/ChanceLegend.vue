<script setup lang="ts">
import { computed } from 'vue'
import type { GameView } from '@shared/api/games'
import type { Standing } from '@shared/record/review'
import { percent } from '@shared/words/review'
import { playerWords } from '@shared/game/seats'
import { t } from '../../../base/language'
import SeatMark from '../../../table/SeatMark.vue'
import { useWatch } from '../store'
import { endsOfNodes } from './timeline'

// The timeline's graph in figures, as of the latest round's end.
const { standings } = defineProps<{ view: GameView; standings: readonly Standing[] }>()
const game = useWatch()

const ends = computed(() => endsOfNodes(game.moments))
const standing = computed(
  () =>
    standings.filter(({ node }) => (ends.value.get(node) ?? Infinity) <= game.playback.index.value).at(-1) ??
    standings[0],
)
</script>

<template>
  <p data-testid="chances">
    <strong>{{ t('To win', '勝率') }}</strong>
    <span v-for="(chance, seat) in standing.chances" :key="seat" :title="t(playerWords(view.players[seat]))">
      <SeatMark class="mark" :colour="view.players[seat].colour" />
      <span class="visually-hidden">{{ t(playerWords(view.players[seat])) }}</span>
      {{ percent(chance) }}
    </span>
  </p>
</template>

<style scoped>
p {
  display: flex;
  justify-content: space-between;
  padding: 0.2rem 0.8rem;
  border-top: 1px solid var(--line);
  font-size: 0.8rem;
  white-space: nowrap;
}
p > span {
  display: flex;
  gap: 0.2rem;
  align-items: center;
}
.mark {
  width: 0.8rem;
}
</style>
