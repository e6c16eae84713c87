<script setup lang="ts">
import { shallowRef } from 'vue'
import { sameNames, type Details } from '@shared/record/sheet'
import { t } from '../../base/language'
import DetailsFields from './DetailsFields.vue'
import FormDialog from './FormDialog.vue'

const { details } = defineProps<{ details: Details; save: (details: Details) => unknown }>()
const draft = shallowRef(details)
</script>

<template>
  <FormDialog
    :title="t('Players and title', '玩家與標題')"
    :save="() => save(draft)"
    :disabled="Boolean(sameNames(draft.players))"
  >
    <DetailsFields v-model="draft" />
  </FormDialog>
</template>
