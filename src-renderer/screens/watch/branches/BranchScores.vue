<script setup lang="ts">
import { Crown } from '@lucide/vue'
import { computed } from 'vue'
import type { GameView } from '@shared/api/games'
import type { Frame } from '@shared/game/frame'
import type { Branch } from '@shared/record/outline'
import type { Moment } from '@shared/game/timeline'
import { signed } from '@shared/text/numbers'
import { t } from '../../../base/language'
import PlayerTag from '../../../table/PlayerTag.vue'
import { useWatch } from '../store'

const { view, branch } = defineProps<{ view: GameView; branch: Branch }>()
const game = useWatch()

const afterRound = (line: readonly Moment[], round: number) =>
  line.find(({ step, frame }) => step.kind === 'cleanup' && frame.round === round)?.frame
const atEnd = (line: readonly Moment[]) => line.find(({ frame }) => frame.winners)?.frame

/** The round where the lines part, and the furthest point that both have reached. */
const stages = computed(() => {
  const lines = [game.real?.timeline.moments ?? [], view.timeline.moments]
  const rounds = [...new Set(view.timeline.moments.map(({ frame }) => frame.round))].filter(
    (round) => round >= branch.round,
  )
  const all = [
    ...rounds.map((round) => ({
      title: t(`Round ${round}`, `第 ${round} 回合後`),
      frames: lines.map((line) => afterRound(line, round)),
    })),
    { title: t('The end', '最後結果'), frames: lines.map(atEnd) },
  ].filter((stage): stage is { title: string; frames: Frame[] } => stage.frames.every(Boolean))
  return all.filter((_, i) => i === 0 || i === all.length - 1)
})

function changeFor([before, after]: Frame[], seat: number): string {
  const change = after.seats[seat].points - before.seats[seat].points
  return change === 0 ? '' : signed(change)
}
</script>

<template>
  <table v-if="stages.length > 0" data-testid="comparison">
    <thead>
      <tr>
        <td rowspan="2" />
        <th v-for="{ title } in stages" :key="title" colspan="2" scope="colgroup">{{ title }}</th>
      </tr>
      <tr class="fine-print">
        <template v-for="{ title } in stages" :key="title">
          <th scope="col">{{ t('real', '實際') }}</th>
          <th scope="col">{{ t('what if', '如果') }}</th>
        </template>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(player, seat) in view.players" :key="seat">
        <th scope="row"><PlayerTag :player="player" /></th>
        <template v-for="{ title, frames } in stages" :key="title">
          <td v-for="(frame, side) in frames" :key="side" :class="{ branch: side === 1 }">
            <Crown v-if="frame.winners?.includes(seat)" role="img" :aria-label="t('Winner', '贏家')" />
            <span data-points>{{ frame.seats[seat].points }}</span>
            <small v-if="side === 1">{{ changeFor(frames, seat) }}</small>
          </td>
        </template>
      </tr>
    </tbody>
  </table>
  <p v-else class="fine-print">
    {{ t('Finish the round to compare it with the real one.', '把這回合走完，就能和實際的結果比較。') }}
  </p>
</template>

<style scoped>
table {
  font-size: 0.88rem;
  text-align: center;
  white-space: nowrap;
}
tbody tr {
  border-top: 1px solid var(--line);
}
tbody th {
  max-width: 5rem;
  text-align: left;
}
.branch {
  background: var(--sun-wash);
  font-weight: 700;
}
small {
  margin-left: 0.2em;
  color: var(--soft-ink);
}
svg {
  margin-right: 0.15em;
  fill: var(--sun);
  font-size: 0.75em;
}
</style>
