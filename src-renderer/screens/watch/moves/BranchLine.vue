<script setup lang="ts">
import { CornerDownRight } from '@lucide/vue'
import { playerWords, type Player } from '@shared/game/seats'
import { t } from '../../../base/language'
import SeatMark from '../../../table/SeatMark.vue'
import { useWhatIf } from '../branches/store'
import { useWatch } from '../store'
import type { BranchRow } from './move-rows'

const { row } = defineProps<{ row: BranchRow; players: readonly Player[]; known: boolean }>()
const game = useWatch()
const whatIf = useWhatIf()

function visit(): Promise<void> {
  game.tab = 'branches'
  return whatIf.show(row.branch.node)
}
</script>

<template>
  <button type="button" tabindex="-1" :aria-expanded="row.taken" data-testid="branch" @click="visit">
    <CornerDownRight />
    <strong>{{ t('What if', '如果') }}</strong>
    <template v-if="row.branch.seat !== undefined">
      <SeatMark :colour="players[row.branch.seat].colour" />
      <span class="visually-hidden">{{ t(playerWords(players[row.branch.seat])) }}</span>
    </template>
    <span class="ellipsis">{{ row.branch.name ?? (known ? t(row.branch.words) : '…') }}</span>
  </button>
</template>

<style scoped>
button {
  display: flex;
  gap: 0.3rem;
  align-items: center;
  width: 100%;
  min-height: var(--row-height);
  padding: 0 0.4rem 0 0.3rem;
  white-space: nowrap;
}
button:hover {
  background: var(--hover);
}
svg,
strong {
  color: var(--caution);
}
[aria-expanded='true'] {
  font-weight: 800;
}
</style>
