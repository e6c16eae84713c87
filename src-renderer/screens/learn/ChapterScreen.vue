<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { t } from '../../base/language'
import { useChapter } from './chapter'
import { FINAL_CHECK, isFinished, useProgress } from './store'
import SpeciesPicture from '../../table/SpeciesPicture.vue'
import CardAnatomy from './CardAnatomy.vue'
import GuideHeading from './GuideHeading.vue'
import LessonStage from './LessonStage.vue'
import PageDots from './PageDots.vue'

const { chapter: wanted } = defineProps<{ chapter: string }>()
const router = useRouter()
const progress = useProgress()
const { quiz, id: opened, pages, index, page, isLast, anatomy } = useChapter(() => wanted)

const isStrategy = computed(() => progress.value?.strategy.some(({ id }) => id === opened.value))
const chapters = computed(() => progress.value?.[isStrategy.value ? 'strategy' : 'chapters'] ?? [])
const number = computed(() => chapters.value.findIndex(({ id }) => id === opened.value))
const chapter = computed(() => (number.value < 0 ? undefined : chapters.value[number.value]))
const following = computed(() => chapters.value.at(number.value + 1))

const next = computed(() => {
  const link = (label: string, path: string) => ({ label, run: () => router.push(path) })
  if (!isLast.value) {
    const isMyTurn = page.value?.kind !== 'lesson' && pages.value[index.value + 1]?.kind === 'lesson'
    return { label: isMyTurn ? t('Let me try', '換我試試') : t('Next', '繼續'), run: () => index.value++ }
  }
  if (following.value) return link(t('Next chapter', '下一章'), `/learn/${following.value.id}`)
  if (isStrategy.value) return link(t('Back to the course', '回到課程'), '/learn')
  return link(t('Take the final check', '挑戰結業測驗'), FINAL_CHECK)
})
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
            `${isStrategy ? 'Strategy' : 'Chapter'} ${number + 1} of ${chapters.length} · You are Red`,
            `${isStrategy ? '策略' : ''}第 ${number + 1} 章，共 ${chapters.length} 章 · 你是紅方`,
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
        <p v-if="page.evidence" class="fine-print evidence">{{ t(page.evidence) }}</p>
      </template>
      <div
        v-else-if="isLast && quiz.phase.value === 'solved' && isFinished(chapter)"
        class="finish"
        data-testid="chapter-finished"
      >
        <SpeciesPicture class="mascot" :species="chapter.picture" />
        <h2>{{ t('Chapter finished!', '這一章完成了！') }}</h2>
        <p v-if="following">{{ t(`Up next: ${t(following.title)}`, `下一章：${t(following.title)}`) }}</p>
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
.evidence {
  margin-top: 0.6rem;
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
