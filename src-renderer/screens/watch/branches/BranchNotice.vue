<script setup lang="ts">
import { GitBranch } from '@lucide/vue'
import { computed } from 'vue'
import type { Outline } from '@shared/record/outline'
import { t } from '../../../base/language'
import { useWhatIf } from './store'

const { outline } = defineProps<{ outline: Outline }>()
const whatIf = useWhatIf()
const branch = computed(() => outline.branches.find(({ node }) => node === outline.branch))
</script>

<template>
  <div v-if="branch" class="notice inline" role="status" data-testid="branch-notice">
    <GitBranch />
    <p>
      <strong>{{ t('A what-if, not the real game', '這是分支，不是實際的牌局') }}</strong>
      <span class="ellipsis">{{ branch.name ?? t(branch.words) }}</span>
    </p>
    <button type="button" class="button small" @click="whatIf.show(undefined)">{{ t('Leave', '離開分支') }}</button>
  </div>
</template>

<style scoped>
.notice {
  gap: 0.4rem;
  padding: 0.2rem 0.3rem 0.2rem 0.5rem;
  border: 1px dashed var(--caution);
  border-radius: 0.5rem;
  background: var(--sun-wash);
  font-size: 0.82rem;
  line-height: 1.25;
}
p {
  display: grid;
  flex: 1;
  min-width: 0;
}
.button {
  flex: none;
}
</style>
