<script setup lang="ts">
// The newcomer's path: one prepared game. Each round is dealt while its new rules are read, and then played.
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { PATH } from '@shared/api/learn'
import { t } from '../../base/language'
import SpeciesPicture from '../../table/SpeciesPicture.vue'
import CardAnatomy from './CardAnatomy.vue'
import { useChapter } from './chapter'
import GuideHeading from './GuideHeading.vue'
import LessonStage from './LessonStage.vue'
import PageDots from './PageDots.vue'
import { FIRST_GAME, useProgress } from './store'
import { wayToAGame } from './way-to-a-game'

const router = useRouter()
const progress = useProgress()
const { quiz, pages, index, page, isLast, anatomy } = useChapter(() => PATH, { keepsEnd: true })
const { playback, phase } = quiz

const rounds = computed(() => pages.value.filter(({ kind }) => kind === 'lesson'))
const round = computed(() => page.value?.round)
const dot = computed({
  get: () => (round.value?.number ?? 0) - 1,
  set: (at) => (index.value = pages.value.findIndex((other) => other.round?.number === at + 1)),
})
const isRoundOver = computed(() => phase.value === 'solved' && playback.atEnd.value)

const above = computed(() => {
  const [number, all] = [round.value?.number, rounds.value.length]
  return number
    ? t(`Round ${number} of ${all} · You are Red`, `第 ${number} 回合，共 ${all} 回合 · 你是紅方`)
    : t('You are Red', '你是紅方')
})

const next = computed(() => {
  const turn = (label: string) => ({ label, run: () => index.value++ })
  if (page.value?.kind === 'anatomy') return turn(t('Deal the cards', '開始發牌'))
  if (page.value?.kind !== 'lesson') return turn(t('My turn', '換我出牌'))
  // A round's last rule is read at its end, so hurrying leads there.
  if (!isRoundOver.value) return { label: t('Skip ahead', '快轉'), run: playback.skip, quiet: true }
  if (!isLast.value) return turn(t('Next round', '下一回合'))
  return wayToAGame(router, FIRST_GAME)
})
</script>

<template>
  <LessonStage
    v-if="progress && page"
    snug
    :quiz="quiz"
    :next="next"
    :data-page="`${PATH}/${page.id}`"
    :data-answered="quiz.answers.value.length"
  >
    <template v-if="anatomy" #cover><CardAnatomy :card="anatomy" /></template>
    <template #heading>
      <GuideHeading :title="t(round?.title ?? progress.path.title)" :above="above">
        <PageDots v-model="dot" :pages="rounds" :finished="progress.path.finished" />
      </GuideHeading>
    </template>

    <template v-if="page.kind !== 'lesson' || isRoundOver" #words>
      <div class="words" aria-live="polite">
        <template v-if="page.kind !== 'lesson'">
          <SpeciesPicture class="mascot" :species="round?.picture ?? 'banana'" />
          <div class="words" data-testid="tell">
            <p v-for="tip in round?.tips ?? [page.tell]" :key="tip.en">{{ t(tip) }}</p>
          </div>
        </template>
        <template v-else>
          <SpeciesPicture class="mascot" :species="isLast ? 'trophy' : (round?.picture ?? 'banana')" />
          <h2 v-if="isLast" data-testid="chapter-finished">{{ t('You are ready to play!', '你可以上場了！') }}</h2>
          <p v-if="page.praise" data-testid="moral">{{ t(page.praise) }}</p>
          <RouterLink v-if="isLast" to="/learn" data-testid="keep-learning">
            {{ t('Or go deeper, chapter by chapter', '或是一章一章深入學習') }}
          </RouterLink>
        </template>
      </div>
    </template>

    <ul
      v-if="page.kind === 'lesson' && !isRoundOver"
      class="reminder"
      :aria-label="t('New in this round', '這回合的新規則')"
    >
      <li v-for="tip in round?.tips" :key="tip.en">{{ t(tip) }}</li>
    </ul>
  </LessonStage>
</template>

<style scoped>
.words {
  display: grid;
  gap: 0.6em;
}
.mascot {
  justify-self: center;
  width: 4.5rem;
}
p {
  font-size: 1.15rem;
  font-weight: 700;
  line-height: 1.35;
}
.reminder {
  display: grid;
  gap: 0.4em;
  margin: auto 0 0;
  padding: 0.6rem 0 0;
  border-top: 1px solid var(--edge);
  color: var(--soft-ink);
  font-size: 0.95rem;
  line-height: 1.3;
  list-style: none;
}
h2 {
  color: var(--leaf-ink);
}
@container window (orientation: portrait) or (width < 60rem) or (height < 32rem) {
  .words {
    gap: 0.35em;
  }
  .mascot {
    display: none;
  }
  p {
    font-size: 1rem;
    line-height: 1.25;
  }
}
</style>
