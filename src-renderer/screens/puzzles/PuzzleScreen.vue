<script setup lang="ts">
import { Lightbulb } from '@lucide/vue'
import { useTimeout } from '@vueuse/core'
import { computed, onBeforeUnmount, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { PUZZLE_THEMES } from '@shared/settings/puzzles'
import { en, say, zh } from '@shared/text/text'
import { SPECIES_WORDS } from '@shared/words/names'
import { THEME_WORDS } from '@shared/words/review-ideas'
import { language, t } from '../../base/language'
import { useSettings } from '../../base/settings'
import { useShortcuts } from '../../base/shortcuts'
import { useAnswering } from '../../stage/answering'
import BoardButton from '../../stage/BoardButton.vue'
import { useCardStory } from '../../stage/card-story'
import CardStory from '../../stage/CardStory.vue'
import { usePlayback } from '../../stage/playback'
import PromptBar from '../../stage/PromptBar.vue'
import StageLayout from '../../stage/StageLayout.vue'
import StepCaption from '../../stage/StepCaption.vue'
import TransportButtons from '../../stage/TransportButtons.vue'
import GameTable from '../../table/GameTable.vue'
import { useProgress } from '../learn/store'
import CardCount from '../../stage/CardCount.vue'
import PuzzleFeedback from './PuzzleFeedback.vue'
import PuzzleHeading from './PuzzleHeading.vue'
import PuzzleTask from './PuzzleTask.vue'
import { usePuzzles, type Wish } from './store'

/** A puzzle that comes sooner than this needs no word about the wait. */
const PATIENCE_MS = 300

const [route, router] = [useRoute(), useRouter()]
const [puzzles, settings, progress] = [usePuzzles(), useSettings(), useProgress()]

const wish = computed((): Wish => {
  const { theme, player } = route.query
  return { theme: PUZZLE_THEMES.find((it) => it === theme), player: typeof player === 'string' ? player : undefined }
})
const setting = computed(() => [progress.value?.current, settings.saved.cards, settings.saved.options])
watch(
  () => JSON.stringify([wish.value, setting.value]),
  () => progress.value && route.path === '/puzzles' && puzzles.open(wish.value, setting.value),
  { immediate: true },
)
onBeforeUnmount(puzzles.stop)

const patience = useTimeout(PATIENCE_MS, { controls: true })
watch(() => puzzles.isSearching, patience.start, { flush: 'sync' })
const puzzle = computed(() => (puzzles.isSearching && patience.ready.value ? undefined : puzzles.puzzle))
const feedback = computed(() => puzzle.value && puzzles.feedback)

const answering = useAnswering(() => puzzle.value, puzzles.answer)
const playback = usePlayback(() => feedback.value?.moments ?? [], { speed: () => settings.speed })
const { moment } = playback
const story = useCardStory(playback)
watch(
  [feedback, () => puzzle.value?.id],
  () => {
    story.close()
    answering.clear()
    if (feedback.value) playback.playFrom(0, 'forward')
    else playback.goTo(0, 'snap')
  },
  { immediate: true },
)

const marks = computed(() => {
  if (feedback.value) return { badges: story.badges.value }
  const hinted = puzzles.hints > 1 ? (puzzle.value?.keyCards ?? []) : []
  const hints = Object.fromEntries(hinted.map((key) => [key, { tone: 'hint' as const }]))
  return { ...answering.marks.value, badges: { ...hints, ...story.badges.value, ...answering.marks.value.badges } }
})

const hints = computed(() => {
  if (!puzzle.value) return []
  const { theme, question, keyCards } = puzzle.value
  const trap = say(en`The trap here: ${THEME_WORDS[theme]}.`, zh`這題的陷阱：${THEME_WORDS[theme]}。`)
  const cards = question.hand.filter(({ key }) => key === keyCards[0]).map(({ species }) => SPECIES_WORDS[species])
  return [trap, ...cards.map((card) => say(en`Find a use for your ${card}.`, zh`想想你的${card}能做什麼。`))].slice(
    0,
    puzzles.hints,
  )
})

const canHint = computed(() => !feedback.value && puzzles.hints < puzzles.mostHints)
const help = () => (canHint.value ? puzzles.hints++ : puzzles.answer())
const next = () => puzzles.isSearching || puzzles.next(wish.value, puzzle.value && !puzzles.wasTried)
const retry = () => void (puzzles.feedback = undefined)
const goOn = () => (feedback.value?.passed ? next() : feedback.value && retry())

useShortcuts([
  { keys: ['Enter'], label: say('Try again, or go on', '再試一次，或繼續'), run: goOn },
  { keys: ['h'], label: say('A hint, then the answer', '看提示，再看解答'), run: help },
  { keys: ['n'], label: say('Next puzzle', '下一題'), run: next },
])
</script>

<template>
  <StageLayout fitted data-testid="puzzles" :data-puzzle="puzzle?.id" :aria-busy="puzzles.isSearching">
    <template #table>
      <GameTable
        v-if="puzzle"
        :frame="moment?.frame ?? answering.frame.value ?? puzzle.frame"
        :step="moment?.step"
        :players="puzzle.players"
        :language="language"
        :motion="moment || answering.picks.value.length === 0 ? playback.motion.value : 'forward'"
        :speed="playback.speed.value"
        :focus-seat="puzzle.question.seat"
        v-bind="marks"
        @pick="(key, card) => (!feedback && answering.concerns(key) ? answering.pick(key) : story.tell(card))"
        @drop="answering.drop"
      />
      <div v-else-if="patience.ready.value" class="empty panel stack" role="status" data-testid="no-puzzle">
        <template v-if="puzzles.isSearching || !progress">
          <p>{{ t('Looking for a puzzle…', '正在找題目……') }}</p>
          <progress :aria-label="t('Looking for a puzzle', '正在找題目')" />
        </template>
        <template v-else>
          <p v-if="puzzles.failure">{{ t(puzzles.failure.text) }}</p>
          <p v-else>{{ t('No such puzzle has turned up yet with these cards.', '用這副牌還沒找到這樣的題目。') }}</p>
          <button type="button" class="button primary" @click="next">{{ t('Keep looking', '繼續找') }}</button>
        </template>
      </div>
    </template>

    <template v-if="puzzle" #below>
      <CardStory :story="story" :players="puzzle.players" :options="puzzle.options" />
      <StepCaption
        v-if="moment"
        :step="moment.step"
        :players="puzzle.players"
        :options="puzzle.options"
        :playback="playback"
      >
        <TransportButtons :playback="playback" brief />
      </StepCaption>
      <PromptBar v-else :answering="answering" :question="puzzle.question" :options="puzzle.options" />
    </template>

    <template #side>
      <PuzzleHeading
        :score="puzzles.score"
        :theme="wish.theme"
        @choose="(theme) => router.replace({ query: { ...route.query, theme } })"
      />
      <div class="guide stack" tabindex="0" role="group" :aria-label="t('This puzzle', '這一題')">
        <div class="stack" aria-live="polite">
          <PuzzleFeedback v-if="puzzle && feedback" :puzzle="puzzle" :feedback="feedback" :gave-up="puzzles.gaveUp" />
          <template v-else-if="puzzle">
            <PuzzleTask :puzzle="puzzle" />
            <p v-for="hint in hints" :key="hint.en" class="hint" data-testid="hint"><Lightbulb /> {{ t(hint) }}</p>
          </template>
        </div>
        <CardCount v-if="puzzle && !feedback" :count="puzzle.count" :players="puzzle.players" />
      </div>
      <footer v-if="puzzle" class="row">
        <button v-if="feedback" type="button" class="button primary" data-testid="go-on" @click="goOn">
          {{ feedback.passed ? t('Next puzzle', '下一題') : t('Try again', '再試一次') }}
        </button>
        <template v-if="!feedback?.passed">
          <button type="button" class="button small" aria-keyshortcuts="h" data-testid="help" @click="help">
            {{ canHint ? t('Hint', '提示') : t('Show the answer', '看解答') }}
          </button>
          <button type="button" class="button small quiet" aria-keyshortcuts="n" data-testid="skip" @click="next">
            {{ t('Skip', '跳過') }}
          </button>
        </template>
        <BoardButton v-else :source="() => ({ text: puzzle?.text ?? '' })" />
      </footer>
    </template>
  </StageLayout>
</template>

<style scoped>
.empty {
  position: absolute;
  top: 50%;
  left: 50%;
  align-items: center;
  padding: 1rem 1.4rem;
  font-weight: 700;
  text-align: center;
  translate: -50% -50%;
}
.guide {
  flex: 1;
  min-height: 0;
  padding: 0.6rem 0.8rem;
  overflow-y: auto;
  outline-offset: -3px;
}
.guide > .stack {
  gap: 0.5rem;
}
.hint {
  padding: 0.4rem 0.6rem;
  border-radius: 0.7rem;
  background: var(--sun-wash);
  font-weight: 700;
}
.hint .lucide {
  vertical-align: -0.22em;
}
footer {
  gap: 0.3rem;
  padding: 0.4rem 0.8rem 0.6rem;
}
footer .primary {
  flex: 1 0 80%;
}
@container window (orientation: portrait) or (width < 60rem) or (height < 32rem) {
  header {
    order: 1;
  }
  .guide {
    flex: none;
    overflow: visible;
  }
}
</style>
