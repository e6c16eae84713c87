<script setup lang="ts">
import { ChevronDown, Play, Shuffle, UserRound } from '@lucide/vue'
import { computed, ref } from 'vue'
import { CHECK_ROUNDS, MASTERY_STREAK, type ChapterSummary } from '@shared/api/learn'
import { CLAUSE_IDS } from '@shared/game/clauses'
import { learnerWords } from '@shared/settings/learner'
import { useKiosk } from '../../base/kiosk'
import { t } from '../../base/language'
import { exerciseLink } from '../../base/links'
import { hasScreen } from '../../base/screens'
import { useSharedLessons } from './shared-lessons'
import ChapterTile from './ChapterTile.vue'
import LearnerDialog from './LearnerDialog.vue'
import MasteryBoard from './MasteryBoard.vue'
import PuzzlesTile from './PuzzlesTile.vue'
import { FINAL_CHECK, FIRST_GAME, isFinished, THE_PATH, useProgress } from './store'

const progress = useProgress()
const shared = useSharedLessons(() => progress.value?.current)
const kiosk = useKiosk()
const choosing = ref(false)

const chapters = computed(() => progress.value?.chapters ?? [])
const hasBegun = ({ finished }: ChapterSummary) => finished.length > 0
/** The path comes first, except for somebody who has taken to the chapters without it. */
const upcoming = computed(() => {
  const path = progress.value?.path
  const isOnPath = path && !isFinished(path) && (hasBegun(path) || !chapters.value.some(hasBegun))
  return isOnPath ? path : chapters.value.find((chapter) => !isFinished(chapter))
})
const learner = computed(() => progress.value?.learners.find(({ id }) => id === progress.value?.current))
const mastered = computed(() => CLAUSE_IDS.filter((id) => progress.value?.mastery[id].level === 'mastered').length)

const wayOn = computed(() => {
  if (!upcoming.value) {
    return progress.value?.bestCheck === CHECK_ROUNDS
      ? { to: '/drill', label: t('Keep in practice', '繼續練習') }
      : { to: FINAL_CHECK, label: t('Take the final check', '挑戰結業測驗') }
  }
  const isNew = upcoming.value === progress.value?.path && !hasBegun(upcoming.value)
  return {
    to: `/learn/${upcoming.value.id}`,
    label: isNew ? t('Start here', '從這裡開始') : t('Continue', '繼續上課'),
  }
})

const checkNote = computed(() => {
  const best = progress.value?.bestCheck
  if (best === undefined) return t('Referee whole rounds', '完整判定幾個回合')
  return best === CHECK_ROUNDS
    ? t('Passed', '已過關')
    : t(`Best: ${best} of ${CHECK_ROUNDS}`, `最佳成績 ${best}／${CHECK_ROUNDS}`)
})

function tileOf(chapter: ChapterSummary, index: number) {
  const { id, title, picture, finished, lessons } = chapter
  const number = index + 1
  return {
    to: `/learn/${id}`,
    title: t(title),
    note: t(`Chapter ${number} · ${finished.length}/${lessons}`, `第 ${number} 章 · ${finished.length}/${lessons}`),
    picture,
    share: finished.length / lessons,
    isNext: chapter === upcoming.value,
    'data-chapter': id,
  }
}
</script>

