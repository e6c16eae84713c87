<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { SEAT_COLOURS } from '@shared/picture/art'
import type { Player } from '@shared/game/seats'
import { t } from '../base/language'
import SeatMark from '../table/SeatMark.vue'
import type { Playback } from './playback'
import { scoreCurves, type Curve, type Marker } from './timeline-marks'

/** `curves` are by seat, and take the place of the score lines. */
const {
  playback,
  players,
  curves,
  markers = [],
} = defineProps<{
  playback: Playback
  players: readonly Player[]
  curves?: readonly Curve[]
  markers?: readonly Marker[]
}>()
const track = useTemplateRef('track')

const count = computed(() => playback.last.value + 1)
const across = (at: number) => ((at + 0.5) / count.value) * 100
const down = (height: number) => 92 - height * 84

const lines = computed(() =>
  (curves ?? scoreCurves(playback.moments.value)).map((curve, seat) => {
    // The shapes tell the lines apart without colour. They are staggered, so that none hides another.
    const labelAt = count.value * (0.98 - seat * 0.035)
    const after = curve.find(({ at }) => at >= labelAt) ?? curve.at(-1)
    const before = curve.filter(({ at }) => at < labelAt).at(-1) ?? after
    const share = before && after && after.at > before.at ? (labelAt - before.at) / (after.at - before.at) : 0
    const height = before && after ? before.height + (after.height - before.height) * share : 0
    return {
      colour: players[seat].colour,
      points: curve.map(({ at, height }) => `${across(at)},${down(height)}`).join(' '),
      label: { left: `${across(Math.min(labelAt, after?.at ?? 0))}%`, top: `${down(height)}%` },
    }
  }),
)
const ticks = computed(() => playback.moments.value.map((_, at) => `M${across(at)} 96v4`).join(''))
const round = computed(() => playback.moment.value?.frame.round ?? 1)

function seek({ clientX }: PointerEvent): void {
  const box = track.value?.getBoundingClientRect()
  if (box) playback.goTo(Math.floor(((clientX - box.left) / box.width) * count.value), 'snap')
}

function grab(event: PointerEvent): void {
  if (event.button !== 0) return
  track.value?.setPointerCapture(event.pointerId)
  seek(event)
}
</script>

<template>
  <div class="timeline">
    <div
      ref="track"
      class="track"
      role="slider"
      tabindex="0"
      data-testid="timeline"
      :aria-label="t('Timeline', '時間軸')"
      aria-valuemin="0"
      :aria-valuemax="playback.last.value"
      :aria-valuenow="playback.index.value"
      :aria-valuetext="
        t(
          `Round ${round}, step ${playback.index.value + 1} of ${count}`,
          `第 ${round} 回合，第 ${playback.index.value + 1} 步，共 ${count} 步`,
        )
      "
      @pointerdown="grab"
      @pointermove="track?.hasPointerCapture($event.pointerId) && seek($event)"
    >
      <div class="rounds">
        <span
          v-for="span in playback.rounds.value"
          :key="span.first"
          :class="{ now: span.round === round }"
          :style="{ width: `${((span.last - span.first + 1) / count) * 100}%` }"
        >
          <span class="long">{{ t(`R${span.round}`, `第${span.round}回合`) }}</span>
          <span class="short">{{ span.round }}</span>
        </span>
      </div>
      <div class="graph">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="ticks" :d="ticks" />
          <polyline
            v-for="line in lines"
            :key="line.colour"
            :points="line.points"
            :stroke="SEAT_COLOURS[line.colour].main"
          />
        </svg>
        <SeatMark v-for="line in lines" :key="line.colour" class="shape" :colour="line.colour" :style="line.label" />
      </div>
      <div class="cursor" :style="{ left: `${across(playback.index.value)}%` }" />
    </div>
    <div class="markers">
      <button
        v-for="(marker, i) in markers"
        :key="i"
        type="button"
        tabindex="-1"
        :class="['sign', marker.tone]"
        :style="{ left: `${across(marker.at)}%` }"
        :title="marker.label"
        :aria-label="marker.label"
        data-testid="marker"
        @click="playback.goTo(marker.at)"
      >
        {{ marker.sign }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.timeline {
  position: relative;
  flex: 1;
  min-width: 13rem;
  height: 5rem;
  user-select: none;
}
.track {
  position: relative;
  height: 100%;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 0.6rem;
  background: var(--card);
  cursor: ew-resize;
  touch-action: none;
}
.rounds {
  display: flex;
  height: 100%;
}
.rounds > span {
  container-type: inline-size;
  overflow: hidden;
  color: var(--soft-ink);
  font-size: 0.75rem;
  font-weight: 700;
  text-indent: 0.3rem;
  white-space: nowrap;
}
.short {
  display: none;
}
/* A short round gets its number alone, or nothing. */
@container (max-width: 3.2rem) {
  .long {
    display: none;
  }
}
@container (min-width: 0.9rem) and (max-width: 3.2rem) {
  .short {
    display: inline;
  }
}
.rounds > span + span {
  box-shadow: inset 1px 0 var(--line);
}
.rounds .now {
  background: var(--sun-wash);
  color: var(--ink);
}
.graph {
  position: absolute;
  inset: 0.8rem 0 0;
}
.graph > svg:first-child {
  display: block;
  width: 100%;
  height: 100%;
  fill: none;
}
polyline,
.ticks {
  stroke-width: 0.14rem;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}
.ticks {
  stroke: var(--edge);
  stroke-width: 1px;
}
.shape {
  position: absolute;
  width: 0.85rem;
  translate: -50% -50%;
}
.cursor {
  position: absolute;
  inset-block: 0;
  width: 0.16rem;
  background: var(--ink);
  translate: -50%;
}
.cursor::after {
  position: absolute;
  bottom: -0.45rem;
  left: 50%;
  width: 0.9rem;
  height: 0.9rem;
  border-radius: 50%;
  background: inherit;
  content: '';
  translate: -50%;
}
.markers button {
  position: absolute;
  bottom: -0.4rem;
  min-width: 1.15rem;
  padding: 0 0.15rem;
  border: 1px solid var(--card);
  border-radius: 0.6rem;
  background: var(--sun);
  color: var(--on-sun);
  font-size: 0.72rem;
  font-weight: 900;
  line-height: 1.05rem;
  translate: -50%;
}
.markers .good {
  background: var(--leaf);
  color: var(--on-leaf);
}
.markers .bad {
  background: var(--danger);
  color: var(--card);
}
/* A marker at either end hangs over the edge. */
@container window (orientation: portrait) or (width < 60rem) or (height < 32rem) {
  .timeline {
    margin-inline: 0.5rem;
  }
}
/* Too small for a finger, which gets the track beneath. */
@container window (orientation: portrait) and (width < 38rem) {
  .markers {
    pointer-events: none;
  }
}
</style>
