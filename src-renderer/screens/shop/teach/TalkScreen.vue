<script setup lang="ts">
import {
  ArrowLeft,
  ArrowRight,
  Check,
  CircleHelp,
  ListChecks,
  Maximize,
  MessageSquareText,
  MonitorUp,
  RotateCcw,
  Scale,
  Undo2,
  X,
} from '@lucide/vue'
import { useFullscreen } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { isGuided } from '@shared/words/teach/scene-ids'
import { say } from '@shared/text/text'
import { useKiosk, useLongPatience } from '../../../base/kiosk'
import { call } from '../../../base/api'
import { t } from '../../../base/language'
import { useShortcuts } from '../../../base/shortcuts'
import { notify } from '../../../base/toasts'
import { useSetup } from '../use-setup'
import { useCompanion } from './companion/game'
import { step, usePresentation } from './presentation'
import IconButton from '../../../base/ui/IconButton.vue'
import PresenterNotes from './PresenterNotes.vue'
import RulePicker from './RulePicker.vue'
import TalkProgress from './TalkProgress.vue'
import TalkStage from './TalkStage.vue'

const AUDIENCE_GONE = say(
  'The second window has closed. The teach goes on here.',
  '第二個視窗關閉了，教學會在這裡繼續。',
)

const router = useRouter()
const kiosk = useKiosk()
const presentation = usePresentation()
const companion = useCompanion()
const { cues } = useSetup()
const fullscreen = useFullscreen(undefined, { autoExit: !kiosk.locked })
const home = kiosk.locked ? '/kiosk' : '/teach'
void presentation.ready.then(() => (presentation.talk ? undefined : router.replace(home)))

void call('teach.show', { shows: 'talk' })

const talk = computed(() => presentation.talk)
const atEnd = computed(() => talk.value && !talk.value.aside && talk.value.at === talk.value.outline.length - 1)
const picking = ref(false)

// With one screen, the customers are looking at this one.
const showsNotes = ref(presentation.audience)
watch(
  () => presentation.audience,
  (isOpen) => {
    showsNotes.value = isOpen
    if (!isOpen) notify(AUDIENCE_GONE)
  },
)

watch(
  () => presentation.languages.join(),
  () => call('teach.languages', { languages: presentation.languages }),
  { immediate: true },
)

// A button that kept the focus would be pressed again by a clicker that sends Enter.
const keepFocusOff = (event: MouseEvent) => (event.target as Element).closest('button') && event.preventDefault()

// Customers who are busy with their real cards have not left.
useLongPatience(() => {
  const scene = talk.value?.outline[talk.value.at].scene
  return !scene || isGuided(scene)
})

useShortcuts([{ keys: ['q'], label: say('Show a rule', '插播規則'), run: () => (picking.value = true) }])
if (!kiosk.locked) {
  useShortcuts([
    { keys: ['n'], label: say('Speaker’s notes', '講稿'), run: () => (showsNotes.value = !showsNotes.value) },
    { keys: ['f'], label: say('Full screen', '全螢幕'), run: fullscreen.toggle },
  ])
}
</script>

<template>
  <div v-if="talk" class="talk">
    <TalkStage class="stage" :talk="talk" />
    <PresenterNotes v-if="showsNotes" class="side" :talk="talk" />
    <p v-if="kiosk.locked && talk.slide.scene" class="subtitle" data-testid="say">
      {{ t(cues[talk.slide.scene].words) }}
    </p>
    <footer class="row" @mousedown="keepFocusOff">
      <IconButton :icon="X" :label="t('Leave the teach', '離開教學')" data-testid="leave" @click="router.push(home)" />
      <template v-if="!kiosk.locked">
        <button
          type="button"
          class="button"
          :aria-pressed="showsNotes"
          data-testid="show-notes"
          @click="showsNotes = !showsNotes"
        >
          <MessageSquareText />{{ t('Notes', '講稿') }}
        </button>
        <button
          type="button"
          class="button"
          :aria-pressed="presentation.audience"
          data-testid="second-window"
          @click="presentation.toggleAudience"
        >
          <MonitorUp />{{ t('Second screen', '第二螢幕') }}
        </button>
      </template>
      <button type="button" class="button" data-testid="show-rule" @click="picking = true">
        <CircleHelp />{{ t('Show a rule', '插播規則') }}
      </button>
      <TalkProgress class="progress" :talk="talk" />
      <IconButton
        v-if="!kiosk.locked"
        :icon="Maximize"
        :label="t('Full screen', '全螢幕')"
        @click="fullscreen.toggle()"
      />
      <IconButton
        :icon="RotateCcw"
        :label="t('Play it again', '再播一次')"
        :disabled="talk.slide.picture.kind !== 'table'"
        @click="step(0)"
      />
      <IconButton
        :icon="ArrowLeft"
        :label="t('Back', '上一步')"
        :disabled="talk.at === 0 && !talk.aside"
        data-testid="back"
        @click="step(-1)"
      />
      <RouterLink
        v-if="atEnd"
        class="button"
        to="/companion"
        data-testid="to-companion"
        @click="companion.begin(talk.players, talk.length === 'short' ? 2 : 1)"
      >
        <ListChecks />{{ t('Companion', '小幫手') }}
      </RouterLink>
      <RouterLink v-if="atEnd" class="button" to="/referee" data-testid="to-referee">
        <Scale />{{ t('Referee', '裁判') }}
      </RouterLink>
      <button type="button" class="button primary big onward" :disabled="atEnd" data-testid="next" @click="step(1)">
        <template v-if="talk.aside"><Undo2 />{{ t('Go back', '回到原處') }}</template>
        <template v-else-if="atEnd"><Check />{{ t('All done', '教完了') }}</template>
        <template v-else>{{ t('Next', '下一步') }}<ArrowRight /></template>
      </button>
    </footer>
    <RulePicker v-if="picking" @close="picking = false" />
  </div>
</template>

<style scoped>
.talk {
  display: grid;
  grid-template: 'stage side' minmax(0, 1fr) 'subtitle subtitle' auto 'bar bar' auto / minmax(0, 1fr) auto;
  height: 100%;
}
.stage {
  grid-area: stage;
}
.side {
  grid-area: side;
  width: min(28rem, 45vw);
}
.subtitle {
  display: grid;
  grid-area: subtitle;
  align-content: center;
  min-height: 4.4rem;
  max-height: 25vh;
  padding: 0.3rem 2rem;
  overflow-y: auto;
  background: var(--card);
  font-size: 1.25rem;
  font-weight: 700;
  text-align: center;
}
footer {
  grid-area: bar;
  padding: 0.3rem 0.6rem;
  border-top: 1px solid var(--line);
}
.progress {
  flex: 1 1 6rem;
  width: 0;
}
.onward {
  min-width: 10rem;
}
@container window (orientation: portrait) {
  .talk {
    grid-template: 'stage' minmax(0, 1fr) 'side' auto 'subtitle' auto 'bar' auto / minmax(0, 1fr);
  }
  .side {
    width: auto;
    max-height: 30vh;
  }
  .onward {
    min-width: 0;
  }
}
</style>
