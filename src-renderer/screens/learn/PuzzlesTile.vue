<script setup lang="ts">
import { call, useReply } from '../../base/api'
import { t } from '../../base/language'
import ChapterTile from './ChapterTile.vue'
import { scoreWords } from './puzzle-score'

const { learner } = defineProps<{ learner: number }>()
const score = useReply(
  () => learner,
  (_, signal) => call('puzzles.score', {}, signal),
)
</script>

<template>
  <ChapterTile
    to="/puzzles"
    :title="t('Puzzles', '解題')"
    :note="score?.tried ? t(scoreWords(score)) : t('What would you play?', '你會怎麼出？')"
    picture="tiger"
    data-testid="to-puzzles"
  />
</template>
