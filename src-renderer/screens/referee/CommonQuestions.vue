<script setup lang="ts">
import { ArrowLeft, Scale } from '@lucide/vue'
import { onMounted, shallowRef } from 'vue'
import type { Options } from '@shared/game/options'
import { RULEBOOK } from '@shared/words/rulebook'
import ExamplePlayer from '../rules/ExamplePlayer.vue'
import { roundWords } from '@shared/text/text'
import { call } from '../../base/api'
import { t } from '../../base/language'
import ClauseText from '../../stage/ClauseText.vue'
import SpeciesPicture from '../../table/SpeciesPicture.vue'
import { COMMON_QUESTIONS, type CommonQuestion } from './questions'
import { useReferee } from './store'

const referee = useReferee()
const asked = shallowRef<CommonQuestion>()
const options = shallowRef<Options>()
onMounted(async () => (options.value = (await call('rules.house', {})).options))
</script>

<template>
  <div v-if="asked" class="answered">
    <ExamplePlayer :clause="asked.clause" touch />
    <aside class="panel stack">
      <button type="button" class="button big" data-testid="questions" @click="asked = undefined">
        <ArrowLeft /> {{ t('Other questions', '其他問題') }}
      </button>
      <h1>{{ t(asked.asks) }}</h1>
      <div class="clause" tabindex="0" data-testid="answer">
        <h2>{{ t(RULEBOOK[asked.clause].title) }}</h2>
        <ClauseText :id="asked.clause" :options="options" />
      </div>
      <button type="button" class="button big primary" @click="referee.begin">
        <Scale /> {{ t('Try our own cards', '用我們的牌判判看') }}
      </button>
    </aside>
  </div>
  <div v-else class="page stack">
    <header class="row">
      <div>
        <h1>{{ t('Who gets the banana?', '香蕉到底歸誰？') }}</h1>
        <p>{{ t('Tap a question, or show the referee your cards.', '點一個問題，或把你們的牌給裁判看。') }}</p>
      </div>
      <button type="button" class="button big primary" data-testid="dispute" @click="referee.begin">
        <Scale />
        <template v-if="referee.draft && !referee.isEmpty">
          {{ t('Back to our table:', '回到我們這一桌：') }} {{ t(roundWords(referee.draft.at + 1)) }}
        </template>
        <template v-else>{{ t('Tap in our cards', '輸入我們的牌') }}</template>
      </button>
    </header>
    <div class="questions">
      <button
        v-for="question in COMMON_QUESTIONS"
        :key="question.clause"
        type="button"
        class="panel"
        :data-question="question.clause"
        @click="asked = question"
      >
        <SpeciesPicture class="picture" :species="question.picture" aria-hidden="true" />
        {{ t(question.asks) }}
      </button>
    </div>
  </div>
</template>

<style scoped>
header {
  justify-content: space-between;
}
.questions {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
  gap: 0.7rem;
}
.questions button {
  display: flex;
  gap: 0.8rem;
  align-items: center;
  min-height: 5.4rem;
  padding: 0.5rem 0.8rem;
  font-size: 1.05rem;
  font-weight: 700;
  line-height: 1.25;
  text-align: start;
}
.questions button:hover {
  border-color: var(--leaf);
  background: var(--leaf-wash);
}
.picture {
  width: 3rem;
}
.answered {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 20.5rem;
  gap: 0.6rem;
  height: 100%;
  padding: 0.6rem;
}
aside {
  padding: 0.8rem;
}
aside h1 {
  font-size: 1.4rem;
}
.clause {
  flex: 1;
  overflow-y: auto;
  font-size: 1.1rem;
}
.clause h2 {
  margin-bottom: 0.3rem;
  color: var(--leaf-ink);
  font-size: 1.1rem;
}
@media (max-width: 900px), (max-height: 480px) {
  .answered {
    grid-template: max(24rem, 70vh) auto / minmax(0, 1fr);
    height: auto;
  }
}
</style>
