<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Setup } from '@shared/api/practice-view'
import { COLOURS, MIN_PLAYERS, playerWords, type Colour } from '@shared/game/seats'
import { t } from '../../base/language'
import RoundsChoice from '../../stage/RoundsChoice.vue'
import OptionFields from '../../stage/OptionFields.vue'
import SeatRow from './SeatRow.vue'

const { last, coachWasOn } = defineProps<{ last: Setup; coachWasOn: boolean }>()
const emit = defineEmits<{ start: [setup: Setup, coach: boolean] }>()

const players = ref(last.players.map((player) => ({ ...player })))
const options = ref({ ...last.options })
const openHands = ref(last.openHands)
const coach = ref(coachWasOn)
/** By colour, so that it follows its player when a seat is removed. */
const leader = ref<Colour | 'lot'>(last.leader === undefined ? 'lot' : last.players[last.leader].colour)

const freeColour = computed(() => COLOURS.find((free) => !players.value.some(({ colour }) => colour === free)))

function addSeat(): void {
  const bot = players.value.at(-1)?.bot
  if (freeColour.value) players.value.push({ colour: freeColour.value, bot })
}

function removeSeat(seat: number): void {
  const [removed] = players.value.splice(seat, 1)
  if (removed.colour === leader.value) leader.value = 'lot'
}

// A name typed before the seat was given to a bot is kept in the form, and nowhere else.
const seated = computed(() => players.value.map(({ colour, name, bot }) => (bot ? { colour, bot } : { colour, name })))

function start(): void {
  const first = players.value.findIndex(({ colour }) => colour === leader.value)
  const setup = { players: seated.value, options: options.value, openHands: openHands.value }
  emit('start', first < 0 ? setup : { ...setup, leader: first }, coach.value)
}
</script>

<template>
  <form class="panel stack" data-testid="setup" @submit.prevent="start">
    <SeatRow
      v-for="(player, seat) in players"
      :key="player.colour"
      v-model:name="player.name"
      v-model:bot="player.bot"
      :colour="player.colour"
      :removable="players.length > MIN_PLAYERS"
      @remove="removeSeat(seat)"
    />
    <button v-if="freeColour" type="button" class="button small add" data-testid="add-seat" @click="addSeat">
      <Plus />{{ t('Add a seat', '加一個座位') }}
    </button>

    <label class="row ruled">
      {{ t('Who had breakfast first? They lead.', '誰最早吃早餐？由他先出牌。') }}
      <select v-model="leader">
        <option v-for="player in seated" :key="player.colour" :value="player.colour">
          {{ t(playerWords(player)) }}
        </option>
        <option value="lot">{{ t('Draw lots', '抽籤決定') }}</option>
      </select>
    </label>
    <RoundsChoice v-model="options.rounds" />
    <label class="check row">
      <input v-model="coach" type="checkbox" name="coach" />
      <strong>{{ t('Coach', '教練') }}</strong>
      <span class="fine-print">{{
        t('Pauses the first time you meet each rule.', '第一次遇到某條規則時，暫停並講解。')
      }}</span>
    </label>
    <label class="check row">
      <input v-model="openHands" type="checkbox" name="open-hands" />
      <strong>{{ t('Open hands', '攤開手牌') }}</strong>
      <span class="fine-print">{{
        t('You see every card. The bots do not peek.', '所有人的牌都看得到，但電腦不會偷看。')
      }}</span>
    </label>

    <OptionFields v-model="options" />
    <button type="submit" class="button primary big" data-testid="start">{{ t('Start', '開始') }}</button>
  </form>
</template>

<style scoped>
form {
  gap: 0.6rem;
  padding: 1rem 1.1rem;
}
.add {
  align-self: start;
}
.ruled {
  padding-top: 0.7rem;
  border-top: 1px solid var(--line);
  font-weight: 700;
}
.ruled select {
  max-width: 14rem;
}
.check {
  gap: 0 0.5rem;
}
</style>
