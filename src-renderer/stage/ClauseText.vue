<script setup lang="ts">
import { computed } from 'vue'
import type { ClauseId } from '@shared/game/clauses'
import { DEFAULT_OPTIONS, type Options } from '@shared/game/options'
import { clauseWords, RULEBOOK, RULING_MARK } from '@shared/words/rulebook'
import { optionWords } from '@shared/words/rulebook/options'
import { t } from '../base/language'
import HouseNote from './HouseNote.vue'

const { id, options = DEFAULT_OPTIONS } = defineProps<{ id: ClauseId; options?: Options }>()
const clause = computed(() => RULEBOOK[id])
</script>

<template>
  <span class="sentence">{{ t(clauseWords(id, options)) }}</span>
  <span v-for="(ruling, i) in clause.rulings" :key="i" class="aside" data-testid="ruling">
    <span class="mark">{{ t(RULING_MARK) }}</span> {{ t(ruling) }}
  </span>
  <span v-if="clause.option" class="aside">
    <span class="mark">{{ t('Option', '選項') }}</span> {{ t(optionWords(clause.option, options[clause.option])) }}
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
