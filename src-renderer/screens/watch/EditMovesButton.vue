<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { t } from '../../base/language'
import { entryLink } from '../../base/links'
import { useWatch } from './store'

defineProps<{ id: string }>()
const { moment } = useWatch().playback
</script>

<template>
  <RouterLink
    class="icon-button"
    :to="entryLink(id, moment?.frame.round)"
    :aria-label="t('Edit the moves', '修改牌局內容')"
    :title="t('Edit the moves', '修改牌局內容')"
    data-testid="edit-moves"
  >
    <Pencil />
  </RouterLink>
</template>

<style scoped>
a {
  color: inherit;
}
</style>
