<script setup lang="ts">
// The store's own note on a rule, if it has one.
import { computed } from 'vue'
import type { ClauseId } from '@shared/game/clauses'
import { unguarded } from '@shared/text/edition'
import type { Language } from '@shared/text/text'
import { HOUSE_NOTE_MARK, houseNoteOn } from '@shared/words/rulebook/house-notes'
import { language } from '../base/language'
import { useSettings } from '../base/settings'

const { clause, readIn } = defineProps<{ clause: ClauseId; readIn?: Language }>()
const settings = useSettings()
const note = computed(() => houseNoteOn(clause, settings.setup.houseNotes))
const tongue = computed(() => readIn ?? language.value)
</script>

<template>
  <span v-if="note" class="house-note" data-testid="house-note">
    <b>{{ HOUSE_NOTE_MARK[tongue] }}</b> <bdi>{{ unguarded(note[tongue]) }}</bdi>
  </span>
</template>

<style scoped>
.house-note {
  display: block;
  margin-top: 0.2em;
  overflow-wrap: anywhere;
}
b {
  padding: 0 0.4em;
  border-radius: 0.4em;
  background: var(--leaf);
  color: var(--on-leaf);
  font-size: 0.85em;
  white-space: nowrap;
}
</style>
