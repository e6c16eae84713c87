<script setup lang="ts">
// It has slides of its own, so that a teach on the second screen is left alone.
import { ArrowLeft, ArrowRight, Eye, Flag } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { say } from '@shared/text/text'
import { call, useReply } from '../../../../base/api'
import { language, t } from '../../../../base/language'
import { useShortcuts } from '../../../../base/shortcuts'
import IconButton from '../../../../base/ui/IconButton.vue'
import { useSetup } from '../../use-setup'
import CueNotes from '../CueNotes.vue'
import SlideView from '../slide/SlideView.vue'
import type { Rehearsal } from './rehearsal'

const { rehearsal } = defineProps<{ rehearsal: Rehearsal }>()
const emit = defineEmits<{ change: [changes: Partial<Rehearsal>] }>()
const { setup, cues } = useSetup()

// The table screen at the end has nothing to say.
const slides = useReply(
  () => JSON.stringify([rehearsal.players, rehearsal.length, setup.value]),
  async (_, signal) => (await call('teach.slides', rehearsal, signal)).filter(({ scene }) => scene),
)
const slide = computed(() => slides.value?.[rehearsal.at])
watch([slides, slide], () => slides.value && !slide.value && emit('change', { stage: 'questions' }))

const showsNotes = ref(false)
function peek(): void {
  showsNotes.value = true
  emit('change', { peeked: [...new Set([...rehearsal.peeked, rehearsal.at])] })
}

function step(by: 1 | -1): void {
  showsNotes.value = false
  const at = Math.max(0, rehearsal.at + by)
  emit('change', { at, told: Math.max(at, rehearsal.told) })
}

useShortcuts([
  { keys: ['Space', 'Enter', 'ArrowRight', 'PageDown'], label: say('Next', '下一步'), run: () => step(1) },
  { keys: ['ArrowLeft', 'PageUp'], label: say('Back', '上一步'), run: () => step(-1) },
  { keys: ['n'], label: say('Speaker’s notes', '講稿'), run: peek },
])
</script>

<template>
  <div v-if="slides && slide?.scene" class="rehearsed">
    <SlideView
      :slide="slide"
      :players="rehearsal.players"
      :showing="rehearsal.at"
      :languages="[language]"
      :data-at="rehearsal.at"
    />
    <aside class="stack" :aria-label="t('Speaker’s notes', '講稿')">
      <CueNotes v-if="showsNotes" :key="rehearsal.at" :slide="slide" data-testid="notes" />
      <div v-else class="prompt stack">
        <h2>{{ t(cues[slide.scene].title) }}</h2>
        <p>{{ t('What would you say here? Say it aloud.', '這一頁你會怎麼講？請說出來。') }}</p>
        <button type="button" class="button big" data-testid="show-notes" @click="peek">
          <Eye />{{ t('Show the notes', '看講稿') }}
        </button>
      </div>
    </aside>
    <footer class="inline">
      <IconButton
        :icon="Flag"
        :label="t('Stop, and see how it went', '先停在這裡，看結果')"
        data-testid="stop"
        @click="emit('change', { stage: 'result' })"
      />
      <span class="count">{{ rehearsal.at + 1 }} / {{ slides.length }}</span>
      <IconButton
        :icon="ArrowLeft"
        :label="t('Back', '上一步')"
        :disabled="rehearsal.at === 0"
        data-testid="back"
        @click="step(-1)"
      />
      <button type="button" class="button primary big" data-testid="next" @click="step(1)">
        {{ rehearsal.at < slides.length - 1 ? t('Next', '下一步') : t('Questions', '回答問題') }}<ArrowRight />
      </button>
    </footer>
  </div>
</template>

<style scoped>
.rehearsed {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) min(24rem, 40vw);
  height: 100%;
}
aside {
  min-height: 0;
  padding: 0.7rem 1rem;
  overflow-y: auto;
  background: var(--card);
}
.prompt {
  gap: 0.5rem;
  align-items: center;
  margin-block: auto;
  text-align: center;
}
footer {
  grid-column: 1 / -1;
  padding: 0.3rem 0.6rem;
  border-top: 1px solid var(--line);
}
.count {
  flex: 1;
  font-weight: 700;
  white-space: nowrap;
}
@container window (orientation: portrait) {
  .rehearsed {
    grid-template: minmax(0, 1fr) 10rem auto / minmax(0, 1fr);
  }
}
</style>
