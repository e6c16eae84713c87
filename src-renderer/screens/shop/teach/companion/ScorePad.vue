<script setup lang="ts">
// Adds up each pile of food, card by card or from a typed total. The engine says who has won.
import { Delete, History, RotateCcw, Trophy } from '@lucide/vue'
import { computed, ref } from 'vue'
import { MAX_FOOD_CARDS, MAX_SCORE } from '@shared/api/self-teach'
import { animalFaces, plantFaces } from '@shared/game/card-set'
import { foodValue } from '@shared/game/cards'
import { COLOUR_WORDS, type Colour } from '@shared/game/seats'
import { en, listOf, say, zh } from '@shared/text/text'
import { signed } from '@shared/text/numbers'
import { call, useReply } from '../../../../base/api'
import { t } from '../../../../base/language'
import ClauseText from '../../../../stage/ClauseText.vue'
import PlayerTag from '../../../../table/PlayerTag.vue'
import { useSetup } from '../../use-setup'
import { coloursOf, useCompanion, type Game, type Pile } from './game'
import WholeNumber from './WholeNumber.vue'

const { game } = defineProps<{ game: Game }>()
const emit = defineEmits<{ change: [changes: Partial<Game>] }>()
const { setup } = useSetup()
const { earlier, begin, bringBack } = useCompanion()

const colours = computed(() => coloursOf(game))
const chosen = ref<Colour>()
const counting = computed(() => colours.value.find((colour) => colour === chosen.value) ?? colours.value[0])
const pile = computed(() => game.piles[counting.value])

/** Every number that a food card of this box shows. */
const numbers = computed(() => {
  const { cards } = setup.value
  const food = [...plantFaces(cards), ...animalFaces(cards).filter(({ meat }) => meat !== undefined)]
  return [...new Set(food.map(foodValue))].sort((a, b) => a - b)
})

function keep(colour: Colour, kept?: Pile): void {
  const { [colour]: _, ...others } = game.piles
  emit('change', { piles: kept ? { ...others, [colour]: kept } : others })
}

function add(number: number): void {
  const { points, cards, tapped } = pile.value ?? { points: 0, cards: 0, tapped: [] }
  if (Math.abs(points + number) > MAX_SCORE || (cards ?? 0) >= MAX_FOOD_CARDS) return
  keep(counting.value, {
    points: points + number,
    cards: cards === undefined ? cards : cards + 1,
    tapped: [...tapped, number],
  })
}

function takeBack(): void {
  if (!pile.value) return
  const { points, cards, tapped } = pile.value
  const left = { points: points - tapped[tapped.length - 1], cards: cards && cards - 1, tapped: tapped.slice(0, -1) }
  keep(counting.value, left.cards === 0 && left.tapped.length === 0 ? undefined : left)
}

const typePoints = (colour: Colour, points?: number) =>
  keep(colour, points === undefined ? undefined : { points, tapped: [] })
function typeCards(colour: Colour, cards?: number): void {
  const counted = game.piles[colour]
  if (counted) keep(colour, { ...counted, cards })
}

const tallies = computed(() => colours.value.flatMap((colour) => game.piles[colour] ?? []))
const standings = useReply(
  () => JSON.stringify([tallies.value, game.players, setup.value.options]),
  (_, signal) =>
    tallies.value.length === game.players ? call('teach.standings', { tallies: tallies.value }, signal) : undefined,
)
const isTied = (seat: number) =>
  standings.value && standings.value.level.length > 1 && standings.value.level.includes(seat)

const verdict = computed(() => {
  if (!standings.value)
    return say(
      'Choose a colour, and tap the number on each of its food cards. Or type its total.',
      '選一個顏色，把每張食物卡的分數點進去；也可以直接輸入總分。',
    )
  const { level, winners } = standings.value
  if (!winners) return say('Level on points! How many food cards has each?', '同分！請數一數各有幾張食物卡。')
  const names = listOf(winners.map((seat) => COLOUR_WORDS[colours.value[seat]]))
  if (winners.length > 1) return say(en`${names} share the win!`, zh`${names}一起獲勝！`)
  return level.length > 1
    ? say(en`${names} wins on food cards!`, zh`${names}靠食物卡張數獲勝！`)
    : say(en`${names} wins!`, zh`${names}獲勝！`)
})
</script>

