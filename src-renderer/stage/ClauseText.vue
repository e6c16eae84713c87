<script setup lang="ts">
import type { ClauseId } from '@shared/game/clauses'
import { DEFAULT_OPTIONS, type Options } from '@shared/game/options'
import { asidesOn, clauseWords } from '@shared/words/rulebook'
import { t } from '../base/language'
import HouseNote from './HouseNote.vue'
import RulingMark from './RulingMark.vue'

const { id, options = DEFAULT_OPTIONS } = defineProps<{ id: ClauseId; options?: Options }>()
</script>

<template>
  <span class="sentence">{{ t(clauseWords(id, options)) }}</span>
  <span v-for="(aside, i) in asidesOn(id, options)" :key="i" class="aside" data-testid="ruling">
    <RulingMark :aside="aside" :options="options" /> {{ t(aside.text) }}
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
</style>
