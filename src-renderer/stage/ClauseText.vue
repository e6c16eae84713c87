<script setup lang="ts">
import type { ClauseId } from '@shared/game/clauses'
import { DEFAULT_OPTIONS, type Options } from '@shared/game/options'
import { asidesOn, clauseWords } from '@shared/words/rulebook'
import { t } from '../base/language'
import HouseNote from './HouseNote.vue'

const { id, options = DEFAULT_OPTIONS } = defineProps<{ id: ClauseId; options?: Options }>()
</script>

<template>
  <span class="sentence">{{ t(clauseWords(id, options)) }}</span>
  <span v-for="({ mark, text }, i) in asidesOn(id, options)" :key="i" class="aside" data-testid="ruling">
    <span class="mark">{{ t(mark) }}</span> {{ t(text) }}
  </span>
  <HouseNote :clause="id" />
</template>

<style scoped>
.sentence,
.aside {
  display: block;
}
.aside {
  margin-top: 0.25em;
  color: var(--soft-ink);
  font-size: 0.9em;
}
.mark {
  padding: 0 0.4em;
  border: 1px solid currentColor;
  border-radius: 0.4em;
  font-size: 0.85em;
  font-weight: 700;
  white-space: nowrap;
}
</style>
