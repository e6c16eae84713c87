<script setup lang="ts">
import { Pointer } from '@lucide/vue'
import { computedAsync, useEventListener } from '@vueuse/core'
import { ref } from 'vue'
import type { ClauseId } from '@shared/game/clauses'
import { exampleSlide } from '@shared/words/teach/talk'
import { LANGUAGES } from '@shared/text/text'
import { call } from '../../../base/api'
import { language } from '../../../base/language'
import SlideView from '../teach/slide/SlideView.vue'

const LOOP: readonly ClauseId[] = ['tiger.hunt', 'vulture.strike', 'snake.scare', 'cub.eat', 'bat.weaken', 'pair.safe']

const emit = defineEmits<{ touch: [] }>()
useEventListener('keydown', () => emit('touch'))

const turn = ref(0)
const shown = computedAsync(async () => {
  const showing = turn.value
  return { showing, slide: exampleSlide(await call('rules.example', { clause: LOOP[showing % LOOP.length] })) }
})
</script>

<template>
  <div class="attract" data-testid="attract" @click="emit('touch')">
    <SlideView
      v-if="shown"
      v-bind="shown"
      :players="4"
      :languages="[language, ...LANGUAGES.filter((other) => other !== language)]"
      @ended="turn++"
    />
    <button type="button" class="row">
      <Pointer /><span lang="zh-TW">點一下，兩分鐘學會</span><span lang="en">Touch to learn in two minutes</span>
    </button>
  </div>
</template>

<style scoped>
.attract {
  display: grid;
  grid-template-rows: minmax(0, 1fr) auto;
  height: 100%;
  background: var(--canopy);
}
button {
  grid-row: 2;
  gap: 0 1.2rem;
  justify-content: center;
  padding: 0.8rem;
  background: var(--sun);
  color: var(--on-sun);
  font-size: 2rem;
  font-weight: 900;
}
</style>
