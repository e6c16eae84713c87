<script setup lang="ts">
// The slide of a teach in progress, as both windows show it. A tap moves it on, unless it is on a card.
import { useTimeoutFn } from '@vueuse/core'
import { watch } from 'vue'
import type { ClauseId } from '@shared/game/clauses'
import type { Talk } from '@shared/words/teach/talk'
import { call } from '../../../base/api'
import { step, useTalkKeys } from './presentation'
import SlideView from './slide/SlideView.vue'

const LINGER_MS = 4000

const { talk } = defineProps<{ talk: Talk }>()
useTalkKeys()

// Nobody tends the screen that is left on the table, so its examples go back to it by themselves.
const comeBack = useTimeoutFn(() => step(1), LINGER_MS, { immediate: false })
const onEnded = () => talk.aside && talk.at === talk.outline.length - 1 && comeBack.start()
watch(() => talk.showing, comeBack.stop)

const showExample = (clause: ClauseId) => call('teach.aside', { clause })
</script>

<template>
  <SlideView
    :slide="talk.slide"
    :players="talk.players"
    :showing="talk.showing"
    :languages="talk.languages"
    :data-at="talk.at"
    :data-aside="talk.aside"
    @tap="step(1)"
    @example="showExample"
    @ended="onEnded"
  />
</template>
