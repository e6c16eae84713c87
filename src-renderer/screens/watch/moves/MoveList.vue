<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { GameView } from '@shared/api/games'
import type { ClauseId } from '@shared/game/clauses'
import { RULEBOOK } from '@shared/words/rulebook'
import { t } from '../../../base/language'
import { clauseLink } from '../../../base/links'
import ClauseText from '../../../stage/ClauseText.vue'
import ModalDialog from '../../../base/ui/ModalDialog.vue'
import { useTimelineLayer } from '../layers'
import { useReview } from '../review/store'
import { useWatch } from '../store'
import { indexOfFlag, MAX_FLAGS_SHOWN, moveRows, type MoveRow, type Page, type Row } from './move-rows'
import BranchLine from './BranchLine.vue'
import MoveLine from './MoveLine.vue'

const MAX_INDENT = 4

const { view } = defineProps<{ view: GameView }>()
const game = useWatch()
const review = useReview()
const { index } = game.playback
const list = useTemplateRef('list')
const rule = ref<ClauseId>()
const page = shallowRef<Page>()
watch(
  () => view.outline.branch,
  () => (page.value = undefined),
)

const rows = computed(() => moveRows(view, game.real, page.value))
const graded = computed(() => new Map(review.decisions.map((decision) => [decision.node, decision])))
const current = computed(
  () => rows.value.filter((row) => row.kind === 'move' && !row.aside && row.at <= index.value).at(-1)?.key,
)

useTimelineLayer(() => ({
  markers: view.timeline.flags.slice(0, MAX_FLAGS_SHOWN).map((flag) => ({
    at: indexOfFlag(view.timeline.moments, flag),
    sign: '×',
    label: t(flag.text),
    tone: 'bad',
  })),
}))

/** One seat is told of a card only once the table has shown it. */
const isKnown = (row: Row, at: number): boolean =>
  view.viewer === 'all' || at <= index.value || (row.kind === 'move' && Boolean(row.aside))
const isTurned = (row: MoveRow): boolean => view.viewer !== 'all' && isKnown(row, row.play?.turned?.at ?? Infinity)

function follow(): void {
  const row = list.value?.querySelector<HTMLElement>('.current')
  if (!list.value || !row) return
  const { scrollTop, clientHeight } = list.value
  const isInSight = row.offsetTop >= scrollTop && row.offsetTop + row.offsetHeight <= scrollTop + clientHeight
  if (!isInSight) list.value.scrollTop = row.offsetTop - Math.max(0, clientHeight - row.offsetHeight) / 3
}
// After the frame is drawn, since measuring would hold up the table.
watch(current, () => requestAnimationFrame(() => setTimeout(follow)))
useResizeObserver(list, follow)

// The list is one stop for Tab. Whoever comes by the keyboard goes through it with ↑ and ↓, which otherwise change branch.
let byKeyboard = false
const noteArrival = ({ target }: FocusEvent) => (byKeyboard = (target as Element).matches(':focus-visible'))

function moveFocus(event: KeyboardEvent): void {
  if (!byKeyboard || !list.value) return
  event.preventDefault()
  const stops = [...list.value.querySelectorAll<HTMLElement>('button:not(.icon-button)')]
  stops[stops.indexOf(event.target as HTMLElement) + (event.key === 'ArrowUp' ? -1 : 1)]?.focus()
}
</script>

<template>
  <ol
    ref="list"
    :aria-label="t('Moves', '每一手')"
    data-testid="moves"
    @focusin="noteArrival"
    @mousedown="byKeyboard = false"
    @keydown.up.down="moveFocus"
  >
    <li
      v-for="row in rows"
      :key="row.key"
      :class="{ current: row.key === current, inside: row.depth > 0 }"
      :style="{ marginLeft: `${Math.min(row.depth, MAX_INDENT) * 0.7}rem` }"
      :data-depth="row.depth"
    >
      <MoveLine
        v-if="row.kind === 'move'"
        :row="row"
        :view="view"
        :current="row.key === current"
        :known="isKnown(row, row.at)"
        :turned="isTurned(row)"
        :graded="row.decision && graded.get(row.decision.node)"
        @rule="rule = $event"
      />
      <BranchLine
        v-else-if="row.kind === 'branch'"
        :row="row"
        :players="view.players"
        :known="row.taken || isKnown(row, row.at)"
      />
      <button v-else type="button" class="more" tabindex="-1" :data-testid="row.kind" @click="page = row.page">
        {{
          row.kind === 'earlier'
            ? t(`${row.count.toLocaleString('en')} earlier…`, `前面還有 ${row.count.toLocaleString('en')} 條分支……`)
            : t(`${row.count.toLocaleString('en')} more…`, `還有 ${row.count.toLocaleString('en')} 條分支……`)
        }}
      </button>
    </li>
  </ol>
  <ModalDialog v-if="rule" :title="t(RULEBOOK[rule].title)" @close="rule = undefined">
    <ClauseText :id="rule" :options="view.options" />
    <template #actions>
      <RouterLink :to="clauseLink(rule)" class="button">{{ t('See it in the rulebook', '到規則書看例子') }}</RouterLink>
    </template>
  </ModalDialog>
</template>

<style scoped>
ol {
  --row-height: 1.7rem;

  position: relative;
  flex: 1 1 0;
  min-height: 6rem;
  overflow-y: auto;
  border-top: 1px solid var(--line);
  background: var(--card);
  font-size: 0.88rem;
  contain: strict;
}
.inside {
  border-left: 0.15rem dashed var(--caution);
  background: var(--paper);
}
.current {
  background: var(--sun-wash);
  box-shadow: inset 0.25rem 0 var(--caution);
}
ol :deep(button) {
  outline-offset: -3px;
}
.more {
  width: 100%;
  min-height: var(--row-height);
  padding-left: 0.5rem;
  color: var(--leaf-ink);
  font-weight: 700;
  text-align: start;
}
@media (max-width: 600px) {
  ol {
    --row-height: 44px;
  }
}
</style>
