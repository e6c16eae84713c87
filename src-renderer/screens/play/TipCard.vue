<script setup lang="ts">
import { Lightbulb } from '@lucide/vue'
import { CLAIMS, type TipId } from '@shared/words/strategy'
import { t } from '../../base/language'

defineProps<{ tip: TipId }>()
</script>

<template>
  <p class="tip" role="status" data-testid="tip">
    <strong class="inline"><Lightbulb />{{ t('A tip', '小訣竅') }}</strong>
    {{ t(CLAIMS[tip].advice) }}
  </p>
</template>

<style scoped>
.tip {
  margin: 0 0.5rem 0.3rem;
  padding: 0.5rem 0.7rem;
  border-radius: var(--radius);
  background: var(--leaf-wash);
}
strong {
  display: flex;
  gap: 0.3rem;
  color: var(--leaf-ink);
  font-size: 0.85rem;
}
</style>
