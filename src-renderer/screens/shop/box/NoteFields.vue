<script setup lang="ts">
// One rule, and the store's note on it in both languages.
import { Trash2 } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import type { ClauseId } from '@shared/game/clauses'
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '@shared/text/text'
import { clauseWords, RULEBOOK } from '@shared/words/rulebook'
import { MAX_HOUSE_NOTE, type HouseNote } from '@shared/words/rulebook/house-notes'
import { language, t } from '../../../base/language'
import IconButton from '../../../base/ui/IconButton.vue'
import { useSetup } from '../use-setup'

const { clause, isNew } = defineProps<{ clause: ClauseId; /** It takes the caret. */ isNew: boolean }>()
const note = defineModel<HouseNote>({ required: true })
const emit = defineEmits<{ remove: [] }>()
const { setup } = useSetup()
const root = useTemplateRef('root')
const title = computed(() => t(RULEBOOK[clause].title))

onMounted(() => isNew && root.value?.querySelector<HTMLElement>(`input[lang="${language.value}"]`)?.focus())

function type(tongue: Language, { target }: Event): void {
  note.value = { ...note.value, [tongue]: (target as HTMLInputElement).value }
}
</script>

<template>
  <section ref="root" class="panel" :data-note="clause">
    <div class="inline">
      <p>
        <b>{{ title }}</b> <span class="fine-print">{{ t(clauseWords(clause, setup.options)) }}</span>
      </p>
      <IconButton
        :icon="Trash2"
        :label="t(`Remove the note: ${title}`, `刪除附註：${title}`)"
        @click="emit('remove')"
      />
    </div>
    <label v-for="tongue in LANGUAGES" :key="tongue" class="inline">
      <span :lang="tongue">{{ LANGUAGE_NAMES[tongue] }}</span>
      <input
        :value="note[tongue]"
        :lang="tongue"
        :maxlength="MAX_HOUSE_NOTE"
        autocomplete="off"
        @input="type(tongue, $event)"
      />
    </label>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 0.3rem;
  padding: 0.4rem 0.8rem 0.7rem;
}
p,
input {
  flex: 1;
  scroll-margin-bottom: 5rem;
}
label span {
  width: 4.6rem;
  font-size: 0.88rem;
}
</style>
