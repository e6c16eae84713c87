<script setup lang="ts">
import { computed } from 'vue'
import type { PracticeView } from '@shared/api/practice-view'
import { language } from '../../base/language'
import { useSettings } from '../../base/settings'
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
const { view, moments, playback, asking, answering, covered, over, focusSeat, turn } = practice
const { moment } = playback

const frame = computed(() => (asking.value ? answering.frame.value : moment.value?.frame))
const phase = computed(() => {
  if (playback.atEnd.value && practice.busy.value) return 'thinking'
  if (over.value) return 'over'
  if (covered.value) return 'covered'
  if (asking.value) return 'asking'
  return playback.held.value ? 'coach' : playback.atEnd.value ? 'thinking' : 'playing'
})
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
        @pick="answering.pick"
        @drop="answering.drop"
      />
      <DeviceCover v-if="covered && turn" :player="view.players[turn.seat]" @uncover="practice.uncover" />
      <GameEnding v-if="over" :id="view.id" :frame="frame" :moments="moments" :players="view.players" />
    </template>
    <template #below><PracticeBar :practice="practice" :step="moment.step" /></template>
    <template #side><PracticeSide :practice="practice" :frame="frame" /></template>
  </StageLayout>
</template>
