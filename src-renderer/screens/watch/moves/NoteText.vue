<script setup lang="ts">
import { BookOpen } from '@lucide/vue'
import { noteParts } from '@shared/record/notes'
import type { ClauseId } from '@shared/game/clauses'
import { RULEBOOK } from '@shared/words/rulebook'
import { t } from '../../../base/language'

defineProps<{ text: string }>()
defineEmits<{ rule: [clause: ClauseId] }>()
</script>

<template>
  <p class="note" data-testid="note-text">
    <template v-for="(part, i) in noteParts(text)" :key="i">
      <button v-if="'clause' in part" type="button" class="chip" @click.stop="$emit('rule', part.clause)">
        <BookOpen />{{ t(RULEBOOK[part.clause].title) }}
      </button>
      <template v-else>{{ part.words }}</template>
    </template>
  </p>
</template>

<style scoped>
.note {
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.chip {
  vertical-align: text-bottom;
}
</style>
