<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed, ref } from 'vue'
import type { BoardAnalysis } from '@shared/api/board'
import { HAND_SIZE } from '@shared/game/moves'
import type { Options } from '@shared/game/options'
import type { AnswerMove } from '@shared/game/question'
import type { Player } from '@shared/game/seats'
import { MARGIN } from '@shared/record/review'
import { optionReason } from '@shared/words/analysis'
import { percent, pointsWords } from '@shared/words/review'
import { t } from '../../base/language'
import ChoiceCards from '../watch/review/ChoiceCards.vue'
import ReasonList from '../watch/review/ReasonList.vue'

const { analysis } = defineProps<{ analysis: BoardAnalysis; players: readonly Player[]; options: Options }>()
const emit = defineEmits<{ select: [move: AnswerMove]; play: [move: AnswerMove] }>()

/** All the plays of a whole hand. An unknown hand has hundreds, which wait to be asked for. */
const AT_FIRST = HAND_SIZE * (HAND_SIZE - 1)
/** Drawing the cards takes longer than ranking them, so the rows that are out of sight follow a moment later. */
const IN_SIGHT = 7
const isDrawn = useTimeout(200)
const showsAll = ref(false)
const selected = ref<string>()

const rows = computed(() =>
  analysis.options
    .slice(0, showsAll.value ? undefined : isDrawn.value ? AT_FIRST : IN_SIGHT)
    .map((option, at) => ({ option, move: analysis.moves[at], id: JSON.stringify(option.choice) })),
)

function select(id: string, move: AnswerMove): void {
  selected.value = selected.value === id ? undefined : id
  if (selected.value) emit('select', move)
}
</script>

<template>
  <ol data-testid="ranked" :data-samples="analysis.samples">
    <li
      v-for="({ option, move, id }, at) in rows"
      :key="id"
      :class="{ best: at === 0, selected: id === selected }"
      data-testid="option"
    >
      <button type="button" class="summary" :aria-expanded="id === selected" @click="select(id, move)">
        <ChoiceCards :decision="analysis" :option="option" :players="players" />
        <span class="figures">
          <span class="inline">
            <span>
              {{ t('Wins', '勝率') }} <strong data-testid="chance">{{ percent(option.chance) }}</strong>
              <span v-if="option.chanceError > 0" class="fine-print">
                ± {{ percent(Math.max(0.01, MARGIN * option.chanceError)) }}</span
              >
            </span>
            <span :title="t('Points this round, on average', '這回合的平均得分')">{{
              t(pointsWords(option.points))
            }}</span>
          </span>
          <span class="bar" :style="{ '--chance': percent(option.chance, 1) }" />
          <span v-if="id !== selected" class="why">{{ t(optionReason(analysis, option, players)) }}</span>
        </span>
      </button>
      <div v-if="id === selected" class="more stack">
        <ReasonList :reasons="option.reasons" :seat="analysis.seat" :view="{ players: [...players], options }" />
        <button type="button" class="button small primary" data-testid="play-option" @click="emit('play', move)">
          {{ t('Play it on the board', '在分析盤上走這一步') }}
        </button>
      </div>
    </li>
  </ol>
  <button
    v-if="isDrawn && rows.length < analysis.options.length"
    type="button"
    class="button small"
    @click="showsAll = true"
  >
    {{ t(`Show all ${analysis.options.length}`, `顯示全部 ${analysis.options.length} 種`) }}
  </button>
</template>

<style scoped>
li[data-testid] {
  margin-bottom: 0.3rem;
  border: 1px solid var(--line);
  border-left-width: 0.25rem;
  border-radius: 0.5rem;
}
li.best {
  border-left-color: var(--leaf);
}
li.selected {
  background: var(--sun-wash);
}
.summary {
  --card-width: 2.3rem;
  display: flex;
  gap: 0.5rem;
  align-items: flex-start;
  width: 100%;
  padding: 0.3rem 0.45rem;
  border-radius: 0.4rem;
  text-align: left;
}
.figures {
  display: grid;
  flex: 1;
  gap: 0.15rem;
  min-width: 0;
  font-size: 0.88rem;
}
.inline {
  flex-wrap: wrap;
  gap: 0 0.4rem;
  justify-content: space-between;
}
.bar {
  height: 0.3rem;
  border-radius: 0.15rem;
  background: linear-gradient(to right, var(--leaf) var(--chance), var(--well) 0);
}
.why {
  font-size: 0.8rem;
  line-height: 1.3;
}
.more {
  gap: 0.35rem;
  padding: 0 0.45rem 0.45rem;
}
</style>
