<script setup lang="ts">
// “Match my box”: the card numbers, a question for each option, the store's own words, and a summary.
import { computed, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { OPTION_NAMES } from '@shared/game/options'
import { unanswered } from '@shared/settings/rulebook-answers'
import { t } from '../../../base/language'
import { boxLink } from '../../../base/links'
import StorePage from '../StorePage.vue'
import { useSetup } from '../use-setup'
import CardsStep from './CardsStep.vue'
import NamesStep from './NamesStep.vue'
import NotesStep from './NotesStep.vue'
import RulingStep from './RulingStep.vue'
import { isOption, STEPS, useBoxPlace, type BoxStep } from './steps'
import SummaryStep from './SummaryStep.vue'

const props = defineProps<{ step?: string }>()
const [route, router] = [useRoute(), useRouter()]
const { setup } = useSetup()
const place = useBoxPlace()

const current = computed(() => STEPS.find((known) => known === props.step) ?? 'cards')
/** A dispute is waiting, so one answer is all that is wanted. */
const isErrand = computed(() => route.query.back === 'referee')

const parts = computed((): { step: BoxStep; label: string; isCurrent?: boolean }[] => {
  const open = unanswered(setup.value)
  return [
    { step: 'cards', label: t('Cards', '卡片數字') },
    {
      step: open.at(0) ?? OPTION_NAMES[0],
      label: open.length > 0 ? t(`Rulings, ${open.length} left`, `裁定（剩 ${open.length}）`) : t('Rulings', '裁定'),
      isCurrent: isOption(current.value),
    },
    { step: 'names', label: t('Names', '名稱') },
    { step: 'notes', label: t('House notes', '本店附註') },
    { step: 'summary', label: t('Summary', '總結') },
  ]
})

watch(
  current,
  (step) => {
    if (!isErrand.value && !route.query.rule) place.value = step === 'summary' || step === 'cards' ? undefined : step
    document.querySelector('main')?.scrollTo(0, 0)
  },
  { immediate: true },
)

const goOn = () => router.push(isErrand.value ? '/referee' : boxLink(STEPS[STEPS.indexOf(current.value) + 1]))
</script>

<template>
  <StorePage :title="t('Match my box', '對照店裡的牌')" class="box">
    <template #beside>
      <RouterLink v-if="isErrand" to="/referee" class="button parts" data-testid="back-to-referee">
        {{ t('Back to the referee', '回到裁判') }}
      </RouterLink>
      <nav v-else class="parts row" :aria-label="t('Steps', '步驟')">
        <RouterLink
          v-for="({ step: to, label, isCurrent }, at) in parts"
          :key="at"
          v-slot="{ href, navigate }"
          :to="boxLink(to)"
          custom
        >
          <a
            :href="href"
            :aria-current="(isCurrent ?? to === current) ? 'step' : undefined"
            :data-part="at + 1"
            @click="navigate"
          >
            <b>{{ at + 1 }}</b>{{ label }}
          </a>
        </RouterLink>
      </nav>
    </template>
    <CardsStep v-if="current === 'cards'" @done="goOn" />
    <RulingStep v-else-if="isOption(current)" :option="current" :alone="isErrand" @done="goOn" />
    <NamesStep v-else-if="current === 'names'" @done="goOn" />
    <NotesStep v-else-if="current === 'notes'" @done="goOn" />
    <SummaryStep v-else />
  </StorePage>
</template>

<style scoped>
.box {
  min-height: 100%;
  padding-top: 0.7rem;
  gap: 0.6rem;
}
.parts {
  gap: 0.2rem;
  margin-left: auto;
}
nav a {
  display: flex;
  gap: 0.35rem;
  align-items: center;
  padding: 0.25rem 0.7rem 0.25rem 0.3rem;
  border-radius: 1.2rem;
  color: var(--ink);
  font-weight: 700;
  text-decoration: none;
}
nav a:hover {
  background: var(--hover);
}
nav b {
  width: 1.5rem;
  border-radius: 50%;
  background: var(--well);
  color: var(--ink);
  line-height: 1.5rem;
  text-align: center;
}
nav a[aria-current] {
  background: var(--leaf);
  color: var(--on-leaf);
}
</style>
