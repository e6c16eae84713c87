<script setup lang="ts">
// The rule that applied. A press opens the whole book at it. `--rule-lines` sets how many lines it may take.
import { BookOpen } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { ClauseId } from '@shared/game/clauses'
import { DEFAULT_OPTIONS, type Options } from '@shared/game/options'
import { clauseWords, RULEBOOK } from '@shared/words/rulebook'
import type { Language } from '@shared/text/text'
import { shown } from '@shared/text/edition'
import { language, t } from '../base/language'
import type { Playback } from './playback'
import RulebookDialog from './RulebookDialog.vue'
import HouseNote from './HouseNote.vue'

const {
  options = DEFAULT_OPTIONS,
  playback,
  readIn,
} = defineProps<{
  /** The main one first. */
  clauses: readonly ClauseId[]
  options?: Options
  /** It pauses for the book, which can then jump to where a clause applied. */
  playback?: Playback
  /** It is not the rule of the step on show. */
  quoted?: boolean
  /** For a slide, where it is read in the customers' language and takes no press. */
  readIn?: Language
}>()
const isOpen = ref(false)
const tongue = computed(() => readIn ?? language.value)

function open(): void {
  playback?.pause()
  isOpen.value = true
}
</script>

<template>
  <div class="rule-line">
    <button
      type="button"
      class="inline"
      aria-haspopup="dialog"
      :title="t('Open the rulebook here', '翻開規則書的這一條')"
      :data-testid="quoted ? 'quoted-rule' : 'lit-rule'"
      :data-lit="quoted ? undefined : 'main'"
      :data-clause="clauses[0]"
      :disabled="Boolean(readIn)"
      :lang="tongue"
      @click="open"
    >
      <span class="lines">
        <span class="words">
          <strong>{{ shown(RULEBOOK[clauses[0]].title, tongue) }}</strong>
          {{ shown(clauseWords(clauses[0], options), tongue) }}
        </span>
        <HouseNote class="words" :clause="clauses[0]" :read-in="tongue" />
      </span>
      <BookOpen v-if="!readIn" />
    </button>
    <RulebookDialog v-if="isOpen" :lit="clauses" :options="options" :playback="playback" @close="isOpen = false" />
  </div>
</template>

<style scoped>
button {
  width: 100%;
  padding: 0.25em 0.8em 0.25em 0.7em;
  border-left: 0.35em solid var(--caution);
  outline-offset: -3px;
  background: var(--sun-wash);
  color: var(--ink);
  font-size: 0.85em;
  font-weight: 500;
  line-height: 1.25;
  text-align: left;
}
button:disabled {
  opacity: 1;
  pointer-events: none;
}
button:hover {
  background-image: linear-gradient(var(--hover), var(--hover));
}
.lines {
  flex: 1;
  min-width: 0;
}
.lines > .words {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: var(--rule-lines, 2);
}
strong {
  margin-right: 0.3em;
  font-weight: 800;
}
.lucide {
  color: var(--caution);
}
</style>
