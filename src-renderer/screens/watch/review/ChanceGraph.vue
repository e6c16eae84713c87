<script setup lang="ts">
import { computed } from 'vue'
import { playerWords, type Player } from '@shared/game/seats'
import { SEAT_COLOURS } from '@shared/picture/art'
import type { Standing } from '@shared/record/review'
import { roundWords, say } from '@shared/text/text'
import { percent } from '@shared/words/review'
import { t } from '../../../base/language'
import PlayerTag from '../../../table/PlayerTag.vue'
import SeatMark from '../../../table/SeatMark.vue'

const { standings, players } = defineProps<{ standings: readonly Standing[]; players: readonly Player[] }>()
defineEmits<{ pick: [node: number] }>()

const LEVELS = [0, 0.25, 0.5, 0.75, 1]

const across = (i: number) => ((i + 0.5) / standings.length) * 100
const down = (chance: number) => (1 - chance) * 100
const lineOf = (seat: number) => standings.map(({ chances }, i) => `${across(i)},${down(chances[seat])}`).join(' ')

const columns = computed(() =>
  standings.map(({ round, node, chances }) => {
    const when = t(round === 0 ? say('Start', '開局') : roundWords(round))
    const figures = chances.map((chance, seat) => `${t(playerWords(players[seat]))} ${percent(chance)}`)
    return { round, node, chances, when, label: [when, ...figures].join(' · ') }
  }),
)
</script>

<template>
  <div data-testid="chance-graph">
    <div class="key row">
      <h2>{{ t('Chance of winning, after each round', '每回合結束時的勝率') }}</h2>
      <PlayerTag v-for="(player, seat) in players" :key="seat" :player="player" />
    </div>
    <div class="plot">
      <span v-for="level in LEVELS" :key="level" class="level" :style="{ top: `${down(level)}%` }" aria-hidden="true">
        <small>{{ percent(level) }}</small>
      </span>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polyline
          v-for="({ colour }, seat) in players"
          :key="seat"
          :points="lineOf(seat)"
          :stroke="SEAT_COLOURS[colour].main"
        />
      </svg>
      <button
        v-for="{ round, node, chances, when, label } in columns"
        :key="node"
        type="button"
        :title="label"
        :aria-label="label"
        @click="$emit('pick', node)"
      >
        <SeatMark
          v-for="(chance, seat) in chances"
          :key="seat"
          class="point"
          :colour="players[seat].colour"
          :style="{ top: `${down(chance)}%` }"
        />
        <small class="long">{{ when }}</small>
        <small class="short">{{ round }}</small>
      </button>
    </div>
  </div>
</template>

<style scoped>
.key {
  gap: 0.1rem 0.9rem;
  font-size: 0.88rem;
  font-weight: 700;
}
h2 {
  margin-right: auto;
  font-size: 1rem;
}
.key .player {
  max-width: 9rem;
}
.plot {
  position: relative;
  display: flex;
  height: clamp(9rem, 26vh, 20rem);
  margin: 0.9rem 0 1.6rem 2.4rem;
}
small {
  position: absolute;
  color: var(--soft-ink);
  font-size: 0.75rem;
  font-weight: 700;
  white-space: nowrap;
}
.level {
  position: absolute;
  inset-inline: 0;
  border-top: 1px solid var(--line);
}
.level small {
  right: calc(100% + 0.3rem);
  translate: 0 -50%;
}
svg {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
  fill: none;
}
polyline {
  stroke-width: 0.2rem;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}
button {
  position: relative;
  flex: 1;
  border-radius: 0.4rem;
  container-type: inline-size;
}
button:hover {
  background: var(--hover);
}
.point {
  position: absolute;
  left: 50%;
  width: 1.05rem;
  translate: -50% -50%;
}
button small {
  inset: calc(100% + 0.5rem) 0 auto;
}
.short {
  display: none;
}
@container (max-width: 3.8rem) {
  .long {
    display: none;
  }
  .short {
    display: block;
  }
}
</style>
