<script setup lang="ts">
import { MessageCircleQuestionMark, Play } from '@lucide/vue'
import { t } from '../../../../base/language'
import { useDraft } from '../../../../base/drafts'
import { COMMON_QUESTIONS } from '../../../referee/questions'
import StorePage from '../../StorePage.vue'
import PlayerCount from '../PlayerCount.vue'
import { usePresentation } from '../presentation'
import RehearsalResult from './RehearsalResult.vue'
import RehearsedQuestions from './RehearsedQuestions.vue'
import RehearsedTeach from './RehearsedTeach.vue'
import { rehearsalSchema, type Rehearsal } from './rehearsal'

const presentation = usePresentation()
const rehearsal = useDraft('rehearsal', rehearsalSchema)
const change = (changes: Partial<Rehearsal>) => void (rehearsal.value &&= { ...rehearsal.value, ...changes })

function start(stage: Rehearsal['stage'], length: Rehearsal['length'] = 'short'): void {
  const toAsk = COMMON_QUESTIONS.map(({ clause }) => clause)
  rehearsal.value = { stage, length, players: presentation.players, at: 0, told: 0, peeked: [], toAsk, answered: [] }
}
</script>

<template>
  <RehearsedTeach v-if="rehearsal?.stage === 'teach'" :rehearsal="rehearsal" @change="change" />
  <RehearsedQuestions v-else-if="rehearsal?.stage === 'questions'" :rehearsal="rehearsal" @change="change" />
  <StorePage
    v-else
    :title="t('Rehearsal', '店員演練')"
    :about="t('For new staff, before their first real table.', '新店員上桌教學之前，先在這裡練一遍。')"
  >
    <RehearsalResult v-if="rehearsal" :rehearsal="rehearsal" @change="change" @close="rehearsal = undefined" />
    <div v-else class="stages">
      <section class="panel stack">
        <h2>{{ t('1. Give the teach', '1. 教一遍') }}</h2>
        <p>
          {{
            t(
              'Say each slide aloud in your own words. The notes stay hidden until you ask for them.',
              '看著每一頁，用自己的話講出來。講稿先藏著，需要的時候再看。',
            )
          }}
        </p>
        <div class="row">
          <b>{{ t('Players', '人數') }}</b><PlayerCount />
        </div>
        <div class="row">
          <button type="button" class="button primary big" data-testid="rehearse-short" @click="start('teach')">
            <Play />{{ t('The short teach', '簡短版') }}
          </button>
          <button type="button" class="button big" data-testid="rehearse-full" @click="start('teach', 'full')">
            {{ t('Every rule', '完整規則') }}
          </button>
        </div>
      </section>
      <section class="panel stack">
        <h2>{{ t('2. Answer the customers', '2. 回答客人') }}</h2>
        <p>
          {{
            t(
              `${COMMON_QUESTIONS.length} common questions follow. Settle each on a fresh table, and the referee judges your answer.`,
              `接著是 ${COMMON_QUESTIONS.length} 個常見問題。每題都有一桌新的牌，由裁判判定你答得對不對。`,
            )
          }}
        </p>
        <div class="row">
          <button type="button" class="button big" data-testid="rehearse-questions" @click="start('questions')">
            <MessageCircleQuestionMark />{{ t('Only the questions', '只練問題') }}
          </button>
        </div>
      </section>
    </div>
  </StorePage>
</template>

<style scoped>
.stages {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
  gap: 0.75rem;
}
section {
  padding: 1rem 1.2rem;
}
section > :last-child {
  margin-top: auto;
}
</style>
