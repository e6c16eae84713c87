<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import type { GameView } from '@shared/api/games'
import type { ClauseId } from '@shared/game/clauses'
import { MARK_WORDS, noteParts, placeId, ruleLink } from '@shared/record/notes'
import type { Note } from '@shared/record/record'
import { RULEBOOK, SECTIONS } from '@shared/words/rulebook'
import { say } from '@shared/text/text'
import { t } from '../../../base/language'
import { useShortcuts } from '../../../base/shortcuts'
import type { Marker } from '../../../stage/timeline-marks'
import { useTimelineLayer } from '../layers'
import { useWatch } from '../store'
import { toneOf, useNotes } from './store'
import SegmentedChoice from '../../../base/ui/SegmentedChoice.vue'
import MarkBar from './MarkBar.vue'
import NoteBox from './NoteBox.vue'

const { view } = defineProps<{ view: GameView }>()
const game = useWatch()
const notes = useNotes()
const boxes = useTemplateRef('boxes')

const SCOPES = {
  step: { name: say('Step', '這一步'), prompt: say('A note on this step…', '這一步的筆記……') },
  round: { name: say('Round', '回合'), prompt: say('A note on this round…', '這回合的筆記……') },
  game: { name: say('Game', '整場'), prompt: say('A note on the whole game…', '整場牌局的筆記……') },
}

const scopes = computed(() =>
  Object.entries(SCOPES).map(([scope, { name }]) => ({ value: scope as Note['scope'], label: t(name) })),
)

/** One box, unless two writers have each left a note here. */
const written = computed(() => {
  if (game.tab !== 'notes') return []
  const place = notes.placeOn(notes.scope)
  const found = notes.notesOn(notes.scope).map(({ scope, at, text = '' }) => ({ place: { scope, at }, text }))
  return found.length > 0 || !place ? found : [{ place, text: '' }]
})

async function write(): Promise<void> {
  game.tab = 'notes'
  await nextTick()
  boxes.value?.[0]?.focus()
}

async function linkRule(select: HTMLSelectElement): Promise<void> {
  await boxes.value?.[0]?.insert(ruleLink(select.value as ClauseId))
  select.value = ''
}

useShortcuts([
  { keys: ['c'], label: say('Write a note', '寫筆記'), run: write },
  { keys: ['j'], label: say('Next note', '下一則筆記'), run: () => notes.jump(1) },
  { keys: ['Shift+j'], label: say('Previous note', '上一則筆記'), run: () => notes.jump(-1) },
])

const plainWords = (text: string): string =>
  noteParts(text)
    .map((part) => ('clause' in part ? t(RULEBOOK[part.clause].title) : part.words))
    .join('')

const markerOf = ({ note: { mark, text, bookmark }, at }: { note: Note; at: number }): Marker => ({
  at,
  sign: mark ?? (bookmark ? '★' : '…'),
  label: text
    ? plainWords(text).slice(0, 80)
    : t(mark ? MARK_WORDS[mark] : bookmark ? say('Bookmark', '書籤') : say('Drawing', '畫了記號')),
  tone: mark ? toneOf(mark) : 'note',
})

useTimelineLayer(() => ({ markers: notes.placed.map(markerOf) }))
</script>

<template>
  <div class="writing stack">
    <div class="tools">
      <SegmentedChoice
        v-model="notes.scope"
        :choices="scopes"
        :label="t('What the note is on', '筆記的對象')"
        data-testid="scope"
      />
      <select
        :aria-label="t('Link to a rule', '連結到規則')"
        :disabled="written.length === 0"
        data-testid="link-rule"
        @change="linkRule($event.target as HTMLSelectElement)"
      >
        <option value="">{{ t('Link a rule', '連結規則') }}</option>
        <optgroup v-for="section in SECTIONS" :key="section.clauses[0]" :label="t(section.title)">
          <option v-for="id in section.clauses" :key="id" :value="id">{{ t(RULEBOOK[id].title) }}</option>
        </optgroup>
      </select>
    </div>
    <NoteBox
      v-for="({ place, text }, i) in written"
      :id="view.id"
      ref="boxes"
      :key="`${placeId(place)} ${i}`"
      :place="place"
      :nth="i"
      :saved="text"
      :label="t(SCOPES[notes.scope].prompt)"
    />
    <p v-if="written.length === 0" class="fine-print">{{ t('This round has not begun.', '這回合還沒開始。') }}</p>
    <MarkBar />
  </div>
</template>

<style scoped>
.writing {
  gap: 0.25rem;
  padding: 0.35rem 0.5rem 0.25rem;
  overflow-y: auto;
}
.tools {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
}
select {
  flex: 1 1 6rem;
  width: 6rem;
  min-height: 1.9rem;
  padding: 0 0.3rem;
  font-size: 0.88rem;
}
</style>
