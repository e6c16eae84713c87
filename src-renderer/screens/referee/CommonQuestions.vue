<script setup lang="ts">
import { ArrowLeft, LayoutGrid, Scale } from '@lucide/vue'
import { computed, onMounted, shallowRef } from 'vue'
import type { Options } from '@shared/game/options'
import { RULEBOOK } from '@shared/words/rulebook'
import { isBlank } from '@shared/record/sheet'
import ExamplePlayer from '../rules/ExamplePlayer.vue'
import { roundWords } from '@shared/text/text'
import { call } from '../../base/api'
import { t } from '../../base/language'
import ClauseText from '../../stage/ClauseText.vue'
import SpeciesPicture from '../../table/SpeciesPicture.vue'
import { COMMON_QUESTIONS, type CommonQuestion } from './questions'
import { useRefereeDraft } from './draft'
import { useReferee } from './store'

const referee = useReferee()
const { draft, question: lastQuestion } = useRefereeDraft()
const ourTable = computed(() => (draft.value?.game.sheets.every(isBlank) ? undefined : draft.value))
const hasQuestion = computed(() => lastQuestion.value?.game.sheets.every(isBlank) === false)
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
      <button type="button" class="button big primary" @click="hasQuestion ? referee.begin(true) : referee.ask()">
        <Scale /> {{ t('Try our own cards', '用我們的牌判判看') }}
      </button>
    </aside>
  </div>
  <div v-else class="page stack">
    <header class="row">
      <h1>{{ t('Who gets the banana?', '香蕉到底歸誰？') }}</h1>
      <button v-if="hasQuestion" type="button" class="button" data-testid="last-question" @click="referee.begin(true)">
        {{ t('Back to the last question', '回到上一個問題') }}
      </button>
    </header>
    <div class="ways">
      <button type="button" class="button primary" data-testid="ask" @click="referee.ask">
        <Scale />
        <span>
          <strong>{{ t('New question about a card', '問一張牌（新問題）') }}</strong>
          {{ t('“Why did my buffalo get nothing?” Just a few cards.', '「我的水牛為什麼沒吃到？」只要點有爭議的牌。') }}
        </span>
      </button>
      <button type="button" class="button" data-testid="dispute" @click="referee.begin(false)">
        <LayoutGrid />
        <span>
          <strong v-if="ourTable"
            >{{ t('Back to our table:', '回到我們這一桌：') }} {{ t(roundWords(ourTable.at + 1)) }}</strong
          >
          <strong v-else>{{ t('The whole table', '判整桌') }}</strong>
          {{ t('Tap in every card. The referee keeps the score.', '點齊所有的牌，裁判幫你們計分。') }}
        </span>
      </button>
    </div>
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
header .button {
  min-height: 2.75rem;
}
.ways {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
  gap: 0.7rem;
}
.ways .button {
  gap: 0.9rem;
  justify-content: start;
  padding: 0.8rem 1.1rem;
  border-radius: var(--radius);
  font-weight: 500;
  text-align: start;
}
.ways .lucide {
  font-size: 1.9rem;
}
.ways strong {
  display: block;
  margin-bottom: 0.15rem;
  font-size: 1.35rem;
  font-weight: 800;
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
  min-height: 4.9rem;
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
