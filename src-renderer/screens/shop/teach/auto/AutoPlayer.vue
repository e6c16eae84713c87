<script setup lang="ts">
// The teach that runs itself, as both windows show it. Either window works it.
import { ArrowLeft, ArrowRight, Check, CircleHelp, Pause, Play, Volume2, VolumeX } from '@lucide/vue'
import { useDocumentVisibility } from '@vueuse/core'
import { storeToRefs } from 'pinia'
import { computed, onScopeDispose, ref, watch, watchEffect } from 'vue'
import { say, type Language } from '@shared/text/text'
import { call, useReply } from '../../../../base/api'
import { useKiosk, useLongPatience } from '../../../../base/kiosk'
import { t } from '../../../../base/language'
import { useShortcuts } from '../../../../base/shortcuts'
import IconButton from '../../../../base/ui/IconButton.vue'
import { useSetup } from '../../use-setup'
import { useCompanion } from '../companion/game'
import { usePresentation } from '../presentation'
import BothWords from '../slide/BothWords.vue'
import SlideView from '../slide/SlideView.vue'
import { useNarration } from './narration'
import { useAutoTeach } from './store'

const { tells } = defineProps<{ tells: boolean }>()
const auto = useAutoTeach()
const { place } = storeToRefs(auto)
const presentation = usePresentation()
const companion = useCompanion()
const { setup } = useSetup()
const visibility = useDocumentVisibility()

const told = useReply(
  () => JSON.stringify([place.value?.players, presentation.languages, setup.value]),
  (_, signal) => {
    const languages: Language[] = presentation.languages
    return (
      place.value &&
      call('teach.parts', { players: place.value.players, languages }, signal).then((parts) => ({ parts, languages }))
    )
  },
)
const languages = computed(() => told.value?.languages ?? presentation.languages)

const { at, part, line, isWaiting, isHeld, isRunning, change, next, back } = useNarration({
  place,
  parts: () => told.value?.parts,
  language: () => languages.value[0],
  speaker: auto.speaker,
  isTeller: () => tells && visibility.value !== 'hidden',
  onEnd(players) {
    companion.begin(players, 2)
    place.value = undefined
  },
})
useLongPatience(() => true)
const kiosk = useKiosk()
watchEffect(() => (kiosk.teaching = isRunning.value))
onScopeDispose(() => (kiosk.teaching = false))

// A phone would go dark in the middle of a sentence. Where the lock is refused, or absent, it still may.
watch(
  () => !place.value?.paused && visibility.value !== 'hidden',
  (isWatched, _before, onCleanup) => {
    if (!isWatched || !('wakeLock' in navigator)) return
    const lock = navigator.wakeLock.request('screen').catch(() => undefined)
    onCleanup(() => lock.then((held) => held?.release()))
  },
  { immediate: true },
)

const hasPausedForCard = ref(false)
function onStory(isOpen: boolean): void {
  if (isOpen ? place.value?.paused : !hasPausedForCard.value) return
  hasPausedForCard.value = isOpen
  auto.setPaused(isOpen)
}
watch(
  () => place.value?.paused,
  (paused) => (hasPausedForCard.value &&= Boolean(paused)),
)

function press(act: () => void): void {
  auto.wake()
  act()
}
const togglePause = () => auto.setPaused(!place.value?.paused)
const toggleVoice = () => press(() => change({ muted: !place.value?.muted }))
const ask = () => change({ asking: 'which' })

useShortcuts([
  {
    keys: ['Space', 'Enter'],
    label: say('Pause, or go on', '暫停，或繼續'),
    run: () => (isWaiting.value ? press(next) : togglePause()),
  },
  { keys: ['ArrowRight', 'ArrowDown', 'PageDown'], label: say('Next', '下一步'), run: () => press(next) },
  { keys: ['ArrowLeft', 'ArrowUp', 'PageUp'], label: say('Back', '上一步'), run: () => press(back) },
  { keys: ['q'], label: say('Ask about an animal', '問一隻動物'), run: ask },
  { keys: ['m'], label: say('Voice on or off', '開關語音'), run: toggleVoice },
])
</script>

