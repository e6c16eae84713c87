<script setup lang="ts">
import RetryBoard from './RetryBoard.vue'

defineProps<{ id: string; seat: string }>()
</script>

<template>
  <RetryBoard :id="id" :key="`${id} ${seat}`" :seat="Number(seat)" />
</template>
