<script setup lang="ts">
import { CircleHelp, Pencil, Play, Trash2 } from '@lucide/vue'
import { shallowRef } from 'vue'
import type { GameView } from '@shared/api/games'
import type { ListedQuestion, QuestionForm } from '@shared/api/questions'
import { roundWords, say } from '@shared/text/text'
import { call, useReply } from '../../../base/api'
import { t } from '../../../base/language'
import { exerciseLink } from '../../../base/links'
import { useShortcuts } from '../../../base/shortcuts'
import IconButton from '../../../base/ui/IconButton.vue'
import SeatMark from '../../../table/SeatMark.vue'
import { useWatch } from '../store'
import QuestionDialog from './QuestionDialog.vue'

// Where an author marks decisions as questions.
const { view } = defineProps<{ view: GameView }>()
const game = useWatch()
const form = shallowRef<QuestionForm>()

const questions = useReply(
  () => game.tab === 'questions' && view,
  (shown, signal) => (shown ? call('questions.list', { id: shown.id, viewer: shown.viewer }, signal) : undefined),
)

async function write(node?: number): Promise<void> {
  game.tab = 'questions'
  game.playback.pause()
  const place = { at: game.playback.index.value, through: game.through, node }
  form.value = await call('questions.form', { id: view.id, viewer: view.viewer, ...place })
}

async function show({ node, at = 0 }: ListedQuestion): Promise<void> {
  game.through = node
  await game.load(() => at)
}

const remove = (node: number) => call('questions.set', { id: view.id, node })

const ASK = say('Ask about this decision', '用這個決定出題')
useShortcuts([{ keys: ['q'], label: ASK, run: () => write() }])
</script>

<template>
  <div class="questions stack" data-testid="questions-panel">
    <div class="row">
      <button type="button" class="button small" data-testid="ask-question" @click="write()">
        <CircleHelp />{{ t(ASK) }}
      </button>
      <RouterLink
        v-if="questions?.length"
        class="button small primary"
        :to="exerciseLink(view.id)"
        data-testid="try-questions"
      >
        <Play />{{ t('Try it', '試做') }}
      </RouterLink>
    </div>
    <p v-if="questions?.length === 0" class="fine-print">
      {{
        t(
          'Go to a decision and make it a question. Share the game as a web page or a replay file, and others can try it.',
          '移到某個決定，把它出成題目。把牌局分享成網頁或牌局檔，別人就能作答。',
        )
      }}
    </p>
    <ol v-else>
      <li v-for="(question, i) in questions" :key="i" class="inline" data-testid="listed-question">
        <button type="button" class="inline place" :disabled="question.at === undefined" @click="show(question)">
          <SeatMark v-if="view.players[question.seat]" class="mark" :colour="view.players[question.seat].colour" />
          <strong>{{ t(roundWords(question.round)) }}</strong>
          <span class="ellipsis">{{ question.prompt }}</span>
        </button>
        <span v-if="question.at === undefined" class="chip">{{ t('No longer fits', '對不上了') }}</span>
        <IconButton v-else :icon="Pencil" :label="t('Edit the question', '修改題目')" @click="write(question.node)" />
        <IconButton :icon="Trash2" :label="t('Remove the question', '刪除題目')" @click="remove(question.node)" />
      </li>
    </ol>
    <QuestionDialog v-if="form" :id="view.id" :form="form" :players="view.players" @close="form = undefined" />
  </div>
</template>

<style scoped>
.questions {
  gap: 0.3rem;
  padding: 0.5rem 0.6rem;
  overflow-y: auto;
}
li {
  gap: 0;
}
.place {
  flex: 1;
  gap: 0.35rem;
  min-width: 0;
  min-height: 2.25rem;
  border-radius: 0.3rem;
  font-size: 0.9rem;
}
strong,
.mark,
.chip {
  flex: none;
}
.mark {
  width: 0.9rem;
}
</style>
