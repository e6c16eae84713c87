<script setup lang="ts">
import { computed, watch } from 'vue'
import type { Card } from '@shared/game/cards'
import type { PracticeView } from '@shared/api/practice-view'
import { language } from '../../base/language'
import { useSettings } from '../../base/settings'
import { useCardStory } from '../../stage/card-story'
import CardStory from '../../stage/CardStory.vue'
import StageLayout from '../../stage/StageLayout.vue'
import GameTable from '../../table/GameTable.vue'
import DeviceCover from './DeviceCover.vue'
import GameEnding from './GameEnding.vue'
import { usePractice } from './practice'
import PracticeBar from './PracticeBar.vue'
import PracticeSide from './PracticeSide.vue'

const { opened } = defineProps<{ opened: PracticeView }>()
const settings = useSettings()
const practice = usePractice(opened)
const { view, moments, playback, asking, answering, covered, over, focusSeat, turn, furthest } = practice
const { moment } = playback

const frame = computed(() => (asking.value ? answering.frame.value : moment.value?.frame))
const phase = computed(() => {
  if (playback.atEnd.value && practice.busy.value) return 'thinking'
  if (over.value) return 'over'
  if (covered.value) return 'covered'
  if (asking.value) return 'asking'
  return playback.held.value ? 'coach' : playback.atEnd.value ? 'thinking' : 'playing'
})

const story = useCardStory(playback)
// A card from one person's hand must not stay up for the next.
watch(asking, story.close, { flush: 'sync' })

function pick(key: string, card: Card): void {
  if (!answering.concerns(key)) return story.tell(card)
  story.close()
  answering.pick(key)
}
</script>

<template>
  <StageLayout
    v-if="moment && frame"
    data-testid="practice"
    :data-phase="phase"
    :data-at="view.at"
    :data-cursor="playback.cursor.value"
  >
    <template #table>
      <GameTable
        :frame="frame"
        :step="asking ? undefined : moment.step"
        :players="view.players"
        :language="language"
        :motion="playback.motion.value"
        :speed="asking ? Math.max(2, settings.speed) : settings.speed"
        :focus-seat="focusSeat"
        :inert="covered || over || undefined"
        v-bind="answering.marks.value"
        :badges="{ ...story.badges.value, ...answering.marks.value.badges }"
        @pick="pick"
        @drop="answering.drop"
      />
      <DeviceCover v-if="covered && turn" :player="view.players[turn.seat]" @uncover="practice.uncover" />
      <GameEnding v-if="over" :id="view.id" :frame="frame" :moments="moments" :players="view.players" />
    </template>
    <template #below>
      <PracticeBar :practice="practice" :step="moment.step" />
      <CardStory :story="story" :players="view.players" :options="view.options" :up-to="furthest" />
    </template>
    <template #side><PracticeSide :practice="practice" :frame="frame" /></template>
  </StageLayout>
</template>
