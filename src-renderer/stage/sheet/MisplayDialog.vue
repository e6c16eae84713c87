<script setup lang="ts">
import { computed, ref } from 'vue'
import { cardWords } from '@shared/words/names'
import { isPlant } from '@shared/game/cards'
import { playerWords } from '@shared/game/seats'
import type { RoundResult } from '@shared/record/sheet'
import CardButton from '../pickers/CardButton.vue'
import { t } from '../../base/language'
import ModalDialog from '../../base/ui/ModalDialog.vue'
import PlayerTag from '../../table/PlayerTag.vue'
import type { SheetEditor } from './editor'
import SeatChoice from './SeatChoice.vue'

const { editor } = defineProps<{ editor: SheetEditor }>()
const emit = defineEmits<{ close: [] }>()
const { players, reading, sheet } = editor.open.value

/** For each card that could be eaten, the seat that got it, or -1. */
const eatersIn = ({ food }: RoundResult) =>
  reading.edible.map(({ card }) => food.findIndex((pile) => pile.some(({ key }) => key === card.key)))
const foodOf = (eaters: number[]) =>
  players.map((_, seat) => reading.edible.filter((_, i) => eaters[i] === seat).map(({ name }) => name))

const played = reading.misplay?.result ?? reading.result
const eaters = ref(eatersIn(played))
const leader = ref(played.nextLeader)
const taker = ref(0)

const give = (index: number) => (eaters.value[index] = eaters.value[index] === taker.value ? -1 : taker.value)
const gotBy = (index: number) =>
  eaters.value[index] < 0 ? t('nobody', '沒人拿') : t(playerWords(players[eaters.value[index]]))

const differs = computed(() => {
  const gist = (of: number[], next: number) => JSON.stringify([foodOf(of).map((pile) => pile.sort()), next])
  return gist(eaters.value, leader.value) !== gist(eatersIn(reading.result), reading.result.nextLeader)
})

async function record(differently: boolean): Promise<void> {
  const misplay = { kind: 'misplay', food: foodOf(eaters.value), leader: leader.value } as const
  await editor.set({ misplay: differently ? misplay : undefined })
  emit('close')
}
</script>

<template>
  <ModalDialog wide :title="t('We played it differently', '我們當時不是這樣玩')" @close="emit('close')">
    <div class="stack">
      <p>
        {{
          t(
            'Pick a player, then tap the cards that they really got. Tap a card again to leave it on the table.',
            '先選玩家，再點他實際拿到的牌；再點一次就把牌留在桌上。',
          )
        }}
      </p>
      <SeatChoice v-model="taker" :label="t('Give cards to', '把牌給')" :players="players" data-testid="taker" />
      <div class="food">
        <div v-for="({ card, name }, index) in reading.edible" :key="card.key" class="bite stack">
          <CardButton
            :face="card"
            :colour="isPlant(card) ? undefined : players[card.owner].colour"
            :label="`${t(cardWords(card))}: ${gotBy(index)}`"
            :aria-pressed="eaters[index] === taker"
            :data-food="name"
            @click="give(index)"
          />
          <PlayerTag v-if="eaters[index] >= 0" :player="players[eaters[index]]" />
          <span v-else class="fine-print">{{ gotBy(index) }}</span>
        </div>
      </div>
      <SeatChoice
        v-model="leader"
        :label="t('Who led next?', '接著誰先出？')"
        :players="players"
        data-testid="led-next"
      />
    </div>
    <template #actions>
      <button v-if="sheet.misplay" type="button" class="button big" @click="record(false)">
        {{ t('We followed the rules', '其實有照規則') }}
      </button>
      <button type="button" class="button big primary" data-testid="confirm" @click="record(differs)">
        {{ t('Go on from here', '就照這樣繼續') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.food {
  display: flex;
  flex-wrap: wrap;
  gap: 0.6rem 0.3rem;
  padding-top: 0.3rem;
}
.bite {
  gap: 0.3rem;
  align-items: center;
  width: 4.5rem;
  font-size: 0.85rem;
  font-weight: 700;
}
</style>
