<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { z } from 'zod'
import type { Cue } from '@shared/words/teach/cue'
import { MAX_NOTE_CHARACTERS } from '@shared/words/teach/own-script'
import { isPartOf, type SceneId } from '@shared/words/teach/scene-ids'
import type { Language } from '@shared/text/text'
import { shown as inEdition } from '@shared/text/edition'
import { useDraft } from '../../../base/drafts'
import { t } from '../../../base/language'

const { id, cue, writingIn, ownWords } = defineProps<{
  id: SceneId
  cue: Cue
  writingIn: Language
  shown: boolean
  ownWords?: string
}>()
const emit = defineEmits<{ tick: [shown: boolean]; rewrite: [words: string | undefined] }>()

/** The staff's words, kept after they were put aside for ours so that one slip of the finger loses nothing. */
const putAside = useDraft(`script-aside:${id}:${writingIn}`, z.string())

const ours = computed(() => inEdition(cue.words, writingIn))
const words = computed({
  get: () => ownWords ?? ours.value,
  set: (typed) => emit('rewrite', typed === ours.value ? undefined : typed),
})

function swap(): void {
  const back = ownWords === undefined ? putAside.value : undefined
  putAside.value = ownWords
  emit('rewrite', back)
}
</script>

<template>
  <div class="scene" :data-scene="id">
    <div>
      <label class="inline">
        <input type="checkbox" :checked="shown" @change="emit('tick', !shown)" />
        {{ t(cue.title) }}
      </label>
      <p class="row">
        <span v-if="isPartOf('short', id)" class="chip">{{ t('Short', '簡短版') }}</span>
        <span v-if="isPartOf('full', id)" class="chip">{{ t('Full', '完整版') }}</span>
        <span v-if="cue.seconds" class="fine-print">{{ t(`${cue.seconds} s`, `${cue.seconds} 秒`) }}</span>
      </p>
      <button v-if="ownWords !== undefined || putAside" type="button" class="button quiet small" @click="swap">
        <Undo2 />{{
          ownWords === undefined ? t('Back to my words', '換回我的說法') : t('Use the original', '改用原本的講稿')
        }}
      </button>
    </div>
    <textarea
      v-model="words"
      rows="3"
      :lang="writingIn"
      :maxlength="MAX_NOTE_CHARACTERS"
      :placeholder="ours"
      :disabled="!shown"
      :aria-label="t(`What to say: ${t(cue.title)}`, `講稿：${t(cue.title)}`)"
    />
  </div>
</template>

<style scoped>
.scene {
  display: grid;
  grid-template-columns: minmax(9rem, 1fr) 3fr;
  gap: 0.8rem;
  padding: 0.55rem 0;
  border-top: 1px solid var(--line);
}
label {
  min-height: 2rem;
  font-weight: 700;
}
.row {
  gap: 0.3rem;
  margin-left: 1.6rem;
}
textarea {
  resize: vertical;
}
textarea:disabled {
  background: var(--well);
  color: var(--soft-ink);
}
</style>
