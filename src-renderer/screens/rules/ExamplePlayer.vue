<script setup lang="ts">
// A clause's example, playing on a table. It fills the height that its parent gives it.
import { watch } from 'vue'
import type { ClauseId } from '@shared/game/clauses'
import { RULEBOOK } from '@shared/words/rulebook'
import { call, useReply } from '../../base/api'
import { language, t } from '../../base/language'
import { useSettings } from '../../base/settings'
import { useCardStory } from '../../stage/card-story'
import CardStory from '../../stage/CardStory.vue'
import { usePlayback } from '../../stage/playback'
import StepCaption from '../../stage/StepCaption.vue'
import TransportButtons from '../../stage/TransportButtons.vue'
import GameTable from '../../table/GameTable.vue'

const OPENING_MS = 700

const { clause } = defineProps<{
  clause: ClauseId
  /** Gives it controls for fingers, as it always has in the kiosk. */
  touch?: boolean
}>()
const settings = useSettings()
const example = useReply(
  () => clause,
  (clause, signal) => call('rules.example', { clause }, signal),
)
const playback = usePlayback(() => example.value?.moments ?? [], { speed: () => settings.speed, openingMs: OPENING_MS })
const { moment, index } = playback
const story = useCardStory(playback)
watch(example, () => playback.rewind({ play: true }))

const dotLabel = (at: number): string =>
  at === example.value?.point
    ? t(`Step ${at + 1}: ${t(RULEBOOK[clause].title)}`, `第 ${at + 1} 步：${t(RULEBOOK[clause].title)}`)
    : t(`Step ${at + 1}`, `第 ${at + 1} 步`)
</script>

<template>
  <div :class="['example-player', { touch }]" data-testid="example" :data-clause="example?.clause">
    <template v-if="example?.moments.length">
      <div class="clearing">
        <GameTable
          :frame="moment?.frame ?? example.opening"
          :step="moment?.step"
          :players="example.players"
          :language="language"
          :motion="playback.motion.value"
          :speed="playback.speed.value"
          :badges="story.badges.value"
          @pick="(_, card) => story.tell(card)"
        />
      </div>
      <StepCaption
        :class="{ point: index === example.point }"
        :step="example.moments[index].step"
        :players="example.players"
        :options="example.options"
        :playback="playback"
      />
      <CardStory class="story" :story="story" :players="example.players" :options="example.options" />
      <div class="row">
        <TransportButtons :playback="playback" brief />
        <div class="dots" role="group" :aria-label="t('Steps', '步驟')">
          <button
            v-for="(_, at) in example.moments"
            :key="at"
            type="button"
            :aria-label="dotLabel(at)"
            :title="dotLabel(at)"
            :aria-current="at === index ? 'step' : undefined"
            :data-point="at === example.point || undefined"
            @click="playback.goTo(at)"
          >
            {{ at === example.point ? '★' : at + 1 }}
          </button>
        </div>
        <p v-if="example.notice" class="fine-print">{{ t(example.notice) }}</p>
      </div>
    </template>
  </div>
</template>

<style scoped>
.example-player {
  display: flex;
  flex-direction: column;
  gap: 0.4rem;
  height: 100%;
  min-height: 22rem;
}
.clearing {
  flex: 1;
  min-height: 13rem;
}
.clearing > * {
  position: absolute;
}
.point {
  border-color: var(--caution);
  box-shadow: 0 0 0 1px var(--caution);
}
.dots {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem;
}
.dots button {
  width: 1.6rem;
  height: 1.6rem;
  border-radius: 50%;
  background: var(--well);
  font-size: 0.8rem;
  font-weight: 700;
}
:is(.touch, :root.kiosk) .row :deep(button) {
  min-width: 2.75rem;
  min-height: 2.75rem;
  font-size: 1.05rem;
}
.dots [data-point] {
  background: var(--sun);
  color: var(--on-sun);
}
.dots [aria-current] {
  background: var(--leaf);
  color: var(--on-leaf);
}
.fine-print {
  flex: 1 1 10rem;
  font-size: 0.72rem;
  line-height: 1.25;
  text-align: end;
}
/* Examples stand on the right of their screens. */
@container window (orientation: landscape) {
  .example-player .story {
    right: auto;
    left: 0.6rem;
    width: min(17.5rem, 42vw);
  }
}
@container window (orientation: portrait) {
  .clearing {
    flex: none;
    height: max(25rem, 55vh);
    margin-inline: -0.6rem;
    border-radius: 0;
  }
}
/* A zoomed window has no height for the sentence under the table. */
@container window (orientation: landscape) and (height < 32rem) {
  .example-player {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr) 42%;
    align-items: start;
    height: auto;
    min-height: 0;
  }
  .clearing {
    grid-row: span 2;
    height: calc(100vh - 4rem);
  }
}
</style>
