<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { z } from 'zod'
import { CLAUSE_IDS, type ClauseId } from '@shared/game/clauses'
import { clauseWords, RULEBOOK } from '@shared/words/rulebook'
import { say } from '@shared/text/text'
import { clauseLink } from '../../base/links'
import { call } from '../../base/api'
import { t } from '../../base/language'
import { notify } from '../../base/toasts'
import { LEVEL_WORDS, openPlace, useProgress, type Place } from './store'
import { resumed, savedQuizSchema, useQuiz } from './quiz'
import HouseNote from '../../stage/HouseNote.vue'
import GuideHeading from './GuideHeading.vue'
import LessonStage from './LessonStage.vue'
import StreakStars from './StreakStars.vue'

const placeSchema = z.object({ dealt: z.int(), seat: savedQuizSchema })

/** Without a clause, the drills are mixed. */
const { clause: wanted } = defineProps<{ clause?: string }>()
const router = useRouter()
const progress = useProgress()
const quiz = useQuiz()
const clause = ref<ClauseId>()
const dealt = ref(0)
let lastRequest = 0
let place: Place<z.infer<typeof placeSchema>> | undefined

const chosen = computed(() => CLAUSE_IDS.find((id) => id === wanted))
const mastery = computed(() => clause.value && progress.value?.mastery[clause.value])
const isSolved = computed(() => quiz.phase.value === 'solved')

async function deal(): Promise<void> {
  const request = ++lastRequest
  const assignment = await call('learn.drill', { clause: chosen.value, previous: clause.value })
  if (request !== lastRequest) return
  clause.value = assignment.task.clause
  dealt.value++
  quiz.open(assignment)
}

async function carryOn(): Promise<void> {
  if (wanted && !chosen.value) {
    await router.replace('/learn')
    notify(say(`There is no rule called "${wanted}".`, `沒有「${wanted}」這條規則。`), 'warning')
    return
  }
  const request = ++lastRequest
  const opened = await openPlace(`drill ${chosen.value ?? 'mixed'}`, placeSchema)
  const { left } = opened
  const table = left && (await resumed(left.seat))
  if (request !== lastRequest) return
  place = opened
  if (!left || table?.task.kind !== 'drill') return deal()
  clause.value = table.task.clause
  dealt.value = left.dealt
  quiz.open(table, left.seat)
}

watch(() => wanted, carryOn, { immediate: true })
watch(quiz.saved, (seat) => place?.keep(seat && !isSolved.value ? { dealt: dealt.value, seat } : undefined))
</script>

<template>
  <LessonStage
    v-if="clause && mastery"
    :quiz="quiz"
    :next="{ label: t('Another one', '再來一題'), run: deal }"
    :data-drill="clause"
    :data-dealt="dealt"
  >
    <template #heading>
      <!-- In mixed drills, the rule's name would give the answer away. -->
      <GuideHeading
        :above="chosen ? t('Drill', '單項練習') : t('Mixed drills', '綜合練習')"
        :title="chosen || isSolved ? t(RULEBOOK[clause].title) : t(`Table ${dealt}`, `第 ${dealt} 題`)"
      >
        <p class="score inline" data-testid="mastery" :data-level="mastery.level">
          <StreakStars :streak="mastery.streak" />
          <b>{{ t(LEVEL_WORDS[mastery.level]) }}</b>
          <span v-if="mastery.tried > 0" class="fine-print">{{
            t(`${mastery.right} of ${mastery.tried} right`, `${mastery.tried} 題對 ${mastery.right} 題`)
          }}</span>
        </p>
      </GuideHeading>
    </template>

    <template v-if="isSolved && quiz.exercise.value">
      <p class="fine-print">{{ t(clauseWords(clause, quiz.exercise.value.options)) }}<HouseNote :clause="clause" /></p>
      <RouterLink v-if="chosen && mastery.level === 'mastered'" class="button" to="/drill">
        {{ t('Mastered! On to other rules', '精通了！練練別的規則') }}
      </RouterLink>
      <RouterLink class="button quiet small" :to="clauseLink(clause)">{{
        t('See it in the rulebook', '到規則書看這一條')
      }}</RouterLink>
    </template>
  </LessonStage>
</template>

<style scoped>
.score {
  font-size: 0.9rem;
}
.score .fine-print {
  margin-left: auto;
}
</style>
