<script setup lang="ts">
import { watch } from 'vue'
import { isPlant, type FoodCard } from '@shared/game/cards'
import type { ClauseId } from '@shared/game/clauses'
import type { Options } from '@shared/game/options'
import { clauseWords, RULEBOOK } from '@shared/words/rulebook'
import { SIDES, type Player } from '@shared/game/seats'
import type { Moment } from '@shared/game/timeline'
import { language, t } from '../../base/language'
import { useSettings } from '../../base/settings'
import { usePlayback } from '../../stage/playback'
import StepCaption from '../../stage/StepCaption.vue'
import TransportButtons from '../../stage/TransportButtons.vue'
import GameTable from '../../table/GameTable.vue'
import { useReferee } from './store'

const { moments } = defineProps<{ moments: readonly Moment[]; players: readonly Player[]; options: Options }>()
const emit = defineEmits<{ lit: [clauses: ClauseId[]] }>()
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
watch(moment, () => emit('lit', moment.value?.step.rules ?? []), { immediate: true })

async function change(card: FoodCard): Promise<void> {
  if (isPlant(card)) await referee.editor.point('plants')
  else {
    const side = SIDES.find((side) => moment.value?.frame.seats[card.owner][side]?.card.key === card.key)
    if (!side) return
    await referee.editor.point({ seat: card.owner, side })
  }
  referee.page = 'cards'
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
        @pick="(_, card) => change(card)"
      />
    </div>
    <StepCaption :step="moment.step" :players="players" />
    <div class="below">
      <TransportButtons :playback="playback" brief />
      <p tabindex="0" data-testid="lit-rule" :data-clause="moment.step.rules[0]">
        <span>
          <strong>{{ t(RULEBOOK[moment.step.rules[0]].title) }}{{ t(':', '：') }}</strong>
          {{ t(clauseWords(moment.step.rules[0], options)) }}
        </span>
      </p>
    </div>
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
.below {
  display: flex;
  gap: 0.5rem;
}
.below :deep(.icon-button) {
  min-width: 2.75rem;
  min-height: 2.75rem;
}
p {
  display: flex;
  flex: 1;
  height: 3rem;
  padding: 0 0.7rem;
  overflow-y: auto;
  border-radius: 0.6rem;
  background: var(--sun-wash);
  font-size: 0.88rem;
  line-height: 1.3;
}
span {
  margin: auto 0;
}
</style>
