<script setup lang="ts">
// The frame of the pages under Teach.
import { ArrowLeft } from '@lucide/vue'
import { t } from '../../base/language'

defineProps<{ title: string; about?: string }>()
</script>

<template>
  <div class="page stack">
    <header class="row">
      <RouterLink
        to="/teach"
        class="icon-button"
        :aria-label="t('Back to Teach', '回到教學')"
        :title="t('Back to Teach', '回到教學')"
      >
        <ArrowLeft />
      </RouterLink>
      <h1>{{ title }}</h1>
      <slot name="beside"
        ><p>{{ about }}</p></slot
      >
    </header>
    <slot />
  </div>
</template>

<style scoped>
p {
  flex: 1 1 20rem;
  margin-left: 0.6rem;
  color: var(--soft-ink);
}
</style>
