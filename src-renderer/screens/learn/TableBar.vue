<script setup lang="ts">
import { ChevronLeft, ChevronRight, Eye, Pointer, RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import { STAND_INS } from '@shared/game/card-set'
import type { Options } from '@shared/game/options'
import type { Player } from '@shared/game/seats'
import { boardOfFrames } from '@shared/record/frame-board'
import { say, type Text } from '@shared/text/text'
import { t } from '../../base/language'
import { useSettings } from '../../base/settings'
import BoardButton from '../../stage/BoardButton.vue'
import StepCaption from '../../stage/StepCaption.vue'
import IconButton from '../../base/ui/IconButton.vue'
import type { Quiz } from './quiz'

const { quiz, players, options } = defineProps<{ quiz: Quiz; players: readonly Player[]; options: Options }>()
const { playback, answering, phase, exercise } = quiz

const settings = useSettings()
function forBoard() {
  const [asked, shown] = [exercise.value, quiz.scene.value]
  const played = playback.moments.value.slice(0, playback.cursor.value + 1)
  const frames = [asked?.frame ?? shown?.opening ?? [], played.map(({ frame }) => frame)].flat()
  const cards = (asked ?? shown)?.standIns ? STAND_INS : settings.setup.cards
  return { table: boardOfFrames(frames, { players, options, cards }) }
}

const instruction = computed((): Text => {
  const input = phase.value === 'asking' ? exercise.value?.input : undefined
  switch (input?.kind) {
    case 'pick':
      return input.several
        ? say('Pick any of the glowing cards, then press Done.', '點選發亮的牌，選好再按「選好了」。')
        : say('Pick one of the glowing cards.', '點一張發亮的牌。')
    case 'order':
      return say('Pick the animals one by one, from first to last.', '從第一個到最後一個，依序點選動物。')
    case 'play':
      if (answering.held.value) return say('Face up, or face down?', '要當明牌，還是暗牌？')
      if (input.sides) return say('Pick a card from your hand.', '從手牌點一張牌。')
      return answering.picks.value.length === 0
        ? say('Pick a card from your hand to play face up.', '從手牌點一張當明牌。')
        : say('Now pick your second card.', '再點第二張牌。')
    case 'option':
      return say('Look at the table, then choose an answer.', '看看桌面，再選一個答案。')
    case 'turn':
      return say('Turn plants one at a time.', '一次翻一張植物。')
    default:
      return playback.atEnd.value
        ? say('Take a good look.', '仔細看一看。')
        : say('Watch the table…', '看看桌上會發生什麼事……')
  }
})
</script>

<template>
  <StepCaption
    v-if="playback.moment.value"
    :step="playback.moment.value.step"
    :players="players"
    :options="options"
    :playback="playback"
  >
    <IconButton :icon="ChevronLeft" :label="t('Step back (←)', '上一步（←）')" @click="quiz.step(-1)" />
    <IconButton
      :icon="ChevronRight"
      :label="t('Step on (→)', '下一步（→）')"
      :disabled="playback.atEnd.value"
      @click="quiz.step(1)"
    />
    <IconButton :icon="RotateCcw" :label="t('Show it again', '再看一次')" @click="playback.rewind({ play: true })" />
    <BoardButton :source="forBoard" />
  </StepCaption>
  <div v-else class="bar panel inline">
    <component :is="phase === 'asking' ? Pointer : Eye" />
    <p>{{ t(instruction) }}</p>
    <span v-if="phase === 'asking'" class="fine-print"><kbd>←</kbd> <kbd>→</kbd> <kbd>Enter</kbd></span>
    <IconButton
      v-else-if="!playback.atEnd.value"
      :icon="ChevronRight"
      :label="t('Step on (→)', '下一步（→）')"
      @click="quiz.step(1)"
    />
    <BoardButton :source="forBoard" />
  </div>
</template>

<style scoped>
/* As tall as the caption whose place it takes, so that the table keeps its size. */
.bar {
  gap: 0.6rem;
  height: var(--caption-height);
  padding: 0 0.9rem;
  color: var(--soft-ink);
  font-size: 1.1rem;
  font-weight: 600;
}
p {
  flex: 1;
}
@container window (orientation: portrait) or (width < 60rem) or (height < 32rem) {
  .bar {
    height: auto;
    padding-block: 0.2rem;
    font-size: 0.9rem;
  }
  .fine-print {
    display: none;
  }
}
</style>
