<script setup lang="ts">
import { GitBranch } from '@lucide/vue'
import { computed } from 'vue'
import type { GameView } from '@shared/api/games'
import { say } from '@shared/text/text'
import { t } from '../../../base/language'
import { useShortcuts } from '../../../base/shortcuts'
import { useWhatIf } from './store'
import BotControls from './BotControls.vue'
import BranchDetails from './BranchDetails.vue'

const { view } = defineProps<{ view: GameView }>()
const whatIf = useWhatIf()

const current = computed(() => view.outline.branches.find(({ node }) => node === view.outline.branch))

async function switchBranch(by: number): Promise<void> {
  const lines = [undefined, ...view.outline.branches.map(({ node }) => node)]
  const next = lines.indexOf(view.outline.branch) + by
  if (next >= 0 && next < lines.length) await whatIf.show(lines[next])
}

useShortcuts([
  {
    keys: ['ArrowUp', 'ArrowDown'],
    label: say('Previous or next branch', '上一條、下一條分支'),
    repeats: true,
    run: (key) => switchBranch(key === 'ArrowUp' ? -1 : 1),
  },
])
</script>

<template>
  <div class="branches stack">
    <button
      v-if="!whatIf.waiting"
      type="button"
      class="button small primary"
      :disabled="whatIf.nearest === undefined || whatIf.busy"
      @click="whatIf.askAfter(whatIf.nearest)"
    >
      <GitBranch />{{ t('Play something else here', '在這裡換個走法') }}
    </button>
    <BotControls v-if="whatIf.waiting || whatIf.busy" />
    <BranchDetails v-if="current" :key="current.node" :view="view" :branch="current" />
    <p v-else-if="!whatIf.waiting" class="fine-print">
      {{
        t(
          'Go to any decision and try another move. It becomes a branch, with the same cards to come as far as they are known, and the real game stays as it was.',
          '停在任何一個決定上，換個走法試試。新的走法會成為一條分支，後面已知的牌照舊，實際的牌局不會被改動。',
        )
      }}
    </p>
  </div>
</template>

<style scoped>
.branches {
  gap: 0.45rem;
  padding: 0.35rem 0.5rem 0.5rem;
  overflow-y: auto;
}
.branches > * {
  flex: none;
}
</style>
