<script setup lang="ts">
import type { Frame } from '@shared/game/frame'
import { peopleOf } from '@shared/api/practice-view'
import { t } from '../../base/language'
import type { Practice } from './practice'
import CoachCard from './CoachCard.vue'
import ContestantTag from './ContestantTag.vue'
import GameStory from './GameStory.vue'
import HintCard from './HintCard.vue'
import TipCard from './TipCard.vue'

const { practice } = defineProps<{ practice: Practice; frame: Frame }>()
const { view, playback, furthest, coach, lesson, tip, asking, answering, hint } = practice
const coachOn = coach.on

function follow(keys: string[]): void {
  if (asking.value?.question.kind === 'play') answering.setOut(keys)
  else answering.pick(keys[0])
}
</script>

<template>
  <header>
    <div class="row">
      <h1>
        {{
          t(`Round ${frame.round} of ${view.options.rounds}`, `第 ${frame.round} 回合／共 ${view.options.rounds} 回合`)
        }}
      </h1>
      <RouterLink class="button small quiet" to="/play">{{ t('New game', '開新局') }}</RouterLink>
    </div>
    <ul class="seats">
      <li v-for="(player, seat) in view.players" :key="seat">
        <ContestantTag :player="player" :you="peopleOf(view.players).length === 1" />
        <strong>{{ frame.seats[seat].points }}</strong>
      </li>
    </ul>
  </header>
  <p v-if="view.unsaved" class="unsaved" role="alert">
    {{ t('Not saved yet: ', '尚未儲存：') }}{{ t(view.unsaved.text) }}
  </p>

  <HintCard v-if="hint" :hint="hint" :options="view.options" :open-hands="view.viewer === 'all'" @follow="follow" />
  <CoachCard
    v-else-if="lesson.length > 0"
    :clauses="lesson"
    :options="view.options"
    :holding="playback.held.value"
    @go-on="practice.goOn"
  />
  <TipCard v-else-if="tip" :tip="tip" />

  <section class="about" :aria-label="t('What happened', '經過')">
    <GameStory :playback="playback" :furthest="furthest" :players="view.players" />
  </section>

  <footer>
    <div class="row">
      <label class="row">
        <input v-model="coachOn" type="checkbox" data-testid="coach-switch" />
        {{ t('Coach', '教練') }}
      </label>
      <button
        v-if="coachOn && coach.covered.value.length > 0"
        type="button"
        class="button small quiet"
        @mousedown.prevent
        @click="coach.startOver"
      >
        {{ t('Explain every rule again', '每條規則重新講解') }}
      </button>
    </div>
  </footer>
</template>

<style scoped>
header,
footer,
.unsaved {
  padding: 0.4rem 0.8rem;
}
header .row,
footer > .row {
  justify-content: space-between;
  min-height: 1.8rem;
}
h1 {
  font-size: 1.15rem;
}
.quiet {
  margin-right: -0.6rem;
}
.seats {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.9rem;
  font-size: 0.9rem;
}
.seats li {
  display: flex;
  gap: 0.3rem;
  min-width: 0;
}
.unsaved {
  background: var(--danger-wash);
  color: var(--danger);
  font-size: 0.85rem;
}
.about {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  min-height: 0;
  overflow: hidden;
}
footer {
  padding-top: 0.2rem;
  border-top: 1px solid var(--line);
  font-weight: 700;
}
</style>
