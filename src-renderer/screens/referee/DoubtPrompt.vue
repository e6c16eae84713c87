<script setup lang="ts">
import { computed } from 'vue'
import type { Verdict } from '@shared/api/referee'
import { isPlant, type FoodCard } from '@shared/game/cards'
import { MIN_PLAYERS, type Player } from '@shared/game/seats'
import type { Doubt } from '@shared/record/sheet'
import { say, type Text } from '@shared/text/text'
import { castOf } from '@shared/words/narration/cast'
import { t } from '../../base/language'
import CardButton from '../../stage/pickers/CardButton.vue'
import { useReferee } from './store'

// One question that the verdict hangs on. No answer is marked, so that none is taken for granted.
const { doubt, verdict, players } = defineProps<{ doubt: Doubt; verdict: Verdict; players: readonly Player[] }>()
const referee = useReferee()

const TABLE_PROMPTS = {
  players: say('Are there only two players?', '只有兩個人在玩嗎？'),
  leader: say(
    'Starting with the leader and going clockwise, whose turn comes first?',
    '從起始玩家開始順時鐘數，先輪到誰？',
  ),
}

const choice = computed(() => (doubt.about === 'choice' ? verdict.reading.choices[doubt.index] : undefined))
const prompt = computed(() =>
  doubt.about === 'choice' ? verdict.reading.choices[doubt.index].prompt : TABLE_PROMPTS[doubt.about],
)

const answers = computed((): { card: FoodCard; words: Text; give(): unknown }[] => {
  if (doubt.about === 'choice') {
    const { index } = doubt
    return verdict.reading.choices[index].answers.map(({ card, words, move }) => ({
      card,
      words,
      give: () => referee.editor.choose(index, move),
    }))
  }
  const seats = verdict.cardVerdicts.filter(({ seat }, at, all) => seat !== all[at - 1]?.seat)
  return (doubt.about === 'leader' ? seats : []).map(({ card, seat }) => ({
    card,
    words: castOf(players).who(seat),
    give: () => referee.setLeader(seat),
  }))
})

/** Where a bat lands has no usual answer. */
const mayTakeUsual = computed(
  () => choice.value && choice.value.actor.card.species !== 'bat' && verdict.doubts.length > 1,
)
</script>

<template>
  <section class="panel stack" aria-labelledby="doubt" data-testid="doubt">
    <p>{{ t('The verdict depends on this:', '判決之前，先問一下：') }}</p>
    <h2 id="doubt" aria-live="polite">{{ t(prompt) }}</h2>
    <div class="answers">
      <div v-for="({ card, words, give }, at) in answers" :key="at">
        <CardButton
          :face="card"
          :colour="isPlant(card) ? undefined : players[card.owner].colour"
          :label="t(words)"
          @click="give"
        />
        <strong aria-hidden="true">{{ t(words) }}</strong>
      </div>
      <template v-if="doubt.about === 'players'">
        <button type="button" class="button big" @click="referee.setSeats(MIN_PLAYERS)">
          {{ t('Only two', '只有兩人') }}
        </button>
        <button type="button" class="button big" @click="referee.setSeats(players.length)">
          {{ t('Three or more', '三人以上') }}
        </button>
      </template>
    </div>
    <button v-if="mayTakeUsual" type="button" class="button big" data-testid="all-usual" @click="referee.takeUsual">
      {{ t('The rest all took the most points', '剩下的都拿分數最高的') }}
    </button>
  </section>
</template>

<style scoped>
section {
  align-items: center;
  padding: 1rem;
  overflow-y: auto;
  text-align: center;
}
section > :first-child {
  margin-top: auto;
}
section > :last-child {
  margin-bottom: auto;
}
p {
  color: var(--soft-ink);
  font-size: 1.2rem;
}
h2 {
  font-size: clamp(1.4rem, 3vw, 2.4rem);
  overflow-wrap: anywhere;
}
.answers {
  --card-width: 7rem;
  display: flex;
  flex-wrap: wrap;
  gap: 0.8rem;
  justify-content: center;
  margin-block: 0.8rem;
}
.answers > div {
  display: grid;
  align-content: start;
  width: var(--card-width);
  line-height: 1.25;
  overflow-wrap: anywhere;
}
strong {
  margin-top: 0.3rem;
}
</style>
