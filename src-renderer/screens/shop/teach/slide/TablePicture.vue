<script setup lang="ts">
import { computed, watch } from 'vue'
import { narrate } from '@shared/words/narration'
import type { Picture } from '@shared/words/teach/talk'
import type { Language } from '@shared/text/text'
import { usePlayback } from '../../../../stage/playback'
import RuleLine from '../../../../stage/RuleLine.vue'
import CardImage from '../../../../table/CardImage.vue'
import GameTable from '../../../../table/GameTable.vue'
import BothWords from './BothWords.vue'

const OPENING_MS = 1000
const STEP_MS = 1400
const NARRATED_STEP_MS = 3200

const { picture, showing } = defineProps<{
  picture: Picture & { kind: 'table' }
  showing: number
  languages: readonly Language[]
}>()
const emit = defineEmits<{ ended: [] }>()

const dwell = () => (picture.narrated ? NARRATED_STEP_MS : STEP_MS)
const playback = usePlayback(() => picture.scene.moments, { dwell, openingMs: OPENING_MS, live: true })
const { moment, index, cursor, atEnd } = playback
const ended = computed(() => cursor.value >= picture.scene.moments.length - 1)

watch(
  () => showing,
  () => playback.rewind({ play: true }),
  { immediate: true },
)
watch(atEnd, () => atEnd.value && emit('ended'))
</script>

<template>
  <div class="picture" data-testid="slide-table" :data-ended="ended">
    <CardImage
      v-if="picture.star"
      class="star"
      :card="picture.star"
      :colour="picture.scene.players[picture.star.owner].colour"
      :language="languages[0]"
    />
    <div class="clearing">
      <GameTable
        :frame="moment?.frame ?? picture.scene.opening"
        :step="moment?.step"
        :players="picture.scene.players"
        :language="languages[0]"
        :motion="moment ? 'forward' : 'snap'"
        :speed="0.7"
      />
    </div>
    <!-- Every step's words lie in one place, so that the longest sets the height and the table keeps its size. -->
    <div
      v-for="({ step }, at) in picture.narrated ? picture.scene.moments : []"
      :key="at"
      :class="['caption', { now: moment && at === index }]"
    >
      <p aria-live="polite" :data-testid="moment && at === index ? 'caption' : undefined">
        <BothWords :text="narrate(step, picture.scene.players)" :languages="languages" />
      </p>
      <RuleLine
        class="rule"
        :clauses="step.rules"
        :options="picture.scene.options"
        :read-in="languages[0]"
        :quoted="at !== index"
      />
    </div>
  </div>
</template>

<style scoped>
.picture {
  display: grid;
  grid-template: 'star clearing' minmax(0, 1fr) 'caption caption' auto / auto minmax(0, 1fr);
  height: 100%;
}
.star {
  grid-area: star;
  align-self: center;
  width: min(20cqw, 60cqh);
  margin-right: 1.5cqw;
}
/* A tap anywhere moves the teach on, so the cards take none. */
.clearing {
  grid-area: clearing;
  border-radius: 0.6em;
  pointer-events: none;
}
.caption {
  display: grid;
  grid-area: caption;
  grid-template-rows: 1fr auto;
  gap: 0.2em;
  align-items: center;
  padding-top: 0.2em;
  visibility: hidden;
  text-align: center;
}
.now {
  visibility: visible;
}
/* Either language is read from across a table: 40 px on a full HD screen. */
p :deep([lang]) {
  font-size: 0.85em;
}
.rule {
  justify-self: center;
  overflow: hidden;
  border-radius: 0.4em;
  font-size: 0.66em;
  --rule-lines: none;
}
</style>