<template>
  <div
    v-if="place && told && part && line"
    class="player"
    data-testid="auto"
    :data-part="part.id"
    :data-state="isWaiting ? 'waiting' : isRunning ? 'running' : 'paused'"
  >
    <header class="inline">
      <slot />
      <progress :value="at + 1" :max="told.parts.length" :aria-label="t('How far the teach has got', '教學進度')" />
      <IconButton
        :icon="place.muted ? VolumeX : Volume2"
        :label="place.muted ? t('Turn the voice on', '開啟語音') : t('Turn the voice off', '關閉語音')"
        data-testid="mute"
        @click="toggleVoice"
      />
    </header>
    <SlideView
      class="stage"
      :slide="part.slide"
      :showing="place.showing"
      :languages="languages"
      :paused="isHeld"
      :players="place.players"
      :asking="place.asking"
      @update:asking="change({ asking: $event })"
      @story="onStory"
    />
    <div class="subtitles">
      <p v-if="place.voiceless === 'saying'" class="fine-print" role="status" data-testid="voiceless">
        {{ t('No offline voice here, so please read along.', '這台裝置沒有離線語音，請看字幕。') }}
      </p>
      <!-- While it waits, all that the table was asked to do stays in sight. -->
      <p v-if="isWaiting" class="line task" tabindex="0" data-testid="subtitle">
        <BothWords :text="part.wait?.task ?? line.text" :languages="languages" />
      </p>
      <p v-else class="line" :aria-live="place.muted || place.voiceless ? 'polite' : 'off'" data-testid="subtitle">
        <BothWords :text="line.text" :languages="languages" />
      </p>
    </div>
    <footer class="inline">
      <button
        type="button"
        class="button ask"
        :aria-label="t('Ask about an animal', '問一隻動物')"
        data-testid="ask-animal"
        @click="ask"
      >
        <CircleHelp /><span>{{ t('Ask about an animal', '問一隻動物') }}</span>
      </button>
      <IconButton :icon="ArrowLeft" :label="t('Back', '上一步')" data-testid="back" @click="press(back)" />
      <button
        v-if="isWaiting && part.wait"
        type="button"
        class="button big main done"
        data-testid="done"
        @click="press(next)"
      >
        <Check />{{ t(part.wait.done) }}
      </button>
      <template v-else>
        <button
          type="button"
          :class="['button', 'big', 'main', { primary: place.paused }]"
          data-testid="pause"
          @click="togglePause"
        >
          <template v-if="place.paused"><Play />{{ t('Carry on', '繼續') }}</template>
          <template v-else><Pause />{{ t('Pause', '暫停') }}</template>
        </button>
        <IconButton :icon="ArrowRight" :label="t('Skip ahead', '跳到下一段')" data-testid="next" @click="press(next)" />
      </template>
    </footer>
  </div>
</template>

<style scoped>
.player {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
  height: 100%;
  background: var(--paper);
  color: var(--ink);
}
header {
  gap: 0.2rem;
  padding: 0 0.4rem;
}
progress {
  flex: 1;
  width: 0;
  margin-inline: 0.4rem;
}
.subtitles {
  display: grid;
  align-content: center;
  min-height: 5.2rem;
  padding: 0.3rem 1.5rem;
  background: var(--card);
  text-align: center;
}
.line {
  max-height: 30vh;
  padding-block: 0.15em;
  overflow-y: auto;
  font-size: 1.7rem;
  font-weight: 800;
  line-height: 1.25;
  overflow-wrap: anywhere;
}
.task {
  font-size: 1.3rem;
}
footer {
  justify-content: center;
  padding: 0.35rem 0.5rem;
  border-top: 1px solid var(--line);
}
footer .icon-button {
  width: 3rem;
  height: 3rem;
  background-color: var(--well);
}
.ask {
  min-height: 3rem;
  border-radius: 2rem;
}
.main {
  flex: 0 1 22rem;
}
.done {
  border-color: var(--caution);
  background-color: var(--sun);
  color: var(--on-sun);
  animation: beckon 1s ease-in-out 3;
}
@keyframes beckon {
  50% {
    box-shadow: 0 0 0 0.5rem var(--sun-wash);
  }
}
@container window (width < 44rem) or (height < 28rem) {
  .subtitles {
    min-height: min(5.2rem, 15vh);
    padding-inline: 0.6rem;
  }
  .line {
    font-size: 1.15rem;
  }
  .task {
    font-size: 1rem;
  }
}
@container window (width < 38rem) {
  footer {
    gap: 0.35rem;
  }
  .ask {
    flex: none;
    width: 3rem;
    padding: 0;
  }
  .ask span {
    display: none;
  }
  .main {
    padding-inline: 0.6rem;
    font-size: 1.05rem;
  }
}
</style>
