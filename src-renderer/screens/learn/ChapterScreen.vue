<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { z } from 'zod'
import type { Page, Resumed } from '@shared/api/learn'
import { isHidden } from '@shared/game/cards'
import { say } from '@shared/text/text'
import { call } from '../../base/api'
import { t } from '../../base/language'
import { useShortcuts } from '../../base/shortcuts'
import { report } from '../../base/toasts'
import { FINAL_CHECK, FIRST_GAME, isFinished, openPlace, useProgress, type Place } from './store'
import { resumed, savedQuizSchema, useQuiz, type SavedQuiz } from './quiz'
import SpeciesPicture from '../../table/SpeciesPicture.vue'
import CardAnatomy from './CardAnatomy.vue'
import GuideHeading from './GuideHeading.vue'
import LessonStage from './LessonStage.vue'
import PageDots from './PageDots.vue'

const placeSchema = z.object({ page: z.string(), seat: savedQuizSchema.optional() })

const { chapter: wanted } = defineProps<{ chapter: string }>()
const router = useRouter()
const progress = useProgress()
const quiz = useQuiz()
const loaded = shallowRef<{ id: string; pages: Page[] }>()
const index = ref(0)
let place: Place<z.infer<typeof placeSchema>> | undefined
/** The lesson that was left, until its page has opened. */
let returning: [Resumed, SavedQuiz] | undefined

const chapters = computed(() => progress.value?.chapters ?? [])
const number = computed(() => chapters.value.findIndex(({ id }) => id === loaded.value?.id))
const chapter = computed(() => (number.value < 0 ? undefined : chapters.value[number.value]))
const following = computed(() => chapters.value.at(number.value + 1))
const pages = computed(() => loaded.value?.pages ?? [])
const page = computed(() => pages.value.at(index.value))
const isLast = computed(() => index.value === pages.value.length - 1)
const endsQuickStart = computed(() => chapter.value?.quickStart && !following.value?.quickStart)
const anatomy = computed(() => {
  const card = page.value?.kind === 'anatomy' ? page.value.scene.opening.seats[0].up?.card : undefined
  return card && !isHidden(card) ? card : undefined
})

/** With no page to return to, a chapter opens at its first unfinished lesson, or at the demonstration that leads to it. */
function resumeAt(all: Page[], finished: string[]): number {
  let at = all.findIndex(({ kind, id }) => kind === 'lesson' && !finished.includes(id))
  while (at > 0 && all[at - 1].kind !== 'lesson') at--
  return Math.max(0, at)
}

watch(
  () => wanted,
  async (id) => {
    try {
      const [all, overview] = await Promise.all([call('learn.chapter', { id }), call('learn.overview', {})])
      const opened = await openPlace(`chapter ${id}`, placeSchema)
      const leftAt = all.findIndex((page) => page.id === opened.left?.page)
      const seat = leftAt < 0 ? undefined : opened.left?.seat
      const table = seat && (await resumed(seat))
      if (id !== wanted) return
      place = opened
      returning = seat && table && [table, seat]
      loaded.value = { id, pages: all }
      const finished = overview.chapters.find((other) => other.id === id)?.finished ?? []
      index.value = leftAt < 0 ? resumeAt(all, finished) : leftAt
    } catch (error) {
      await router.replace('/learn')
      report(error)
    }
  },
  { immediate: true },
)

watch(page, (opened) => {
  if (!opened || !loaded.value) return
  if (opened.kind !== 'lesson')
    quiz.demonstrate(opened.kind === 'anatomy' ? { ...opened.scene, moments: [] } : opened.scene)
  else if (returning) quiz.open(...returning)
  else quiz.open({ task: { kind: 'lesson', chapter: loaded.value.id, lesson: opened.id }, exercise: opened.exercise })
  returning = undefined
})

