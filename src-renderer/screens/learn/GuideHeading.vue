<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { t } from '../../base/language'

defineProps<{ title: string; above: string }>()
</script>

<template>
  <header>
    <RouterLink
      class="icon-button"
      to="/learn"
      :aria-label="t('All chapters', '回到課程總覽')"
      :title="t('All chapters', '回到課程總覽')"
      data-testid="to-course"
    >
      <ArrowLeft />
    </RouterLink>
    <div>
      <p class="fine-print">{{ above }}</p>
      <h1>{{ title }}</h1>
    </div>
    <div class="progress"><slot /></div>
  </header>
</template>

<style scoped>
header {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.25rem 0.3rem;
  align-items: center;
  padding: 0.45rem 0.8rem 0.45rem 0.35rem;
  background: var(--leaf-wash);
}
h1 {
  font-size: 1.15rem;
}
.fine-print {
  line-height: 1.2;
}
.progress {
  grid-column: 1 / -1;
  padding-left: 0.45rem;
}
</style>
