<script setup lang="ts">
import { computed, ref } from 'vue'
import { narrate } from '@shared/words/narration'
import type { Options } from '@shared/game/options'
import { RULEBOOK } from '@shared/words/rulebook'
import { t } from '../../base/language'
import ClauseText from '../ClauseText.vue'
import type { SheetEditor } from './editor'
import MisplayDialog from './MisplayDialog.vue'

// The way to say that the table got a rule wrong, and then the right result with the clause that was broken.
const { editor } = defineProps<{ editor: SheetEditor; options?: Options }>()
const step = computed(() => editor.open.value.reading.misplay?.step)
const differing = ref(false)
</script>

<template>
  <div :class="['note', { misplayed: step }]">
    <div v-if="step" data-testid="misplay">
      <p>{{ t(narrate(step, editor.open.value.players)) }}</p>
      <strong>{{ t(RULEBOOK[step.rules[0]].title) }}</strong>
      <ClauseText :id="step.rules[0]" :options="options" />
    </div>
    <button type="button" class="button" data-testid="differently" @click="differing = true">
      {{ step ? t('Change what we did', '修改實際的玩法') : t('We played it differently', '我們當時不是這樣玩') }}
    </button>
    <MisplayDialog v-if="differing" :editor="editor" @close="differing = false" />
  </div>
</template>

<style scoped>
.note {
  display: flex;
  flex-direction: column;
  gap: 0.3rem;
  align-items: start;
}
.misplayed {
  padding: 0.5rem 0.6rem;
  border-radius: 0.5rem;
  background: var(--sun-wash);
}
.misplayed > div {
  font-size: 0.88rem;
  overflow-wrap: anywhere;
}
.button {
  min-height: 2.75rem;
}
</style>
