<script setup lang="ts">
import { MessageSquareText } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../../base/language'
import IconButton from '../../../base/ui/IconButton.vue'
import { useWatch } from '../store'
import { useNotes } from './store'

const game = useWatch()
const notes = useNotes()
const isUnread = computed(() => game.tab !== 'notes' && notes.here.some((note) => note.text))

function read(): void {
  game.tab = 'notes'
  notes.scope = 'step'
}
</script>

<template>
  <IconButton
    v-if="isUnread"
    class="sign"
    :icon="MessageSquareText"
    :label="t('Read the note on this step', '看這一步的筆記')"
    @click="read"
  />
</template>

<style scoped>
.sign {
  background-color: var(--sun);
  color: var(--on-sun);
}
</style>
