<script setup lang="ts">
import { ref } from 'vue'
import FormDialog from '../../stage/sheet/FormDialog.vue'
import { t } from '../../base/language'
import ScoreFields from './ScoreFields.vue'
import type { Entry } from './use-entry'

const { entry } = defineProps<{ entry: Entry }>()
const emit = defineEmits<{ close: [] }>()
const { remembered, details } = entry.view.value
const scores = ref(details.players.map((_, seat): number | '' => remembered?.[seat] ?? ''))

async function forget(): Promise<void> {
  await entry.remember()
  emit('close')
}
</script>

<template>
  <FormDialog
    :title="t('Final scores', '最後的分數')"
    :save="() => entry.remember(scores.map(Number))"
    @close="emit('close')"
  >
    <p>
      {{
        t(
          'The scores as you remember them. They settle who won, whichever rounds are missing.',
          '填上你們記得的分數。不管少了哪些回合，輸贏都以這個為準。',
        )
      }}
    </p>
    <ScoreFields v-model="scores" :players="details.players" :cards="entry.view.value.cards" required />
    <template #actions>
      <button v-if="remembered" type="button" class="button danger" @click="forget">
        {{ t('Remove the scores', '移除分數') }}
      </button>
    </template>
  </FormDialog>
</template>
