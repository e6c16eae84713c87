<script setup lang="ts">
import { computed, watch } from 'vue'
import type { Face } from '@shared/game/cards'
import { narrate } from '@shared/words/narration'
import { OPENING_MS, STEP_MS, type Picture } from '@shared/words/teach/talk'
import type { Language } from '@shared/text/text'
import { useCardStory } from '../../../../stage/card-story'
import CardStory from '../../../../stage/CardStory.vue'
import { usePlayback } from '../../../../stage/playback'
import RuleLine from '../../../../stage/RuleLine.vue'
import CardImage from '../../../../table/CardImage.vue'
import GameTable from '../../../../table/GameTable.vue'
import BothWords from './BothWords.vue'

const NARRATED_STEP_MS = 3200

const { picture, showing, paused } = defineProps<{
  picture: Picture & { kind: 'table' }
  showing: number
  languages: readonly Language[]
  paused?: boolean
}>()
const emit = defineEmits<{ ended: []; story: [isOpen: boolean]; card: [face: Face] }>()

const dwell = () => (picture.narrated ? NARRATED_STEP_MS : (picture.stepMs ?? STEP_MS))
const playback = usePlayback(() => picture.scene.moments, { dwell, openingMs: OPENING_MS, live: true })
const { moment, index, cursor, atEnd } = playback
const story = useCardStory(playback)
const ended = computed(() => cursor.value >= picture.scene.moments.length - 1)

watch(
  () => showing,
  () => {
    story.close()
    playback.rewind({ play: !paused })
  },
  { immediate: true },
)
watch(
  () => paused,
  () => {
    if (paused) return playback.pause()
    story.close()
    playback.resume()
  },
)
watch(
  () => Boolean(story.asked.value),
  (isOpen) => emit('story', isOpen),
)
watch(atEnd, () => atEnd.value && emit('ended'))

defineExpose({ dismissStory: story.dismiss })
</script>

<template>
  <div class="picture" data-testid="slide-table" :data-ended="ended">
    <button v-if="picture.star" type="button" class="star" @click="emit('card', picture.star)">
      <CardImage
        class="face"
        :card="picture.star"
        :colour="picture.scene.players[picture.star.owner].colour"
        :language="languages[0]"
      />
    </button>
    <div class="clearing">
      <GameTable
        :frame="moment?.frame ?? picture.scene.opening"
        :step="moment?.step"
        :players="picture.scene.players"
        :language="languages[0]"
        :motion="moment ? 'forward' : 'snap'"
        :speed="(0.7 * STEP_MS) / (picture.stepMs ?? STEP_MS)"
        :badges="story.badges.value"
        @pick="(_, card) => story.tell(card)"
      />
    </div>
    <!-- Out of the slide, whose type grows with it and whose taps move the teach on. -->
    <Teleport to="#app">
      <CardStory :story="story" :players="picture.scene.players" :options="picture.scene.options" />
    </Teleport>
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
.face {
  width: 100%;
}
.clearing {
  grid-area: clearing;
  border-radius: 0.6em;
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
@container window (orientation: portrait) {
  .star {
    display: none;
  }
}
</style>
