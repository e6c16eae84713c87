<script setup lang="ts">
import { Maximize } from '@lucide/vue'
import { useFullscreen, useIdle } from '@vueuse/core'
import { computed, watchEffect } from 'vue'
import CardFan from '../../../table/CardFan.vue'
import { call, onEvent } from '../../../base/api'
import { t } from '../../../base/language'
import { useSettings } from '../../../base/settings'
import IconButton from '../../../base/ui/IconButton.vue'
import AutoPlayer from './auto/AutoPlayer.vue'
import { useAutoTeach } from './auto/store'
import CompanionView from './companion/CompanionView.vue'
import { usePresentation } from './presentation'
import TalkStage from './TalkStage.vue'

const POINTER_RESTS_MS = 3000

const presentation = usePresentation()
const auto = useAutoTeach()
const settings = useSettings()
const fullscreen = useFullscreen()
const { idle } = useIdle(POINTER_RESTS_MS, { events: ['mousemove', 'touchstart'] })
const fill = computed(() => ({ icon: Maximize, label: t('Full screen', '全螢幕'), onClick: () => fullscreen.toggle() }))

void call('audience.join', {})
onEvent('audience.dismissed', () => window.close())
const isTalk = computed(() => presentation.shows === 'talk')
watchEffect(
  () =>
    (settings.windowLanguage = (isTalk.value ? presentation.talk?.languages : settings.saved.customerLanguages)?.[0]),
)
</script>

<template>
  <div :class="['audience', { idle }]">
    <AutoPlayer v-if="presentation.shows === 'auto' && auto.place" tells><IconButton v-bind="fill" /></AutoPlayer>
    <CompanionView v-else-if="!isTalk" closed><IconButton v-bind="fill" /></CompanionView>
    <TalkStage v-else-if="presentation.talk" :talk="presentation.talk" />
    <div v-else class="welcome">
      <CardFan :species="['monkey', 'buffalo', 'elephant', 'vulture', 'tiger']" />
      <h1>Jungle Brunch</h1>
    </div>
    <IconButton v-if="isTalk" class="corner" v-bind="fill" />
  </div>
</template>

<style scoped>
.audience {
  height: 100%;
  background: var(--canopy);
  color: var(--on-canopy);
}
.idle {
  cursor: none;
}
.welcome {
  display: grid;
  gap: 1.5em;
  place-content: center;
  height: 100%;
  font-size: min(3.6vw, 6.4vh);
  text-align: center;
}
h1 {
  color: var(--sun);
  font-size: 2em;
}
.corner {
  position: absolute;
  top: 0.5rem;
  right: 0.5rem;
  background-color: var(--canopy);
}
.idle .corner:not(:focus-visible) {
  opacity: 0;
}
</style>
