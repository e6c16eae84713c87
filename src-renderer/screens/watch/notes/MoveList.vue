<script setup lang="ts">
import { Bookmark, GitBranch, PenLine, TriangleAlert } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { GameView } from '@shared/api/games'
import type { ClauseId } from '@shared/game/clauses'
import { narrate } from '@shared/words/narration'
import { RULEBOOK } from '@shared/words/rulebook'
import { playerWords } from '@shared/game/seats'
import { useWhatIf } from '../branches/store'
import { t } from '../../../base/language'
import ClauseText from '../../../stage/ClauseText.vue'
import SeatMark from '../../../table/SeatMark.vue'
import IconButton from '../../../base/ui/IconButton.vue'
import ModalDialog from '../../../base/ui/ModalDialog.vue'
import { useWatch } from '../store'
import { moveRows, type MoveRow } from './move-rows'
import NoteText from './NoteText.vue'
import { toneOf, useNotes } from './store'

const { view } = defineProps<{ view: GameView }>()
const { playback } = useWatch()
const notes = useNotes()
const whatIf = useWhatIf()
const list = useTemplateRef('list')
const rule = ref<ClauseId>()

const rows = computed(() => moveRows(view, notes.placed))
const current = computed(() => rows.value.filter(({ at }) => at <= playback.index.value).length - 1)

function wordsOf({ at, round, decision }: MoveRow): string {
  if (round === 0) return t('The game', '整場牌局')
  if (round) return t(`Round ${round}`, `第 ${round} 回合`)
  return t(decision?.words ?? narrate(view.timeline.moments[at].step, view.players))
}

function visit({ at, round, notes: written }: MoveRow): void {
  playback.goTo(at)
  notes.scope = written.at(0)?.scope ?? (round ? 'round' : 'step')
}

watch(
  [current, list],
  () => {
    const row = list.value?.children[current.value] as HTMLElement | undefined
    if (list.value && row) list.value.scrollTop = row.offsetTop - list.value.clientHeight / 3
  },
  { flush: 'post' },
)
</script>

<template>
  <ol ref="list" :aria-label="t('Moves', '每一手')" data-testid="moves">
    <li v-for="(row, i) in rows" :key="i" :class="{ heading: row.round !== undefined, current: i === current }">
      <div class="line">
        <button type="button" class="move" :aria-current="i === current || undefined" @click="visit(row)">
          <template v-if="row.decision">
            <SeatMark class="seat" :colour="view.players[row.decision.seat].colour" />
            <span class="visually-hidden">{{ t(playerWords(view.players[row.decision.seat])) }}</span>
          </template>
          <span class="ellipsis">{{ wordsOf(row) }}</span>
          <span v-if="row.decision?.dealt" class="chip">{{ t('dealt', '程式發的') }}</span>
          <template v-for="(note, n) in row.notes" :key="n">
            <strong v-if="note.mark" :class="toneOf(note.mark)">{{ note.mark }}</strong>
            <Bookmark v-if="note.bookmark" class="bookmark" role="img" :aria-label="t('Bookmark', '書籤')" />
            <PenLine v-if="note.shapes" role="img" :aria-label="t('Drawing', '畫了記號')" />
          </template>
        </button>
        <IconButton
          v-if="row.decision"
          :icon="GitBranch"
          :label="t('Play something else here', '在這裡換個走法')"
          :tabindex="i === current ? 0 : -1"
          @click="whatIf.askAfter(row.decision.parent)"
        />
      </div>
      <template v-for="(note, n) in row.notes" :key="n">
        <NoteText v-if="note.text" class="words" :text="note.text" @rule="rule = $event" @click="visit(row)" />
      </template>
      <p v-for="(flag, n) in row.flags" :key="n" :class="['words', flag.severity]" data-testid="flag">
        <TriangleAlert /> {{ t(flag.text) }}
      </p>
    </li>
  </ol>
  <ModalDialog v-if="rule" :title="t(RULEBOOK[rule].title)" @close="rule = undefined">
    <ClauseText :id="rule" :options="view.options" />
    <template #actions>
      <RouterLink :to="`/rules/${rule}`" class="button">{{ t('See it in the rulebook', '到規則書看例子') }}</RouterLink>
    </template>
  </ModalDialog>
</template>

<style scoped>
ol {
  position: relative;
  flex: 1;
  min-height: 5rem;
  overflow-y: auto;
  border-top: 1px solid var(--line);
  font-size: 0.9rem;
}
li {
  border-left: 0.3rem solid transparent;
}
.heading {
  background: var(--leaf-wash);
}
.heading .move {
  color: var(--leaf-ink);
  font-weight: 800;
}
.current {
  border-color: var(--caution);
  background: var(--sun-wash);
}
.line,
.move {
  display: flex;
  align-items: center;
}
.line:hover {
  background: var(--hover);
}
.move {
  flex: 1;
  gap: 0.35rem;
  min-width: 0;
  min-height: 1.7rem;
  padding-left: 0.4rem;
  outline-offset: -3px;
  white-space: nowrap;
}
.icon-button {
  width: 1.7rem;
  height: 1.7rem;
  color: var(--soft-ink);
  opacity: 0;
}
.current .icon-button,
.line:is(:hover, :focus-within) .icon-button {
  opacity: 1;
}
.seat {
  flex: none;
  width: 0.9rem;
}
.bookmark {
  fill: var(--sun);
}
.words {
  padding: 0 0.6rem 0.35rem 1.65rem;
  color: var(--soft-ink);
}
.words > svg {
  vertical-align: -0.2em;
}
.good {
  color: var(--leaf-ink);
}
.bad,
.error {
  color: var(--danger);
}
.warning {
  color: var(--caution);
}
</style>
