<script setup lang="ts">
import { Bookmark, Eraser, PenLine } from '@lucide/vue'
import { MARK_WORDS } from '@shared/record/notes'
import { MARKS } from '@shared/record/record'
import { say } from '@shared/text/text'
import { t } from '../../../base/language'
import { useShortcuts } from '../../../base/shortcuts'
import { useNotes } from './store'
import IconButton from '../../../base/ui/IconButton.vue'

const notes = useNotes()
const BOOKMARK = say('Bookmark this step', '把這一步加入書籤')
const DRAW = say('Draw arrows and rings', '畫箭頭和圈圈')

useShortcuts([
  {
    keys: MARKS.map((_, i) => String(i + 1)),
    label: say(`Mark ${MARKS.join(' ')}`, `標記 ${MARKS.join(' ')}`),
    run: (key) => notes.toggleMark(MARKS[Number(key) - 1]),
  },
  { keys: ['b'], label: BOOKMARK, run: notes.toggleBookmark },
  { keys: ['d'], label: DRAW, run: notes.togglePen },
])
</script>

<template>
  <div class="marks" role="group" :aria-label="t('Mark this step', '標記這一步')">
    <button
      v-for="(mark, i) in MARKS"
      :key="mark"
      type="button"
      class="icon-button"
      :aria-pressed="mark === notes.mark"
      :aria-label="`${mark} ${t(MARK_WORDS[mark])}`"
      :title="`${t(MARK_WORDS[mark])} (${i + 1})`"
      :data-mark="mark"
      @click="notes.toggleMark(mark)"
    >
      {{ mark }}
    </button>
    <IconButton
      :icon="Bookmark"
      :label="t(BOOKMARK)"
      :aria-pressed="notes.bookmarked"
      data-testid="bookmark"
      @click="notes.toggleBookmark"
    />
    <IconButton
      :icon="PenLine"
      :label="t(DRAW)"
      :aria-pressed="!!notes.pen"
      data-testid="pen"
      @click="notes.togglePen"
    />
    <IconButton
      :icon="Eraser"
      :label="t('Rub out the drawing', '擦掉畫的記號')"
      :disabled="!notes.here.some((note) => note.shapes)"
      @click="notes.rubOut"
    />
  </div>
  <p v-if="notes.pen" class="fine-print" role="status">
    {{
      t(
        'Pick two cards for an arrow, or one card twice for a ring. The right mouse button draws at any time.',
        '點兩張牌畫箭頭，同一張點兩下畫圈。隨時都能用滑鼠右鍵來畫。',
      )
    }}
  </p>
</template>

<style scoped>
.marks {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
}
.icon-button {
  width: 2rem;
  height: 2rem;
  font-weight: 900;
}
</style>
