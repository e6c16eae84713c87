<script setup lang="ts">
import type { ClauseId } from '@shared/game/clauses'
import { RULEBOOK, SECTIONS } from '@shared/words/rulebook'
import { call } from '../../../base/api'
import { t } from '../../../base/language'
import ModalDialog from '../../../base/ui/ModalDialog.vue'

const emit = defineEmits<{ close: [] }>()

async function show(clause: ClauseId): Promise<void> {
  emit('close')
  await call('teach.aside', { clause })
}
</script>

<template>
  <ModalDialog :title="t('Show a rule, then come back', '插播一條規則，再回到原處')" wide @close="emit('close')">
    <section v-for="{ title, clauses } in SECTIONS" :key="title.en">
      <h3>{{ t(title) }}</h3>
      <div class="row">
        <button v-for="id in clauses" :key="id" type="button" class="button small" :data-clause="id" @click="show(id)">
          {{ t(RULEBOOK[id].title) }}
        </button>
      </div>
    </section>
  </ModalDialog>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: 8.5rem 1fr;
  gap: 0.5rem;
  align-items: baseline;
  padding: 0.35rem 0;
  border-top: 1px solid var(--line);
}
h3 {
  font-size: 0.9rem;
}
.row {
  gap: 0.3rem;
}
</style>
