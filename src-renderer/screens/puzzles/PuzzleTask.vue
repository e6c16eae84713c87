<script setup lang="ts">
import { History, RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import type { PuzzleView } from '@shared/api/puzzles'
import { playerWords } from '@shared/game/seats'
import { HARDEST } from '@shared/settings/puzzles'
import { en, say, sentences, zh } from '@shared/text/text'
import { t } from '../../base/language'

const { puzzle } = defineProps<{ puzzle: PuzzleView }>()

const task = computed(() => {
  const who = playerWords(puzzle.players[puzzle.question.seat])
  return puzzle.question.kind === 'play'
    ? say(
        en`You are ${who}. Which two cards give you the best chance of winning?`,
        zh`你是${who}。出哪兩張牌最有機會贏？`,
      )
    : say(en`You are ${who}. Which choice gives you the best chance of winning?`, zh`你是${who}。怎麼選最有機會贏？`)
})

const moment = computed(() => {
  const [{ round }, { rounds }] = [puzzle.frame, puzzle.options]
  const when =
    round === rounds
      ? say('This is the last round.', '這是最後一回合。')
      : say(`Round ${round} of ${rounds}.`, `第 ${round} 回合，共 ${rounds} 回合。`)
  const inferred = say('Your hand was not written down, so this is a likely one.', '當時的手牌沒有記下來，這是推測的。')
  return sentences(when, ...(puzzle.from?.inferred ? [inferred] : []))
})
</script>

<template>
  <p class="row">
    <span class="chip" data-testid="difficulty">{{
      t(`Difficulty ${puzzle.difficulty} of ${HARDEST}`, `難度 ${puzzle.difficulty}／${HARDEST}`)
    }}</span>
    <span v-if="puzzle.isBack" class="chip special" data-testid="back"
      ><RotateCcw />{{ t('Missed before', '之前答錯') }}</span
    >
    <span v-if="puzzle.from" class="chip special" data-testid="own"
      ><History />{{ t('From your game', '出自你的牌局') }}</span
    >
  </p>
  <p class="task">{{ t(task) }}</p>
  <p class="fine-print">{{ t(moment) }}</p>
</template>

<style scoped>
.row {
  gap: 0.3rem;
}
.special {
  background: var(--sun-wash);
}
.task {
  font-size: 1.15rem;
  font-weight: 800;
  line-height: 1.3;
}
</style>
