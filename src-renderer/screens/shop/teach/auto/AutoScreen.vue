<script setup lang="ts">
import { Play, RotateCcw } from '@lucide/vue'
import { onBeforeUnmount, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { t } from '../../../../base/language'
import IconButton from '../../../../base/ui/IconButton.vue'
import CardFan from '../../../../table/CardFan.vue'
import CustomerTools from '../CustomerTools.vue'
import PlayerCount from '../PlayerCount.vue'
import { useCustomersScreen, usePresentation } from '../presentation'
import AutoPlayer from './AutoPlayer.vue'
import { useAutoTeach } from './store'

const router = useRouter()
const auto = useAutoTeach()
const presentation = usePresentation()
const isChoosing = ref(!auto.place)
const isReady = ref(false)
useCustomersScreen(() => (auto.place ? 'auto' : undefined))

// On a second screen the teach goes on, whatever this window does.
const pauseUnlessElsewhere = () => presentation.audience || auto.setPaused(true)
void presentation.ready.then(() => {
  if (!auto.wasPressed) pauseUnlessElsewhere()
  isReady.value = true
})
onBeforeUnmount(pauseUnlessElsewhere)

watch(
  () => auto.place,
  (place) => place || router.replace('/companion'),
)

function start(): void {
  auto.start()
  isChoosing.value = false
}

function chooseAgain(): void {
  auto.setPaused(true)
  presentation.players = auto.place?.players ?? presentation.players
  isChoosing.value = true
}

function carryOn(): void {
  auto.setPaused(false)
  isChoosing.value = false
}
</script>

<template>
  <div v-if="isChoosing" class="choosing">
    <header class="inline"><CustomerTools /></header>
    <section class="stack">
      <CardFan class="fan" :species="['buffalo', 'elephant', 'tiger']" />
      <h1>{{ t('How many of you are playing?', '你們有幾個人要玩？') }}</h1>
      <PlayerCount class="count" />
      <button type="button" class="button primary big" data-testid="teach-auto" @click="start">
        <Play />{{ t('Teach us', '開始教我們玩') }}
      </button>
      <button v-if="auto.place" type="button" class="button" data-testid="resume-auto" @click="carryOn">
        {{ t('Carry on where we were', '從剛才的地方繼續') }}
      </button>
      <p>
        {{
          t(
            'Open the box and turn the sound up. You are playing in four minutes.',
            '打開盒子、調大音量，四分鐘內就能開始玩。',
          )
        }}
      </p>
    </section>
  </div>
  <AutoPlayer v-else-if="isReady" :tells="!presentation.audience">
    <CustomerTools />
    <IconButton
      :icon="RotateCcw"
      :label="t('Start again', '從頭開始')"
      data-testid="start-again"
      @click="chooseAgain"
    />
  </AutoPlayer>
</template>

<style scoped>
.choosing {
  display: grid;
  grid-template-rows: auto 1fr;
  min-height: 100%;
}
header {
  gap: 0.2rem;
  padding: 0 0.4rem;
}
section {
  gap: 1.1rem;
  align-items: center;
  justify-content: center;
  padding: 1rem;
  text-align: center;
}
.fan {
  margin-bottom: 0.5em;
  font-size: min(1.8rem, 2.6vh);
}
.count :deep(button) {
  width: min(6rem, 20vw);
  height: 3.6rem;
  font-size: 1.9rem;
}
.big {
  min-height: 4rem;
  padding-inline: 2.5rem;
  font-size: 1.5rem;
}
p {
  color: var(--soft-ink);
}
</style>
