<script setup lang="ts">
import { computed, watch } from 'vue'
import type { GameView } from '@shared/api/games'
import type { Asked } from '@shared/api/study'
import type { Card } from '@shared/game/cards'
import { language } from '../../base/language'
import { watchLink } from '../../base/links'
import { useWhatIf } from './branches/store'
import { useNotes } from './notes/store'
import { timelineCurves, timelineMarkers } from './layers'
import { useWatch } from './store'
import WhatIfButton from './branches/WhatIfButton.vue'
import WhatIfPrompt from './branches/WhatIfPrompt.vue'
import BoardButton from '../../stage/BoardButton.vue'
import { useCardStory } from '../../stage/card-story'
import CardStory from '../../stage/CardStory.vue'
import SpeedChoice from '../../stage/SpeedChoice.vue'
import StageLayout from '../../stage/StageLayout.vue'
import StepCaption from '../../stage/StepCaption.vue'
import TimelineBar from '../../stage/TimelineBar.vue'
import TransportButtons from '../../stage/TransportButtons.vue'
import GameTable from '../../table/GameTable.vue'
import GameSide from './GameSide.vue'

defineProps<{ view: GameView }>()
const game = useWatch()
const notes = useNotes()
const whatIf = useWhatIf()
const { playback } = game
const { moment } = playback

const story = useCardStory(playback)
watch([() => game.viewer, () => game.through, () => game.tab], story.close, { flush: 'sync' })

function pick(key: string, card: Card): void {
  if (whatIf.asking && whatIf.answering.concerns(key)) whatIf.answering.pick(key)
  else if (notes.pen && !whatIf.asking) void notes.touch(key)
  else story.tell(card)
}

const place = () => ({ at: playback.index.value, through: game.through, viewer: game.viewer })
const focusSeat = computed(() => (typeof game.viewer === 'number' ? game.viewer : undefined))
const shapes = computed(() => notes.here.flatMap((note) => note.shapes ?? []))
const badges = computed(() => {
  const from = notes.pen?.from
  return { ...notes.markBadge, ...story.badges.value, ...(from && { [from]: { tone: 'selected' as const } }) }
})
const askingTable = computed(() => {
  const { question, frame } = whatIf.asking as Asked
  const seat = question.kind === 'play' || focusSeat.value !== undefined ? question.seat : undefined
  return { frame: whatIf.answering.frame.value ?? frame, focusSeat: seat, ...whatIf.answering.marks.value }
})
</script>

<template>
  <StageLayout v-if="moment">
    <template #table>
      <GameTable
        v-bind="whatIf.asking ? askingTable : { frame: moment.frame, step: moment.step, focusSeat, badges, shapes }"
        :players="view.players"
        :language="language"
        :ahead="game.moments"
        :motion="playback.motion.value"
        :speed="playback.speed.value"
        @pick="pick"
        @drop="whatIf.answering.drop"
        @draw="notes.draw"
      />
      <div v-if="game.real" class="what-if" data-testid="branch-frame" />
    </template>
    <template #below>
      <WhatIfPrompt v-if="whatIf.asking" :asked="whatIf.asking" :view="view" />
      <StepCaption
        v-else
        :step="moment.step"
        :players="view.players"
        :options="view.options"
        :playback="playback"
        :what-if="playback.index.value >= (view.outline.partsAt ?? Infinity)"
      >
        <WhatIfButton />
        <BoardButton :source="() => ({ id: view.id, ...place() })" :from="() => watchLink(view.id, place())" />
      </StepCaption>
      <div class="row">
        <div class="controls stack">
          <TransportButtons :playback="playback" />
          <SpeedChoice />
        </div>
        <TimelineBar :playback="playback" :players="view.players" :curves="timelineCurves" :markers="timelineMarkers" />
      </div>
    </template>
    <template #side>
      <GameSide :view="view" />
      <CardStory :story="story" :players="view.players" :options="view.options" />
    </template>
  </StageLayout>
</template>

<style scoped>
.controls {
  gap: 0.35rem;
}
/* Tape round the table's edge, where no card lies. */
.what-if {
  position: absolute;
  inset: 0;
  border: 0.35rem solid var(--sun);
  border-radius: inherit;
  outline: 0.12rem dashed var(--on-sun);
  outline-offset: -0.24rem;
  pointer-events: none;
}
@container window (orientation: portrait) {
  .stage :deep(.side.panel) {
    height: max(36rem, 90vh);
  }
}
</style>
