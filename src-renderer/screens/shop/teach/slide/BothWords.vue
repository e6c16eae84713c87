<script setup lang="ts">
import type { Language, Text } from '@shared/text/text'
import { shown } from '@shared/text/edition'

defineProps<{ text: Text; languages: readonly Language[] }>()
</script>

<template>
  <span class="words">
    <span v-for="language in languages" :key="language" :lang="language">{{ shown(text, language) }}</span>
  </span>
</template>

<style scoped>
.words,
.words > span {
  display: block;
  text-wrap: balance;
}
span + span {
  font-size: 0.72em;
  font-weight: 700;
}
</style>
