<script setup lang="ts">
import { computed, ref } from 'vue'
import type { GameView } from '@shared/api/games'
import { CARDS_LEFT } from '@shared/api/review'
import { playerWords } from '@shared/game/seats'
import { call, useReply } from '../../../base/api'
import { t } from '../../../base/language'
import ModalDialog from '../../../base/ui/ModalDialog.vue'
import CardButton from '../../../stage/pickers/CardButton.vue'
import { useReview } from './store'

const { view, seat } = defineProps<{ view: GameView; seat: number }>()
const emit = defineEmits<{ close: [] }>()
const store = useReview()
const chosen = ref<string[]>([])
const saving = ref(false)
const name = computed(() => t(playerWords(view.players[seat])))

const unplayed = useReply(
  () => seat,
  async (_, signal) => {
    const reply = await call('review.unplayed', { id: view.id, seat }, signal)
    const said = store.review?.answers.filter((it) => it.seat === seat && it.round === reply.round && it.held) ?? []
    chosen.value = reply.cards.map((card) => card.name).filter((card) => said.some((it) => it.card === card))
    return reply
  },
)

function toggle(card: string): void {
  chosen.value = chosen.value.includes(card) ? chosen.value.filter((it) => it !== card) : [...chosen.value, card]
}

async function save(): Promise<void> {
  saving.value = true
  await call('review.cardsLeft', { id: view.id, seat, cards: chosen.value }).finally(() => (saving.value = false))
  emit('close')
}
</script>

<template>
  <ModalDialog wide :title="t(`The cards that ${name} had left`, `${name}最後剩下的手牌`)" @close="emit('close')">
    <div v-if="unplayed" class="stack">
      <p>
        {{
          t(
            `Tap the four that were still in hand after round ${unplayed.round}, or as many as you remember.`,
            `點選第 ${unplayed.round} 回合出完牌後還在手上的四張牌，記得幾張就選幾張。`,
          )
        }}
      </p>
      <div class="row cards">
        <CardButton
          v-for="card in unplayed.cards"
          :key="card.name"
          :face="card.face"
          :colour="view.players[seat].colour"
          :aria-pressed="chosen.includes(card.name)"
          :disabled="chosen.length >= CARDS_LEFT && !chosen.includes(card.name)"
          :data-card="card.name"
          @click="toggle(card.name)"
        />
      </div>
    </div>
    <template #actions>
      <button type="button" class="button" @click="emit('close')">{{ t('Cancel', '取消') }}</button>
      <button
        type="button"
        class="button primary"
        :disabled="!unplayed || saving"
        data-testid="save-left"
        @click="save"
      >
        {{ t('Save', '儲存') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.cards {
  --card-width: 4.2rem;
  gap: 0.75rem;
  padding-bottom: 0.3rem;
}
</style>
