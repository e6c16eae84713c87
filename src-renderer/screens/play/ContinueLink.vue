<script setup lang="ts">
import { t } from '../../base/language'
import { practiceLink } from '../../base/links'

defineProps<{ id: string }>()
</script>

<template>
  <RouterLink class="button small" :to="practiceLink(id)" data-testid="continue-game">
    {{ t('Continue', '繼續玩') }}
  </RouterLink>
</template>
