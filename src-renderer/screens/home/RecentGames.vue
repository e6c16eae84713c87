<script setup lang="ts">
import { shallowRef } from 'vue'
import type { ResultOf } from '@shared/api'
import { gameTitle } from '@shared/record/record'
import { practiceLink, watchLink } from '../../base/links'
import { call, onEvent } from '../../base/api'
import { t } from '../../base/language'
import SeatMark from '../../table/SeatMark.vue'

const recent = shallowRef<ResultOf<'games.recent'>>({ games: [], problems: [] })
const load = async () => (recent.value = await call('games.recent', {}))
onEvent('library.changed', load)
void load()
</script>

<template>
  <section v-if="recent.games.length + recent.problems.length > 0" class="stack">
    <h2>{{ t('Your latest games', '最近的牌局') }}</h2>
    <div class="games">
      <RouterLink
        v-for="game in recent.games"
        :key="game.id"
        :to="game.resumable ? practiceLink(game.id) : watchLink(game.id)"
        class="panel"
        data-testid="recent"
      >
        <strong class="ellipsis">{{ t(gameTitle(game)) }}</strong>
        <span class="row">
          <span
            v-for="(player, seat) in game.players"
            :key="seat"
            :class="['score', { won: game.winners.includes(seat) }]"
          >
            <SeatMark class="mark" :colour="player.colour" />{{ game.points[seat] }}
          </span>
          <span v-if="game.resumable" class="button small primary onward">{{ t('Continue', '繼續玩') }}</span>
          <span v-else class="fine-print ellipsis">{{ game.finished ? game.date : t('Unfinished', '還沒結束') }}</span>
        </span>
      </RouterLink>
    </div>
    <p v-for="(problem, i) in recent.problems.slice(0, 3)" :key="i" class="fine-print">
      {{ t('A file could not be read: ', '有檔案無法讀取：') }}{{ t(problem.text) }}
    </p>
  </section>
</template>

<style scoped>
.games {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(18rem, 1fr));
  gap: 0.75rem;
}
a {
  display: grid;
  padding: 0.5rem 0.8rem;
  color: inherit;
  text-decoration: none;
}
a:hover {
  box-shadow: 0 0.2rem 0.8rem var(--shade);
}
.score {
  display: inline-flex;
  gap: 0.2rem;
  align-items: center;
}
.won {
  font-weight: 900;
  text-decoration: underline;
}
.onward {
  margin-left: auto;
}
.mark {
  width: 0.9rem;
}
</style>
