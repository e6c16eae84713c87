<script setup lang="ts">
import { computed } from 'vue'
import { call, useReply } from '../../../../base/api'
import { t } from '../../../../base/language'
import ClauseText from '../../../../stage/ClauseText.vue'
import { COMMON_QUESTIONS } from '../../../referee/questions'
import { useSetup } from '../../use-setup'
import type { Rehearsal } from './rehearsal'

const { rehearsal } = defineProps<{ rehearsal: Rehearsal }>()
const emit = defineEmits<{ change: [changes: Partial<Rehearsal>]; close: [] }>()
const { setup } = useSetup()

const slides = useReply(
  () => `${rehearsal.length} ${rehearsal.players}`,
  (_, signal) => call('teach.slides', rehearsal, signal),
)
const peeked = computed(
  () => slides.value?.filter((_, at) => at < rehearsal.told && rehearsal.peeked.includes(at)) ?? [],
)
const missed = computed(() =>
  COMMON_QUESTIONS.filter((question) =>
    rehearsal.answered.some(({ clause, clean }) => clause === question.clause && !clean),
  ),
)
const right = computed(() => rehearsal.answered.filter(({ clean }) => clean).length)
const isMidTeach = computed(
  () => rehearsal.answered.length === 0 && !rehearsal.table && Boolean(slides.value?.[rehearsal.at]?.scene),
)

function askAgain(): void {
  const toAsk = [...missed.value.map(({ clause }) => clause), ...rehearsal.toAsk]
  emit('change', {
    stage: 'questions',
    toAsk,
    answered: rehearsal.answered.filter(({ clean }) => clean),
    table: undefined,
  })
}
</script>

<template>
  <div class="stack" data-testid="rehearsal-result">
    <section v-if="rehearsal.told > 0" class="panel stack">
      <h2>
        {{
          t(
            `Slides told without the notes: ${rehearsal.told - peeked.length} of ${rehearsal.told}`,
            `不看講稿講完：${rehearsal.told} 頁裡的 ${rehearsal.told - peeked.length} 頁`,
          )
        }}
      </h2>
      <p v-if="peeked.length > 0" class="row">
        {{ t('You looked at:', '看過講稿的：') }}
        <span v-for="({ headline }, at) in peeked" :key="at" class="chip">{{ t(headline) }}</span>
      </p>
    </section>
    <section v-if="rehearsal.answered.length > 0" class="panel stack">
      <h2>
        {{
          t(
            `Questions right at the first try: ${right} of ${rehearsal.answered.length}`,
            `第一次就答對：${rehearsal.answered.length} 題裡的 ${right} 題`,
          )
        }}
      </h2>
      <div v-for="{ clause, asks } in missed" :key="clause" :data-missed="clause">
        <h3>{{ t(asks) }}</h3>
        <ClauseText :id="clause" :options="setup.options" />
      </div>
    </section>
    <div class="row">
      <button
        v-if="rehearsal.toAsk.length > 0"
        type="button"
        class="button primary big"
        data-testid="carry-on"
        @click="emit('change', { stage: isMidTeach ? 'teach' : 'questions' })"
      >
        {{ t('Carry on', '繼續演練') }}
      </button>
      <button v-if="missed.length > 0" type="button" class="button big" data-testid="ask-again" @click="askAgain">
        {{ t('Try the missed ones again', '再練答錯的') }}
      </button>
      <button type="button" class="button big" data-testid="finish" @click="emit('close')">
        {{ t('End this rehearsal', '結束這次演練') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
section {
  padding: 1rem 1.2rem;
}
h3 {
  color: var(--leaf-ink);
}
</style>
