<script setup lang="ts">
import { Crown, MessageSquareText } from '@lucide/vue'
import type { ListedGame } from '@shared/api/library'
import { gameTitle } from '@shared/record/record'
import { plural } from '@shared/text/text'
import { t } from '../../base/language'
import PlayerTag from '../../table/PlayerTag.vue'

defineProps<{ game: ListedGame; binned?: boolean }>()
defineEmits<{ open: [] }>()
</script>

<template>
  <li :class="['game', { opens: !binned }]" data-testid="game">
    <div class="about">
      <strong v-if="binned" class="title ellipsis">{{ t(gameTitle(game)) }}</strong>
      <button v-else type="button" class="title ellipsis" @click="$emit('open')">{{ t(gameTitle(game)) }}</button>
      <div class="facts fine-print">
        <span class="ellipsis">{{ game.date ?? game.day }}</span>
        <span v-if="!game.finished && game.rounds === 0">{{ t('Just begun', '剛開始') }}</span>
        <span v-else-if="!game.finished">
          {{ t(`Unfinished, ${plural(game.rounds, 'round')}`, `還沒結束，打了 ${game.rounds} 回合`) }}
        </span>
        <span v-if="game.noteCount > 0" class="notes">
          <MessageSquareText />{{ t(plural(game.noteCount, 'note'), `${game.noteCount} 則筆記`) }}
        </span>
        <span v-for="(tag, i) in game.tags.slice(0, 8)" :key="i" class="chip"
          ><span class="ellipsis">{{ tag }}</span></span
        >
      </div>
      <q v-if="game.quote" class="ellipsis">{{ game.quote }}</q>
    </div>
    <div class="seats">
      <span v-for="(player, seat) in game.players" :key="seat" :class="['seat', { won: game.winners.includes(seat) }]">
        <PlayerTag :player="player" />
        <b>{{ game.points[seat] }}</b>
        <Crown v-if="game.winners.includes(seat)" role="img" :aria-label="t('Winner', '獲勝')" aria-hidden="false" />
      </span>
    </div>
    <div class="actions"><slot /></div>
  </li>
</template>

<style scoped>
.game {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) auto;
  gap: 0.8rem;
  align-items: center;
  padding: 0.45rem 0.5rem 0.45rem 0.9rem;
}
.game + .game {
  border-top: 1px solid var(--line);
}
.opens:hover {
  background: var(--hover);
}
.title,
q {
  display: block;
  max-width: 100%;
}
.title {
  font-weight: 800;
  text-align: left;
}
button.title::after {
  position: absolute;
  inset: 0;
  content: '';
}
q {
  font-size: 0.88rem;
}
.facts,
.seats {
  display: flex;
  flex-wrap: wrap;
  gap: 0.15rem 0.6rem;
  align-items: center;
}
.chip {
  max-width: 10rem;
}
.notes,
.seat {
  display: inline-flex;
  gap: 0.3rem;
  align-items: center;
}
.seats {
  column-gap: 0.2rem;
}
.seat {
  max-width: 11rem;
  padding: 0.1rem 0.45rem;
  border-radius: 1rem;
  font-size: 0.92rem;
}
.won {
  background: var(--sun-wash);
}
.won .lucide {
  width: 1em;
  color: var(--caution);
}
.actions {
  position: relative;
  display: flex;
  align-items: center;
}
</style>
