<script setup lang="ts">
import { ChevronLeft, ChevronRight, FastForward, Lightbulb, Pause, Play, Undo2 } from '@lucide/vue'
import { playerWords } from '@shared/game/seats'
import type { Step } from '@shared/game/steps'
import { say } from '@shared/text/text'
import { t } from '../../base/language'
import { useShortcuts } from '../../base/shortcuts'
import type { Practice } from './practice'
import BoardButton from '../../stage/BoardButton.vue'
import PromptBar from '../../stage/PromptBar.vue'
import SpeedChoice from '../../stage/SpeedChoice.vue'
import StepCaption from '../../stage/StepCaption.vue'
import ConfirmDialog from '../../base/ui/ConfirmDialog.vue'
import IconButton from '../../base/ui/IconButton.vue'

const { practice } = defineProps<{ practice: Practice; step: Step }>()
const { view, playback, asking, answering, turn, hint, trouble } = practice
const { atEnd: live, held, playing, cursor } = playback

const back = () => playback.step(-1)
const toggle = () => (held.value ? practice.goOn() : playing.value ? playback.pause() : playback.resume())
const skip = () => (held.value ? practice.goOn() : playback.skip())

const BACK = say('Step back', '上一步')
const PAUSE = say('Pause or go on', '暫停或繼續')
const FORWARD = say('Step forward', '下一步')
const SKIP = say('Skip ahead', '快轉')
const TAKE_BACK = say('Take back', '悔棋')
const HINT = say('Hint', '提示')

useShortcuts([
  { keys: ['ArrowLeft'], label: BACK, run: back, repeats: true },
  { keys: ['Space'], label: PAUSE, run: toggle },
  {
    keys: ['ArrowRight'],
    label: FORWARD,
    run: practice.goOn,
    // A held key stops at the coach.
    get repeats() {
      return !held.value
    },
  },
  { keys: ['End', 's'], label: SKIP, run: skip },
  { keys: ['u', 'Ctrl+z'], label: TAKE_BACK, run: practice.takeBack },
  { keys: ['h'], label: HINT, run: practice.askHint },
])
</script>

<template>
  <div v-if="trouble" class="trouble panel inline" role="alert">
    <p>{{ t(trouble.text) }}</p>
    <button type="button" class="button" @click="practice.retry">{{ t('Try again', '再試一次') }}</button>
  </div>
  <PromptBar v-else-if="asking" :answering="answering" :question="asking.question" :options="view.options" />
  <StepCaption v-else :step="step" :players="view.players" :options="view.options" :playback="playback" />

  <div class="row" @mousedown.prevent>
    <div class="pace" role="group" data-repeats :aria-label="t('Playback', '播放控制')">
      <IconButton :icon="ChevronLeft" :label="t(BACK)" :disabled="cursor === 0" @click="back" />
      <IconButton :icon="playing && !held ? Pause : Play" :label="t(PAUSE)" :disabled="live" @click="toggle" />
      <IconButton :icon="ChevronRight" :label="t(FORWARD)" :disabled="live" @click="practice.goOn" />
    </div>
    <button
      type="button"
      :class="['button', 'small', { primary: held }]"
      :disabled="live"
      data-testid="skip"
      @click="skip"
    >
      <FastForward />{{ held ? t('Go on', '繼續') : t(SKIP) }}
    </button>
    <SpeedChoice />
    <p class="status fine-print ellipsis" role="status">
      <template v-if="turn?.by === 'bot'">
        {{ t(playerWords(view.players[turn.seat])) }}{{ t(' is thinking…', '思考中……') }}
      </template>
      <template v-else-if="held">{{ t('The coach has a new rule.', '教練有新規則要講。') }}</template>
      <template v-else-if="!playing">{{ t('Paused', '已暫停') }}</template>
    </p>
    <button
      type="button"
      class="button small"
      :disabled="!view.canTakeBack"
      :title="`${t(TAKE_BACK)} (U)`"
      data-testid="take-back"
      @click="practice.takeBack"
    >
      <Undo2 />{{ t(TAKE_BACK) }}
    </button>
    <button
      type="button"
      class="button small"
      :disabled="!asking || hint === 'thinking'"
      :title="`${t(HINT)} (H)`"
      data-testid="ask-hint"
      @click="practice.askHint"
    >
      <Lightbulb />{{ t(HINT) }}
    </button>
    <BoardButton :source="() => ({ id: view.id, at: playback.index.value, viewer: view.viewer })" />
  </div>
  <ConfirmDialog
    v-if="practice.askingBack.value"
    :title="t('Go back to before the reveal?', '要退回翻牌之前嗎？')"
    :action="t(TAKE_BACK)"
    @answer="practice.goBack"
  >
    {{
      t(
        'The face-down cards have been turned over. Whoever plays again will know the others’ cards, so ask everybody first.',
        '暗牌已經翻開了，重新出牌的人會知道別人的牌。請先問問大家同不同意。',
      )
    }}
  </ConfirmDialog>
</template>

<style scoped>
.pace {
  display: flex;
}
.status {
  flex: 1 1 0;
}
.trouble {
  gap: 0.6rem;
  min-height: var(--caption-height);
  padding: 0.2rem 0.6rem 0.2rem 0.9rem;
  border-color: var(--danger);
  background: var(--danger-wash);
}
.trouble p {
  flex: 1;
}
</style>
