<script setup lang="ts">
import { Bookmark, Check, CheckCheck, GitBranch, PenLine, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import type { GameView } from '@shared/api/games'
import { isHidden } from '@shared/game/cards'
import type { ClauseId } from '@shared/game/clauses'
import { playerWords } from '@shared/game/seats'
import type { Note } from '@shared/record/record'
import { isFault, isGraded, type Decision } from '@shared/record/review'
import { roundWords, say } from '@shared/text/text'
import { cardWords } from '@shared/words/names'
import { narrate } from '@shared/words/narration'
import { GRADE_WORDS } from '@shared/words/review'
import { UNSURE } from '@shared/words/review-hands'
import { t } from '../../../base/language'
import SeatMark from '../../../table/SeatMark.vue'
import SpeciesPicture from '../../../table/SpeciesPicture.vue'
import IconButton from '../../../base/ui/IconButton.vue'
import { useWhatIf } from '../branches/store'
import { toneOf, useNotes } from '../notes/store'
import GradeChip from '../review/GradeChip.vue'
import { useWatch, type Tab } from '../store'
import type { MoveRow } from './move-rows'
import NoteText from './NoteText.vue'

/** `known` and `turned` say whether the viewer has seen the move, and its face-down card. */
const { row, view, known, turned } = defineProps<{
  row: MoveRow
  view: GameView
  current: boolean
  known: boolean
  turned: boolean
  graded?: Decision
}>()
defineEmits<{ rule: [clause: ClauseId] }>()
const game = useWatch()
const notes = useNotes()
const whatIf = useWhatIf()

/** A card that the viewer has not seen is left blank. */
const cards = computed(() => {
  const { play, decision } = row
  const isShown = known || view.viewer === decision?.seat
  const laid = play && [play.up, (turned && play.turned?.card) || play.down]
  return laid?.map((card) => (isShown && !isHidden(card) ? card : undefined))
})

const words = computed(() => {
  if (row.round !== undefined) return row.round === 0 ? say('The game', '整場牌局') : roundWords(row.round)
  if (!known) return row.decision ? say('a choice', '一個選擇') : say('a step', '一個步驟')
  return row.decision?.words ?? narrate(row.step, view.players)
})

async function visit(tab?: Tab, note: Note | undefined = row.notes.at(0)): Promise<void> {
  if (tab) game.tab = tab
  notes.scope = note?.scope ?? (row.round ? 'round' : 'step')
  if (row.aside) await whatIf.show(undefined, row.at)
  else game.playback.goTo(row.at)
}
</script>

<template>
  <div :class="['line', { heading: row.round !== undefined && !current, current, aside: row.aside }]">
    <button
      type="button"
      :class="['move', { round: row.round !== undefined, choice: row.round === undefined && !cards }]"
      :tabindex="current ? 0 : -1"
      :aria-current="current || undefined"
      :data-at="row.at"
      data-testid="move"
      @click="visit()"
    >
      <span v-if="row.depth > 0" class="visually-hidden">{{ t('What if:', '如果：') }}</span>
      <template v-if="row.decision && (known || cards || graded)">
        <SeatMark :colour="view.players[row.decision.seat].colour" />
        <span class="visually-hidden">{{ t(playerWords(view.players[row.decision.seat])) }}</span>
      </template>
      <template v-if="cards">
        <span v-for="(card, side) in cards" :key="side" class="card">
          <SpeciesPicture v-if="card" class="picture" :species="card.species" />
          <span v-else class="back" />
          <span :class="card ? 'ellipsis' : 'visually-hidden'">
            {{ card ? t(cardWords(card)) : t('a hidden card', '暗牌') }}
          </span>
        </span>
      </template>
      <span v-else class="ellipsis" :title="t(words)">{{ t(words) }}</span>
      <span v-if="row.decision?.dealt" class="fine-print">{{ t('dealt', '代發') }}</span>
      <template v-for="(note, n) in row.notes" :key="n">
        <strong v-if="note.mark" :class="toneOf(note.mark)">{{ note.mark }}</strong>
        <Bookmark v-if="note.bookmark" class="bookmark" role="img" :aria-label="t('Bookmark', '書籤')" />
        <PenLine v-if="note.shapes" role="img" :aria-label="t('Drawing', '畫了記號')" />
      </template>
    </button>
    <button
      v-if="graded && isGraded(graded.grade)"
      type="button"
      class="grade"
      tabindex="-1"
      data-testid="graded"
      @click="visit('review')"
    >
      <GradeChip v-if="isFault(graded.grade)" :grade="graded.grade" />
      <span v-else-if="graded.hand?.hangs" class="chip">{{ t(UNSURE) }}</span>
      <span v-else :class="['sound', { good: graded.grade === 'best' }]" :title="t(GRADE_WORDS[graded.grade])">
        <component :is="graded.grade === 'best' ? CheckCheck : Check" />
        <span class="visually-hidden">{{ t(GRADE_WORDS[graded.grade]) }}</span>
      </span>
    </button>
    <IconButton
      v-else-if="row.decision && !row.aside"
      :icon="GitBranch"
      :label="t('Play something else here', '在這裡換個走法')"
      tabindex="-1"
      @click="whatIf.askAfter(row.decision.parent)"
    />
  </div>
  <template v-for="(note, n) in row.notes" :key="n">
    <NoteText
      v-if="note.text"
      class="words"
      :text="note.text"
      @rule="$emit('rule', $event)"
      @click="visit('notes', note)"
    />
  </template>
  <p v-for="(flag, n) in row.flags" :key="n" :class="['words', flag.severity]" data-testid="flag">
    <TriangleAlert /> {{ t(flag.text) }}
  </p>
</template>

<style scoped>
.line,
.move,
.card,
.grade {
  display: flex;
  align-items: center;
}
.heading {
  background: var(--leaf-wash);
}
.line:hover {
  background-image: linear-gradient(var(--hover), var(--hover));
}
.move {
  flex: 1;
  gap: 0.3rem;
  min-width: 0;
  min-height: var(--row-height);
  padding-left: 0.5rem;
  text-align: start;
  white-space: nowrap;
}
.round {
  color: var(--leaf-ink);
  font-weight: 800;
}
.choice {
  padding-left: 1.7rem;
  color: var(--soft-ink);
  font-size: 0.82rem;
}
.card {
  flex: 0 1 6.2rem;
  gap: 0.2rem;
  min-width: 0;
  font-weight: 600;
}
.card:has(+ .card) {
  flex-shrink: 0.3;
}
.picture {
  width: 1.3rem;
}
.back {
  width: 0.8rem;
  height: 1.1rem;
  margin-left: 0.25rem;
  border-radius: 0.15rem;
  background: var(--edge);
}
.grade {
  flex: none;
  justify-content: end;
  min-width: 1.7rem;
  min-height: var(--row-height);
  padding-right: 0.3rem;
}
.sound {
  display: flex;
  color: var(--soft-ink);
}
.grade .chip {
  padding-inline: 0.35rem;
  font-size: 0.72rem;
}
.icon-button {
  width: 1.7rem;
  height: 1.7rem;
  color: var(--soft-ink);
  opacity: 0;
}
.line:is(.current, :hover) .icon-button {
  opacity: 1;
}
.bookmark {
  fill: var(--sun);
}
.words {
  padding: 0 0.6rem 0.3rem 1.7rem;
  color: var(--soft-ink);
  line-height: 1.35;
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
