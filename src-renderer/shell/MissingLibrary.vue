<script lang="ts">
import { shallowRef } from 'vue'
import type { ProblemData } from '@shared/problem'
import { onEvent } from './api'

// Word of it comes as the window starts, before any component exists.
const missing = shallowRef<ProblemData | null>(null)
onEvent('library.missing', (problem) => (missing.value = problem))
</script>

<script setup lang="ts">
import { t } from './language'
</script>

<template>
  <p v-if="missing" class="missing" role="alert" data-testid="library-missing">
    <strong>{{ t(missing.text) }}</strong>
    {{
      t(
        'Until you quit, edits are kept and will be saved when it is back.',
        '只要不結束程式，修改都會保留，資料夾一回來就會儲存。',
      )
    }}
  </p>
</template>

<style scoped>
.missing {
  margin: 0;
  padding: 0.4rem 1rem;
  background: var(--danger-wash);
  font-size: 0.9rem;
  overflow-wrap: anywhere;
}
</style>