<template>
  <div v-if="progress && learner" class="page stack">
    <header class="row">
      <h1>{{ t('Learn to play', '學會怎麼玩') }}</h1>
      <RouterLink class="button primary big" :to="wayOn.to" data-testid="continue"
        ><Play /> {{ wayOn.label }}</RouterLink
      >
      <button
        v-if="!kiosk.locked"
        type="button"
        class="button learner"
        :title="t('Who is learning?', '誰要學？')"
        aria-haspopup="dialog"
        data-testid="learners"
        @click="choosing = true"
      >
        <UserRound /> <span class="ellipsis">{{ t(learnerWords(learner)) }}</span> <ChevronDown />
      </button>
    </header>

    <h2>
      {{ t('Quick start', '快速上手') }}
      <small>{{ t('One guided game, and you have met every animal.', '跟著玩一場，就認識所有動物。') }}</small>
    </h2>
    <div class="tiles">
      <ChapterTile
        :to="THE_PATH"
        :title="t(progress.path.title)"
        :note="
          t(
            `${progress.path.finished.length}/${progress.path.lessons} rounds`,
            `${progress.path.finished.length}/${progress.path.lessons} 回合`,
          )
        "
        :picture="progress.path.picture"
        :share="progress.path.finished.length / progress.path.lessons"
        :is-next="upcoming === progress.path"
        data-testid="path"
      />
      <ChapterTile
        v-if="hasScreen('/play')"
        :to="FIRST_GAME"
        :title="t('Your first game', '第一場遊戲')"
        :note="t('With a coach', '有教練陪你')"
        picture="flower"
      />
    </div>

    <h2>
      {{ t('The whole jungle', '走遍整座叢林') }}
      <small>{{ t('Open any chapter, at any time.', '想看哪一章都可以。') }}</small>
    </h2>
    <div class="tiles">
      <ChapterTile v-for="(chapter, i) in chapters" :key="chapter.id" v-bind="tileOf(chapter, i)" />
      <ChapterTile
        :to="FINAL_CHECK"
        :title="t('Final check', '結業測驗')"
        :note="checkNote"
        picture="trophy"
        :share="(progress.bestCheck ?? 0) / CHECK_ROUNDS"
        data-testid="final-check"
      />
      <PuzzlesTile v-if="hasScreen('/puzzles')" :learner="progress.current" />
    </div>

    <h2>
      {{ t('Strategy', '策略') }}
      <small>{{ t('You know the rules. Now win.', '規則都會了，接下來學怎麼贏。') }}</small>
    </h2>
    <div class="tiles strategy">
      <ChapterTile v-for="(chapter, i) in progress.strategy" :key="chapter.id" v-bind="tileOf(chapter, i)" />
    </div>

    <template v-if="shared?.length">
      <h2>
        {{ t('Shared lessons', '分享的課程') }}
        <small>{{ t('The games in your library that have questions.', '你的牌局裡，有人出了題的那些。') }}</small>
      </h2>
      <div class="tiles" data-testid="shared-lessons">
        <ChapterTile
          v-for="{ id, title, count, solved } in shared"
          :key="id"
          :to="exerciseLink(id)"
          :title="t(title)"
          :note="t(`${solved}/${count} right`, `答對 ${solved}/${count} 題`)"
          picture="monkey"
          :share="solved / count"
        />
      </div>
    </template>

    <div class="row drills">
      <h2>
        {{ t('Endless drills', '無限題庫') }}
        <small data-testid="mastered">
          {{
            t(
              `${mastered} of ${CLAUSE_IDS.length} rules mastered. Get ${MASTERY_STREAK} right in a row to master one.`,
              `${CLAUSE_IDS.length} 條規則已精通 ${mastered} 條。連續答對 ${MASTERY_STREAK} 題就算精通。`,
            )
          }}
        </small>
      </h2>
      <RouterLink class="button" to="/drill" data-testid="mixed-drills"
        ><Shuffle /> {{ t('Mixed drills, weak rules first', '綜合練習，不熟的先來') }}</RouterLink
      >
    </div>
    <MasteryBoard :mastery="progress.mastery" />
    <LearnerDialog v-if="choosing" :overview="progress" @close="choosing = false" />
  </div>
</template>

<style scoped>
header {
  gap: 0.6rem 1.2rem;
}
.learner {
  max-width: 16rem;
  margin-left: auto;
}
h2 {
  margin-top: 0.3rem;
}
small {
  margin-left: 0.4rem;
  color: var(--soft-ink);
  font-size: 0.9rem;
  font-weight: 500;
}
.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(12.5rem, 1fr));
  gap: 0.6rem;
}
.strategy {
  grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
}
.drills {
  justify-content: space-between;
  margin-top: 0.3rem;
}
</style>
