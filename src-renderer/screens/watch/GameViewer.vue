<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import type { GameView } from '@shared/api/games'
import { say } from '@shared/text/text'
import { useShortcuts } from '../../base/shortcuts'
import { useReview } from './review/store'
import { useWatch } from './store'
import GameStage from './GameStage.vue'

const ReviewReport = defineAsyncComponent(() => import('./review/ReviewReport.vue'))

defineProps<{ view: GameView }>()
const game = useWatch()
const review = useReview()

useShortcuts([
  { keys: ['Ctrl+z'], label: say('Undo', '復原'), run: game.undo, repeats: true },
  { keys: ['Ctrl+y', 'Ctrl+Shift+z'], label: say('Redo', '重做'), run: game.redo, repeats: true },
  { keys: ['n'], label: say('Next mistake', '下一個失誤'), run: () => review.jump(1) },
  { keys: ['Shift+n'], label: say('Previous mistake', '上一個失誤'), run: () => review.jump(-1) },
])
</script>

<template>
  <ReviewReport v-if="game.tab === 'report'" :view="view" />
  <GameStage v-else :view="view" />
</template>
