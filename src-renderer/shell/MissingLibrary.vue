<script setup lang="ts">
import { t } from '../base/language'
import { missingLibrary } from '../base/settings'
</script>

<template>
  <p v-if="missingLibrary" class="missing" role="alert" data-testid="library-missing">
    <strong>{{ t(missingLibrary.text) }}</strong>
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
