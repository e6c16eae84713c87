<script setup lang="ts">
import { ArrowRight, Pencil, Play, Scale } from '@lucide/vue'
import { computed, watch } from 'vue'
import type { Refereed, Verdict } from '@shared/api/referee'
import { isStandIns } from '@shared/game/card-set'
import { STAND_IN_NOTICE } from '@shared/words/rulebook'
import { hasAnimals } from '@shared/record/sheet'
import SheetCards from '../../stage/sheet/SheetCards.vue'
import SheetPicker from '../../stage/sheet/SheetPicker.vue'
import { t } from '../../base/language'
import CardVerdicts from './CardVerdicts.vue'
import DisputeBar from './DisputeBar.vue'
import DoubtPrompt from './DoubtPrompt.vue'
import RoundReplay from './RoundReplay.vue'
import { useReferee } from './store'
import VerdictPanel from './VerdictPanel.vue'

const { game, at } = defineProps<{ game: Refereed; at: number; verdict: Verdict; kiosk?: boolean }>()
const referee = useReferee()
const { editor } = referee
const sheet = computed(() => game.sheets[at])

// The last card brings the verdict by itself.
watch(editor.cursor, (cursor) => {
  if (cursor === undefined) referee.page = 'answer'
})

async function changeCards(): Promise<void> {
  if (!editor.cursor.value) await editor.point('plants')
  referee.page = 'cards'
}
</script>

<template>
  <div class="dispute">
    <DisputeBar class="bar" v-bind="{ game, at, verdict, kiosk }" />
    <div v-if="referee.page === 'cards' || !referee.focus" class="cards stack">
      <SheetCards :editor="editor" />
      <SheetPicker class="picker" :editor="editor" />
      <p v-if="isStandIns(verdict.cards)" class="fine-print">{{ t(STAND_IN_NOTICE) }}</p>
    </div>
    <DoubtPrompt v-else-if="referee.doubt" :doubt="referee.doubt" :verdict="verdict" :players="game.details.players" />
    <RoundReplay
      v-else-if="referee.page === 'replay'"
      :moments="verdict.moments"
      :players="game.details.players"
      :options="verdict.options"
    />
    <CardVerdicts v-else :focus="referee.focus" :verdict="verdict" :players="game.details.players" />
    <aside class="panel" :aria-label="t('About this round', '這個回合')">
      <VerdictPanel class="pane" :verdict="verdict" :sheet="sheet" :players="game.details.players" />
      <div class="onward">
        <button
          v-if="referee.page === 'cards' || !referee.focus"
          type="button"
          class="button big primary"
          :disabled="!hasAnimals(sheet)"
          data-testid="show"
          @click="editor.point().then(() => (referee.page = 'answer'))"
        >
          <Scale /> {{ t('The verdict', '看判決') }}
        </button>
        <template v-else>
          <button type="button" class="button big" data-testid="change-cards" @click="changeCards">
            <Pencil /> {{ t('Cards', '改牌') }}
          </button>
          <button
            v-if="referee.page === 'replay'"
            type="button"
            class="button big"
            data-testid="show"
            @click="referee.page = 'answer'"
          >
            <Scale /> {{ t('Verdict', '判決') }}
          </button>
          <button
            v-else
            type="button"
            class="button big"
            :disabled="Boolean(referee.doubt)"
            data-testid="replay"
            @click="referee.page = 'replay'"
          >
            <Play /> {{ t('Replay', '播放過程') }}
          </button>
          <button
            v-if="referee.hasNext"
            type="button"
            class="button big primary"
            data-testid="next-round"
            @click="referee.next"
          >
            {{ t('Next round', '下一回合') }} <ArrowRight />
          </button>
        </template>
      </div>
    </aside>
  </div>
</template>

<style scoped>
.dispute {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 20.5rem;
  gap: 0.45rem 0.6rem;
  height: 100%;
  padding: 0.6rem;
}
.cards {
  --card-width: 3.3rem;
  gap: 0.4rem;
  overflow-y: auto;
}
.picker {
  padding: 0.2rem 0.3rem;
}
.cards > p {
  margin-top: auto;
}
aside {
  display: flex;
  flex-direction: column;
  grid-area: 1 / 2 / 3;
  overflow: hidden;
}
.pane {
  flex: 1;
}
.onward {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
  padding: 0.5rem;
  border-top: 1px solid var(--line);
}
.onward .button {
  flex: 1 1 40%;
  padding-inline: 0.8rem;
}
@container window (orientation: portrait) or (width < 60rem) or (height < 32rem) {
  .dispute {
    grid-template: auto minmax(28rem, auto) auto / minmax(0, 1fr);
    height: auto;
  }
  .cards {
    overflow: visible;
  }
  aside {
    grid-area: auto;
  }
}
</style>
