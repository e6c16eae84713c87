<script setup lang="ts">
import { onMounted } from 'vue'
import FormDialog from '../../stage/sheet/FormDialog.vue'
import { t } from '../../base/language'
import CommonQuestions from './CommonQuestions.vue'
import DisputeTable from './DisputeTable.vue'
import { useReferee } from './store'

/** In the kiosk nothing is saved, and no link leads out. */
defineProps<{ kiosk?: boolean }>()
const referee = useReferee()

// The store's box or options may have changed since the table was last on show.
onMounted(() => referee.page !== 'questions' && referee.begin(referee.few))
</script>

<template>
  <CommonQuestions v-if="referee.page === 'questions'" />
  <DisputeTable v-else-if="referee.dispute" v-bind="referee.dispute" :kiosk="kiosk" />
  <FormDialog
    v-if="referee.refusal"
    :title="t('This table cannot be opened', '無法開啟這一桌')"
    :action="t('Clear the table', '清空桌面')"
    :save="referee.clearTable"
    @close="referee.refusal = undefined"
  >
    <p role="alert">{{ t(referee.refusal) }}</p>
    <p>{{ t('It is kept until you clear it.', '在你清空之前，這一桌的內容都會保留。') }}</p>
  </FormDialog>
</template>