<template>
  <div class="pad" data-testid="score-pad">
    <div class="sheet stack">
      <p :class="['verdict', { won: standings?.winners }]" role="status" data-testid="winner">
        <Trophy v-if="standings?.winners" /> {{ t(verdict) }}
      </p>
      <ul class="panel">
        <li
          v-for="(colour, seat) in colours"
          :key="colour"
          :class="['inline', { counting: colour === counting }]"
          :data-colour="colour"
          @focusin="chosen = colour"
        >
          <button type="button" class="who" :aria-pressed="colour === counting" @click="chosen = colour">
            <PlayerTag :player="{ colour }" />
            <span v-if="game.piles[colour]?.tapped.length" class="fine-print">{{
              game.piles[colour].tapped.join(' + ').replaceAll('+ -', '− ')
            }}</span>
          </button>
          <WholeNumber
            v-if="isTied(seat)"
            class="count"
            :model-value="game.piles[colour]?.cards"
            :least="0"
            :most="MAX_FOOD_CARDS"
            :unit="t('cards', '張')"
            :label="t(`${t(COLOUR_WORDS[colour])}: food cards`, `${t(COLOUR_WORDS[colour])}的食物卡張數`)"
            data-testid="cards"
            @update:model-value="typeCards(colour, $event)"
          />
          <WholeNumber
            :model-value="game.piles[colour]?.points"
            :least="-MAX_SCORE"
            :most="MAX_SCORE"
            :unit="t('points', '分')"
            :label="t(`${t(COLOUR_WORDS[colour])}: points`, `${t(COLOUR_WORDS[colour])}的分數`)"
            data-testid="points"
            @update:model-value="typePoints(colour, $event)"
          />
        </li>
      </ul>
      <div class="keys" role="group" data-repeats :aria-label="t('Add a food card', '加一張食物卡')">
        <button
          v-for="number in numbers"
          :key="number"
          type="button"
          class="button"
          :data-add="number"
          @click="add(number)"
        >
          {{ number === 0 ? 0 : signed(number) }}
        </button>
        <button
          type="button"
          class="button"
          :aria-label="t('Take the last card back', '收回上一張')"
          :disabled="!pile?.tapped.length"
          data-testid="take-back"
          @click="takeBack"
        >
          <Delete />
        </button>
      </div>
      <p class="fine-print"><ClauseText id="end.winner" :options="setup.options" /></p>
      <div class="row">
        <button type="button" class="button" data-testid="new-game" @click="begin(game.players)">
          <RotateCcw />{{ t('New game', '再玩一局') }}
        </button>
        <button v-if="earlier" type="button" class="button" data-testid="earlier-score" @click="bringBack">
          <History />{{ t('The last game’s score', '上一局的分數') }}
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.pad {
  position: relative;
  overflow-y: auto;
}
.sheet {
  gap: 0.6rem;
  max-width: 40rem;
  margin-inline: auto;
  padding: 0.6rem;
}
.verdict {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  justify-content: center;
  min-height: 3.6rem;
  padding: 0.3rem 0.6rem;
  border-radius: var(--radius);
  font-weight: 700;
  line-height: 1.25;
  text-align: center;
}
.won {
  background: var(--sun);
  color: var(--on-sun);
  font-size: 1.35rem;
}
ul {
  overflow: hidden;
}
li {
  padding: 0.2rem 0.6rem 0.2rem 0;
  border-left: 0.35rem solid transparent;
}
li + li {
  border-top: 1px solid var(--line);
}
.counting {
  border-left-color: var(--leaf);
  background: var(--leaf-wash);
}
.who {
  display: grid;
  flex: 1;
  align-content: center;
  min-width: 0;
  min-height: 3rem;
  padding-left: 0.5rem;
  outline-offset: -3px;
  font-size: 1.2rem;
  font-weight: 800;
  line-height: 1.15;
  text-align: start;
}
.keys {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(4.2rem, 1fr));
  gap: 0.4rem;
}
.keys .button {
  min-height: 3.2rem;
  padding: 0;
  border-radius: var(--radius);
  font-size: 1.4rem;
}
</style>
