<script setup lang="ts">
import { onMounted } from 'vue'
import { useLongPatience } from '../kiosk/store'
import CommonQuestions from './CommonQuestions.vue'
import DisputeTable from './DisputeTable.vue'
import { useReferee } from './store'

/** In the kiosk nothing is saved, and no link leads out. */
defineProps<{ kiosk?: boolean }>()
const referee = useReferee()

// A table that keeps its score here is not idle between rounds.
useLongPatience(() => (referee.hearing?.game.sheets.length ?? 0) > 1)

// The store's box or options may have changed since the table was last on show.
onMounted(() => referee.page !== 'questions' && referee.open(referee.hearing?.at ?? 0))
</script>

<template>
  <DisputeTable v-if="referee.page !== 'questions' && referee.hearing" v-bind="referee.hearing" :kiosk="kiosk" />
  <CommonQuestions v-else />
</template>
