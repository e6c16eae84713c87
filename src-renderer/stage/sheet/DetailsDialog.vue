<script setup lang="ts">
import { computed } from 'vue'
import { sameNames, type Details } from '@shared/record/sheet'
import { t } from '../../base/language'
import DetailsFields from './DetailsFields.vue'
import FormDialog from './FormDialog.vue'
import { detailsDraft } from './editor'

const { details, keptAs } = defineProps<{ details: Details; keptAs: string; save: (details: Details) => unknown }>()
const kept = detailsDraft(keptAs)
const draft = computed({
  get: () => (kept.value?.players.length === details.players.length ? kept.value : details),
  set: (typed) => (kept.value = typed),
})
</script>

<template>
  <FormDialog
    :title="t('Players and title', '玩家與標題')"
    :save="() => save(draft)"
    :disabled="Boolean(sameNames(draft.players))"
    @close="kept = undefined"
  >
    <DetailsFields v-model="draft" />
  </FormDialog>
</template>
