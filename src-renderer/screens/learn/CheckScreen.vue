<script setup lang="ts">
import { Check, CircleAlert, RotateCcw } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { z } from 'zod'
import { CHECK_ROUNDS, taskSchema, type Task } from '@shared/api/learn'
import { CLAUSE_IDS, type ClauseId } from '@shared/game/clauses'
import { RULEBOOK } from '@shared/words/rulebook'
import { call } from '../../base/api'
import { t } from '../../base/language'
import { wayToAGame } from './way-to-a-game'
import { openPlace, type Place } from './store'
import { resumed, savedQuizSchema, useQuiz } from './quiz'
import SpeciesPicture from '../../table/SpeciesPicture.vue'
import GuideHeading from './GuideHeading.vue'
import LessonStage from './LessonStage.vue'

const placeSchema = z.object({
  rounds: z.array(taskSchema).length(CHECK_ROUNDS),
  round: z.int(),
  results: z.array(z.boolean()),
  slips: z.array(z.enum(CLAUSE_IDS)),
  seat: savedQuizSchema,
})

const router = useRouter()
const quiz = useQuiz()
const rounds = shallowRef<Task[]>([])
let place: Place<z.infer<typeof placeSchema>> | undefined
const round = ref(0)
/** For each round that is over, whether it went without a slip. */
const results = ref<boolean[]>([])
const slips = ref(new Set<ClauseId>())

const clean = computed(() => results.value.filter(Boolean).length)
const isOver = computed(() => results.value.length === CHECK_ROUNDS)
const isPassed = computed(() => clean.value === CHECK_ROUNDS)
const tableWords = (number: number) => t(`Table ${number} of ${CHECK_ROUNDS}`, `第 ${number} 桌，共 ${CHECK_ROUNDS} 桌`)

async function open(index: number): Promise<void> {
  const table = await call('learn.resume', { task: rounds.value[index], answers: [] })
  round.value = index
  quiz.open(table)
}

async function start(): Promise<void> {
  const tables = await call('learn.check', {})
  rounds.value = tables.map(({ task }) => task)
  round.value = 0
  results.value = []
  slips.value.clear()
  quiz.open(tables[0])
}

async function carryOn(): Promise<void> {
  place = await openPlace('check', placeSchema)
  const { left } = place
  if (!left) return start()
  quiz.open(await resumed(left.seat), left.seat)
  rounds.value = left.rounds
  round.value = left.round
  results.value = left.results
  slips.value = new Set(left.slips)
}

watch(
  () => {
    const seat = quiz.saved.value
    if (!seat || isOver.value) return undefined
    return { rounds: rounds.value, round: round.value, results: [...results.value], slips: [...slips.value], seat }
  },
  (now) => place?.keep(now),
)

watch(quiz.mistake, (mistake) => mistake && slips.value.add(mistake.clause))
watch(quiz.phase, async (phase) => {
  if (phase !== 'solved') return
  results.value[round.value] = quiz.flawless.value
  if (isOver.value) await call('learn.finishCheck', { clean: clean.value })
})

const next = computed(() => {
  if (isPassed.value) return wayToAGame(router, '/play')
  return isOver.value
    ? { label: t('Take it again', '再測一次'), run: start }
    : { label: t('Next table', '下一桌'), run: () => open(round.value + 1) }
})

void carryOn()
</script>

<template>
  <LessonStage
    v-if="rounds.length > 0"
    :quiz="quiz"
    :next="next"
    :data-round="round"
    :data-answered="quiz.answers.value.length"
  >
    <template #heading>
      <GuideHeading :above="t('Final check', '結業測驗')" :title="tableWords(round + 1)">
        <ol>
          <li
            v-for="number in CHECK_ROUNDS"
            :key="number"
            :class="{ clean: results[number - 1], slipped: results[number - 1] === false }"
            :aria-current="number === round + 1 ? 'step' : undefined"
          >
            <Check v-if="results[number - 1]" role="img" :aria-label="t('No slip', '全對')" />
            <CircleAlert v-else-if="number <= results.length" role="img" :aria-label="t('A slip', '有失誤')" />
            {{ t(`${number + 1} players`, `${number + 1} 人`) }}
          </li>
        </ol>
      </GuideHeading>
    </template>

    <div v-if="isOver" class="stack result" role="status" data-testid="check-result" :data-clean="clean">
      <h2 v-if="isPassed" class="passed inline">
        <SpeciesPicture class="trophy" species="trophy" />
        {{ t('Passed! You can referee any table.', '過關！哪一桌你都能當裁判了。') }}
      </h2>
      <h2 v-else>
        {{
          t(
            `${clean} of ${CHECK_ROUNDS} rounds without a slip or a hint`,
            `${CHECK_ROUNDS} 回合裡，有 ${clean} 回合沒失誤也沒看提示`,
          )
        }}
      </h2>
      <p v-if="slips.size > 0" class="row">
        {{ t('Worth a drill:', '可以再練練：') }}
        <RouterLink v-for="clause in slips" :key="clause" class="chip" :to="`/drill/${clause}`">{{
          t(RULEBOOK[clause].title)
        }}</RouterLink>
      </p>
    </div>
    <p v-else-if="round === 0 && quiz.answers.value.length === 0 && !quiz.mistake.value" class="fine-print">
      {{
        t(
          'You are the referee. Take each round from its first step to its last, with no slip and no hint.',
          '這次你當裁判：把每個回合從頭判到尾，不能失誤，也不看提示。',
        )
      }}
    </p>
    <button
      v-if="!isOver && (results.includes(false) || !quiz.flawless.value)"
      type="button"
      class="button quiet small restart"
      data-testid="restart"
      @click="start"
    >
      <RotateCcw />{{ t('Give up, and start a new check', '放棄這次，重新測驗') }}
    </button>
  </LessonStage>
</template>

<style scoped>
ol {
  display: flex;
  gap: 0.25rem;
}
li {
  display: flex;
  flex: auto;
  gap: 0.1rem;
  align-items: center;
  justify-content: center;
  padding: 0.1rem;
  border-radius: 1rem;
  background: var(--card);
  font-size: 0.72rem;
  font-weight: 700;
  white-space: nowrap;
}
li[aria-current] {
  box-shadow: 0 0 0 0.15rem var(--sun);
}
.slipped {
  background: var(--danger-wash);
}
.clean {
  background: var(--leaf);
  color: var(--on-leaf);
}
.passed {
  gap: 0.6rem;
}
.restart {
  align-self: start;
}
.trophy {
  flex: none;
  width: 3rem;
}
.result .row {
  gap: 0.3rem;
}
</style>
