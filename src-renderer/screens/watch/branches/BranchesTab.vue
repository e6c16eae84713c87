<script setup lang="ts">
import { ChevronLeft, ChevronRight, CornerDownRight, GitBranch } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import type { GameView } from '@shared/api/games'
import { say } from '@shared/text/text'
import { t } from '../../../base/language'
import { useShortcuts } from '../../../base/shortcuts'
import { useWhatIf } from './store'
import SeatMark from '../../../table/SeatMark.vue'
import IconButton from '../../../base/ui/IconButton.vue'
import UndoButtons from '../UndoButtons.vue'
import BotControls from './BotControls.vue'
import BranchDetails from './BranchDetails.vue'

const { view } = defineProps<{ view: GameView }>()
const whatIf = useWhatIf()

const MAX_INDENT = 6
const current = computed(() => view.outline.branches.find(({ node }) => node === view.outline.branch))

// A file can hold thousands of branches, so the list shows them a page at a time.
const PAGE = 100
const first = ref(0)
const listed = computed(() => view.outline.branches.slice(first.value, first.value + PAGE))
const pageOf = (index: number) => Math.max(0, index - (index % PAGE))
watch(
  [() => view.outline.branch, () => view.outline.branches.length],
  ([, count]) =>
    (first.value = pageOf(
      current.value ? view.outline.branches.indexOf(current.value) : Math.min(first.value, count - 1),
    )),
  { immediate: true },
)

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
    <div class="tools">
      <button
        type="button"
        class="button small primary"
        :disabled="whatIf.nearest === undefined || whatIf.busy"
        @click="whatIf.asking || whatIf.askAfter(whatIf.nearest)"
      >
        <GitBranch />{{ t('Play something else here', '在這裡換個走法') }}
      </button>
      <UndoButtons />
    </div>
    <BotControls v-if="whatIf.waiting || whatIf.busy" />
    <ul :aria-label="t('Branches', '分支')" data-testid="branches">
      <li>
        <button type="button" :aria-current="!current || undefined" @click="whatIf.show(undefined)">
          <strong>{{ t('The real game', '實際的牌局') }}</strong>
        </button>
      </li>
      <li v-for="branch in listed" :key="branch.node">
        <button
          type="button"
          :aria-current="branch === current || undefined"
          :style="{ paddingLeft: `${Math.min(branch.depth, MAX_INDENT) * 0.7 - 0.3}rem` }"
          :title="t(branch.words)"
          @click="whatIf.show(branch.node)"
        >
          <CornerDownRight />
          <span class="chip">{{ t(`R${branch.round}`, `第${branch.round}回合`) }}</span>
          <SeatMark v-if="branch.seat !== undefined" class="seat" :colour="view.players[branch.seat].colour" />
          <span class="ellipsis">{{ branch.name ?? t(branch.words) }}</span>
        </button>
      </li>
    </ul>
    <div
      v-if="view.outline.branches.length > PAGE"
      class="tools pages fine-print"
      data-repeats
      data-testid="branch-pages"
    >
      <IconButton
        :icon="ChevronLeft"
        :label="t('Earlier branches', '前面的分支')"
        :disabled="first === 0"
        @click="first -= PAGE"
      />
      {{ first + 1 }}–{{ first + listed.length }} / {{ view.outline.branches.length }}
      <IconButton
        :icon="ChevronRight"
        :label="t('Later branches', '後面的分支')"
        :disabled="first + PAGE >= view.outline.branches.length"
        @click="first += PAGE"
      />
    </div>
    <BranchDetails v-if="current" :key="current.node" :view="view" :branch="current" />
    <p v-else-if="view.outline.branches.length === 0" class="fine-print">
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
  flex: 1;
  gap: 0.45rem;
  padding: 0.35rem 0.5rem 0.5rem;
  overflow-y: auto;
}
.tools {
  display: flex;
  align-items: center;
}
.tools .button {
  flex: 1;
  margin-right: 0.3rem;
}
.tools :deep(.icon-button) {
  width: 2rem;
  height: 2rem;
}
.pages {
  justify-content: space-between;
}
ul {
  flex: none;
  max-height: 11rem;
  overflow-y: auto;
  font-size: 0.9rem;
}
li button {
  display: flex;
  gap: 0.3rem;
  align-items: center;
  width: 100%;
  min-height: 1.8rem;
  padding: 0 0.4rem;
  border-left: 0.3rem solid transparent;
  outline-offset: -3px;
  white-space: nowrap;
}
li button:hover {
  background: var(--hover);
}
li button[aria-current] {
  border-color: var(--caution);
  background: var(--sun-wash);
}
.seat {
  flex: none;
  width: 0.9rem;
}
</style>
