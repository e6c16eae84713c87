<script setup lang="ts">
import { watch } from 'vue'
import type { FoodCard } from '@shared/game/cards'
import type { Options } from '@shared/game/options'
import { subjectOf } from '@shared/record/sheet'
import type { Player } from '@shared/game/seats'
import type { Moment } from '@shared/game/timeline'
import { language } from '../../base/language'
import { useSettings } from '../../base/settings'
import { usePlayback } from '../../stage/playback'
import StepCaption from '../../stage/StepCaption.vue'
import TransportButtons from '../../stage/TransportButtons.vue'
import GameTable from '../../table/GameTable.vue'
import { useReferee } from './store'

const { moments } = defineProps<{ moments: readonly Moment[]; players: readonly Player[]; options: Options }>()
const referee = useReferee()
const settings = useSettings()
const playback = usePlayback(() => moments, { speed: () => settings.speed })
const { moment } = playback

// After a change, the replay goes on from the last step that stayed the same.
watch(
  () => moments,
  (now, before = []) => {
    const changed = now.findIndex((moment, at) => JSON.stringify(moment) !== JSON.stringify(before[at]))
    if (changed >= 0) playback.playFrom(changed - 1, 'snap')
  },
  { immediate: true },
)

/** An animal has its own verdict, and a plant that of the animal that took it. */
function showVerdict({ key }: FoodCard): void {
  const taker = moments.find(({ step }) => step.gain && step.plants?.some((plant) => plant.key === key))?.step.actor
  const animal = referee.dispute?.verdict.cardVerdicts.find(({ card }) => card.key === key) ?? taker
  if (!animal) return
  referee.picked = subjectOf(animal)
  referee.page = 'answer'
}
</script>

<template>
  <div v-if="moment" class="replay stack">
    <div class="clearing">
      <GameTable
        :frame="moment.frame"
        :step="moment.step"
        :players="players"
        :language="language"
        :motion="playback.motion.value"
        :speed="playback.speed.value"
        @pick="(_, card) => showVerdict(card)"
      />
    </div>
    <StepCaption :step="moment.step" :players="players" :options="options" :playback="playback" />
    <TransportButtons class="transport" :playback="playback" brief />
  </div>
</template>

<style scoped>
.replay {
  gap: 0.4rem;
}
.clearing {
  flex: 1;
}
.clearing > * {
  position: absolute;
}
.transport {
  align-self: center;
}
.replay :deep(.icon-button) {
  min-width: 2.75rem;
  min-height: 2.75rem;
}
/* A zoomed window has no height for the sentence under the table. */
@container window (orientation: landscape) and (height < 32rem) {
  .replay {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr) 42%;
    align-self: start;
  }
  .clearing {
    grid-row: span 2;
    height: calc(100vh - 4.5rem);
  }
  .transport {
    align-self: start;
  }
}
</style>
