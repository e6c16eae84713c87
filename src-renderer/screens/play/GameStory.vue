<script setup lang="ts">
import { computed, nextTick, onMounted, useTemplateRef, watch } from 'vue'
import { useResizeObserver } from '@vueuse/core'
import { narrate } from '@shared/words/narration'
import type { Player } from '@shared/game/seats'
import { roundSpans } from '@shared/game/timeline'
import { t } from '../../base/language'
import type { Playback } from '../../stage/playback'

const { playback, furthest } = defineProps<{ playback: Playback; furthest: number; players: readonly Player[] }>()
const { moments, index } = playback
const story = useTemplateRef('story')

const rounds = computed(() =>
  roundSpans(moments.value.slice(0, furthest + 1)).map(({ round, first, last }) => ({
    round,
    lines: moments.value.slice(first, last + 1).map(({ step }, i) => ({ step, at: first + i })),
  })),
)

// Only this list scrolls: in a small window, the page has to stay on the table.
function showCurrent(): void {
  const line = story.value?.querySelector<HTMLElement>('[aria-current]')
  if (!story.value || !line) return
  const { scrollTop, clientHeight } = story.value
  const lowest = line.offsetTop + line.offsetHeight - clientHeight
  story.value.scrollTop = Math.min(Math.max(scrollTop, lowest), line.offsetTop - line.offsetHeight)
}
watch(index, () => nextTick(showCurrent))
onMounted(showCurrent)
useResizeObserver(story, showCurrent)
</script>

<template>
  <div ref="story" class="story" tabindex="0" data-testid="game-story">
    <section v-for="{ round, lines } in rounds" :key="round">
      <h2>{{ t(`Round ${round}`, `第 ${round} 回合`) }}</h2>
      <p
        v-for="{ step, at } in lines"
        :key="at"
        :class="{ gain: step.gain }"
        :aria-current="at === index ? 'step' : undefined"
        @click="playback.goTo(at)"
      >
        {{ t(narrate(step, players)) }}
      </p>
    </section>
  </div>
</template>

<style scoped>
.story {
  position: relative;
  overflow-y: auto;
  outline-offset: -3px;
  font-size: 0.85rem;
}
h2 {
  position: sticky;
  top: 0;
  padding: 0.2rem 0.8rem;
  background: var(--leaf-wash);
  color: var(--leaf-ink);
  font-size: 0.82rem;
}
p {
  padding: 0.25rem 0.6rem 0.25rem 0.55rem;
  border-left: 0.25rem solid transparent;
  color: var(--soft-ink);
  line-height: 1.3;
  overflow-wrap: anywhere;
  cursor: pointer;
}
p:hover {
  background: var(--hover);
}
.gain {
  color: var(--ink);
  font-weight: 700;
}
[aria-current] {
  border-color: var(--caution);
}
</style>
