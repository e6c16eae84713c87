<script setup lang="ts">
import { computed, watch } from 'vue'
import type { GameView } from '@shared/api/games'
import type { Asked } from '@shared/api/study'
import type { Card } from '@shared/game/cards'
import { STAND_IN_NOTICE } from '@shared/words/rulebook'
import { say } from '@shared/text/text'
import { language, t } from '../../base/language'
import { useShortcuts } from '../../base/shortcuts'
import { useWhatIf } from './branches/store'
import { useNotes } from './notes/store'
import { timelineCurves, timelineMarkers } from './layers'
import { SIDE_TABS } from './side-tabs'
import { useWatch } from './store'
import WhatIfButton from './branches/WhatIfButton.vue'
import WhatIfPrompt from './branches/WhatIfPrompt.vue'
import NoteSign from './notes/NoteSign.vue'
import { useCardStory } from '../../stage/card-story'
import CardStory from '../../stage/CardStory.vue'
import SpeedChoice from '../../stage/SpeedChoice.vue'
import StageLayout from '../../stage/StageLayout.vue'
import StepCaption from '../../stage/StepCaption.vue'
import TimelineBar from '../../stage/TimelineBar.vue'
import TransportButtons from '../../stage/TransportButtons.vue'
import GameTable from '../../table/GameTable.vue'
import TabList from '../../base/ui/TabList.vue'
import GameHeading from './GameHeading.vue'

defineProps<{ view: GameView }>()
const game = useWatch()
const notes = useNotes()
const whatIf = useWhatIf()
const { playback } = game
const { moment } = playback

useShortcuts([
  { keys: ['Ctrl+z'], label: say('Undo', '復原'), run: game.undo, repeats: true },
  { keys: ['Ctrl+y', 'Ctrl+Shift+z'], label: say('Redo', '重做'), run: game.redo, repeats: true },
])

const tabs = computed(() => SIDE_TABS.map(({ id, title }) => ({ id, label: t(title) })))

const story = useCardStory(playback)
watch([() => game.viewer, () => game.through, () => game.tab], story.close, { flush: 'sync' })

function pick(key: string, card: Card): void {
  if (whatIf.asking) whatIf.answering.pick(key)
  else if (notes.pen) void notes.touch(key)
  else story.tell(card)
}

const focusSeat = computed(() => (typeof game.viewer === 'number' ? game.viewer : undefined))
const shapes = computed(() => notes.here.flatMap((note) => note.shapes ?? []))
const badges = computed(() => {
  const selected = notes.pen?.from ?? story.asked.value?.card.key
  return { ...notes.markBadge, ...(selected && { [selected]: { tone: 'selected' as const } }) }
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
        :motion="playback.motion.value"
        :speed="playback.speed.value"
        @pick="pick"
        @drop="whatIf.answering.drop"
        @draw="notes.draw"
      />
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
        <NoteSign />
        <WhatIfButton />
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
      <GameHeading :view="view" />
      <TabList v-model="game.tab" :tabs="tabs" :label="t('About this game', '牌局資訊')" />
      <div class="panes">
        <div
          v-for="{ id, component } in SIDE_TABS"
          :key="id"
          :class="['pane', { behind: id !== game.tab }]"
          role="tabpanel"
          :aria-label="tabs.find((tab) => tab.id === id)?.label"
        >
          <component :is="component" :view="view" />
        </div>
      </div>
      <CardStory :story="story" :players="view.players" :options="view.options" />
      <p v-if="view.standIns" class="notice fine-print" data-testid="stand-ins">{{ t(STAND_IN_NOTICE) }}</p>
    </template>
  </StageLayout>
</template>

<style scoped>
.controls {
  gap: 0.35rem;
}
.panes {
  position: relative;
  flex: 1;
}
.pane {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  contain: strict;
}
/* Hidden but still laid out, so that it can keep its place in view. */
.behind {
  visibility: hidden;
}
.notice {
  padding: 0.3rem 0.8rem;
  border-top: 1px solid var(--line);
  font-size: 0.72rem;
  line-height: 1.25;
}
</style>
