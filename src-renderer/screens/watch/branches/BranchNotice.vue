<script setup lang="ts">
import { GitBranch, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import type { Outline } from '@shared/record/outline'
import { say } from '@shared/text/text'
import { t } from '../../../base/language'
import { useShortcuts } from '../../../base/shortcuts'
import { useWhatIf } from './store'

const { outline } = defineProps<{ outline: Outline }>()
const whatIf = useWhatIf()
const branch = computed(() => outline.branches.find(({ node }) => node === outline.branch))

const BACK = say('Back to the real game', '回到實際的牌局')
useShortcuts([{ keys: ['r'], label: BACK, run: () => branch.value && whatIf.show(undefined) }])
</script>

<template>
  <div v-if="branch" class="notice inline" role="status" data-testid="branch-notice">
    <GitBranch />
    <p>
      <strong>{{ t('This is a what-if', '這是假設的分支') }}</strong>
      <span class="ellipsis">{{ branch.name ?? t(branch.words) }}</span>
    </p>
    <button
      type="button"
      class="button small"
      :title="`${t(BACK)} (R)`"
      data-testid="leave-branch"
      @click="whatIf.show(undefined)"
    >
      <Undo2 />{{ t('Real game', '實際牌局') }}
    </button>
  </div>
</template>

<style scoped>
.notice {
  gap: 0.4rem;
  padding: 0.2rem 0.5rem;
  background: var(--sun);
  color: var(--on-sun);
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
