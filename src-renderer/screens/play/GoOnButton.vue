<script setup lang="ts">
// The one thing to do next. Enter presses it, without its taking the focus.
import { say } from '@shared/text/text'
import { useShortcuts } from '../../base/shortcuts'

const emit = defineEmits<{ press: [] }>()
useShortcuts([{ keys: ['Enter'], label: say('Go on', '繼續'), run: () => emit('press') }])
</script>

<template>
  <button type="button" class="button primary" aria-keyshortcuts="Enter" @click="emit('press')">
    <slot /><kbd aria-hidden="true">Enter</kbd>
  </button>
</template>

<style scoped>
kbd {
  font-size: 0.7rem;
}
</style>