watch(
  [page, quiz.saved],
  ([opened, seat]) => {
    const isOver = isLast.value && (!seat || quiz.phase.value === 'solved')
    place?.keep(opened && !isOver ? { page: opened.id, seat } : undefined)
  },
  // By then the page's own table is open.
  { flush: 'post' },
)

const next = computed(() => {
  const link = (label: string, path: string) => ({ label, run: () => router.push(path) })
  if (!isLast.value) {
    const isMyTurn = page.value?.kind !== 'lesson' && pages.value[index.value + 1]?.kind === 'lesson'
    return { label: isMyTurn ? t('Let me try', '換我試試') : t('Next', '繼續'), run: () => index.value++ }
  }
  if (endsQuickStart.value) return link(t('Play your first game', '開始第一場遊戲'), FIRST_GAME)
  if (following.value) return link(t('Next chapter', '下一章'), `/learn/${following.value.id}`)
  return link(t('Take the final check', '挑戰結業測驗'), FINAL_CHECK)
})

useShortcuts([
  {
    keys: ['PageUp', 'PageDown'],
    label: say('Previous or next page', '上一頁或下一頁'),
    run: (key) =>
      (index.value = Math.max(0, Math.min(pages.value.length - 1, index.value + (key === 'PageUp' ? -1 : 1)))),
  },
])
</script>

<template>
  <LessonStage
    v-if="chapter && page"
    :quiz="quiz"
    :next="next"
    :praise="page.kind === 'lesson' && page.praise ? t(page.praise) : undefined"
    :data-page="`${chapter.id}/${page.id}`"
  >
    <template v-if="anatomy" #cover><CardAnatomy :card="anatomy" /></template>
    <template #heading>
      <GuideHeading
        :title="t(chapter.title)"
        :above="
          t(
            `Chapter ${number + 1} of ${chapters.length} · You are Red`,
            `第 ${number + 1} 章，共 ${chapters.length} 章 · 你是紅方`,
          )
        "
      >
        <PageDots v-model="index" :pages="pages" :finished="chapter.finished" />
      </GuideHeading>
    </template>

    <div aria-live="polite">
      <template v-if="page.kind !== 'lesson'">
        <SpeciesPicture class="mascot" :species="chapter.picture" />
        <p class="tell" data-testid="tell">{{ t(page.tell) }}</p>
      </template>
      <div
        v-else-if="isLast && quiz.phase.value === 'solved' && isFinished(chapter)"
        class="finish"
        data-testid="chapter-finished"
      >
        <SpeciesPicture class="mascot" :species="chapter.picture" />
        <h2>
          {{
            endsQuickStart ? t('You are ready to play!', '你可以上場了！') : t('Chapter finished!', '這一章完成了！')
          }}
        </h2>
        <template v-if="endsQuickStart && following">
          <p>{{ t('A coach will explain the rest as it comes up.', '其他規則，遇到的時候教練會告訴你。') }}</p>
          <RouterLink :to="`/learn/${following.id}`" data-testid="keep-learning">{{
            t('Or keep learning first', '或是先繼續上課')
          }}</RouterLink>
        </template>
        <p v-else-if="following">{{ t(`Up next: ${t(following.title)}`, `下一章：${t(following.title)}`) }}</p>
      </div>
    </div>
  </LessonStage>
</template>

<style scoped>
.mascot {
  display: block;
  width: 5rem;
  margin: 0.3rem auto 0.6rem;
}
.tell {
  font-size: 1.3rem;
  font-weight: 700;
  line-height: 1.4;
}
.finish {
  text-align: center;
}
.finish .mascot {
  width: 4rem;
  margin-bottom: 0.2rem;
  animation: hop 0.5s ease-out 3;
}
@keyframes hop {
  40% {
    transform: translateY(-0.7rem) rotate(-6deg);
  }
}
@container window (orientation: portrait) or (width < 60rem) or (height < 32rem) {
  .mascot {
    display: none;
  }
}
</style>
