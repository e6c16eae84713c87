<script setup lang="ts">
import { Check, CircleHelp, RotateCcw } from '@lucide/vue'
import { computed, ref } from 'vue'
import { OPTION_NAMES, OPTION_VALUES, type OptionName } from '@shared/game/options'
import { answerTo } from '@shared/settings/rulebook-answers'
import { OPTION_WORDS, optionWords } from '@shared/words/rulebook/options'
import { call, useReply } from '../../../base/api'
import { t } from '../../../base/language'
import { boxLink } from '../../../base/links'
import { useSetup } from '../use-setup'
import OutcomeTable from './OutcomeTable.vue'
import StepFooter from './StepFooter.vue'

const { option } = defineProps<{ option: OptionName; /** Not as one of the series. */ alone: boolean }>()
const emit = defineEmits<{ done: [] }>()
const { setup } = useSetup()

const played = useReply(
  () => option,
  async (option, signal) => ({ option, outcomes: await call('store.outcomes', { option }, signal) }),
)
/** The words wait for their tables, so that no answer is given to another question's picture. */
const asked = computed(() => played.value?.option ?? option)
const notice = computed(() => played.value?.outcomes[0].notice)
const answered = computed(() => answerTo(asked.value, setup.value))
const run = ref(0)

async function answer(value: string | null): Promise<void> {
  const name = asked.value
  await call('store.answer', { option: name, value })
  if (name === option) emit('done')
}

function dotLabel(name: OptionName): string {
  const given = answerTo(name, setup.value)
  const state = given
    ? t('answered', '已確認')
    : given === null
      ? t('it does not say', '沒有寫')
      : t('to do', '還沒對照')
  return `${t(OPTION_WORDS[name].title)}${t(': ', '：')}${state}`
}
</script>

<template>
  <div class="row">
    <div class="question" aria-live="polite" data-testid="box-question" :data-option="played?.option">
      <p class="fine-print">{{ t('What does your rulebook say happens here?', '你們的規則書怎麼說？') }}</p>
      <h2>{{ t(OPTION_WORDS[asked].question) }}</h2>
    </div>
    <button type="button" class="button small" @click="run++"><RotateCcw />{{ t('Play again', '再看一次') }}</button>
  </div>
  <div class="outcomes">
    <section
      v-for="(outcome, at) in played?.outcomes"
      :key="at"
      :class="['panel', { chosen: answered === outcome.value }]"
      data-testid="outcome"
    >
      <h3 :id="`outcome-${at}`">{{ t(optionWords(asked, OPTION_VALUES[asked][at])) }}</h3>
      <OutcomeTable :outcome="outcome" :run="run" />
      <div class="row">
        <button
          type="button"
          class="button primary"
          :aria-describedby="`outcome-${at}`"
          :data-value="outcome.value"
          @click="answer(outcome.value)"
        >
          <Check v-if="answered === outcome.value" />{{ t('Our rulebook says this', '規則書是這樣寫的') }}
        </button>
        <span v-if="setup.options[asked] === outcome.value" class="chip">{{
          answered ? t('Your answer', '你們的答案') : t('Played this way now', '目前的玩法')
        }}</span>
      </div>
    </section>
  </div>
  <p v-if="notice" class="fine-print">{{ t(notice) }}</p>
  <StepFooter>
    <button
      type="button"
      class="button"
      :aria-pressed="answered === null"
      data-testid="does-not-say"
      @click="answer(null)"
    >
      <CircleHelp />{{ t('It does not say', '規則書沒有寫') }}
    </button>
    <template v-if="!alone">
      <button type="button" class="button quiet" data-testid="skip-ruling" @click="emit('done')">
        {{ t('Skip for now', '先跳過') }}
      </button>
      <nav :aria-label="t('Rulings, most frequent first', '裁定，最常遇到的在前')">
        <RouterLink
          v-for="(name, at) in OPTION_NAMES"
          :key="name"
          :to="boxLink(name)"
          :class="{ done: answerTo(name, setup) !== undefined }"
          :aria-label="`${at + 1}. ${dotLabel(name)}`"
          :title="dotLabel(name)"
        >
          <Check v-if="answerTo(name, setup)" />
          <template v-else>{{ answerTo(name, setup) === null ? '–' : at + 1 }}</template>
        </RouterLink>
      </nav>
    </template>
  </StepFooter>
</template>

<style scoped>
.question {
  flex: 1 1 20rem;
}
.outcomes {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
  gap: 0.75rem;
}
section {
  display: grid;
  grid-template-rows: minmax(2.5em, auto) 1fr minmax(4.8rem, auto) auto;
  gap: 0.4rem;
  padding: 0.6rem 0.7rem;
}
h3 {
  align-self: center;
  font-size: 1rem;
  line-height: 1.25;
}
.chosen {
  border-color: var(--leaf);
  box-shadow: 0 0 0 2px var(--leaf);
}
nav {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem;
  margin-left: auto;
}
nav a {
  display: grid;
  place-items: center;
  width: 1.7rem;
  height: 1.7rem;
  border-radius: 50%;
  background: var(--well);
  color: var(--ink);
  font-size: 0.8rem;
  font-weight: 700;
  text-decoration: none;
}
nav .done {
  background: var(--leaf);
  color: var(--on-leaf);
}
nav [aria-current] {
  box-shadow: 0 0 0 0.2rem var(--sun);
}
</style>
