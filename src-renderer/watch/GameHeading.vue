<script setup lang="ts">
import type { GameView } from '@shared/api/games'
import { gameTitle } from '@shared/game-title'
import { t } from '../shell/language'
import HandsChoice from './HandsChoice.vue'

defineProps<{ view: GameView }>()
</script>

<template>
  <header class="heading">
    <div class="title">
      <h1 class="ellipsis" :title="t(gameTitle(view))" data-testid="game-title">{{ t(gameTitle(view)) }}</h1>
    </div>
    <HandsChoice :players="view.players" />
    <p v-if="view.unsaved" class="unsaved" role="alert" data-testid="unsaved">
      <strong>{{ t('Not saved yet.', '還沒存檔。') }}</strong>
      {{ t(view.unsaved.text) }}
      {{ t('Your work is kept, and saving is tried again.', '你的修改都還在，程式會持續重試。') }}
    </p>
  </header>
</template>

<style scoped>
.heading {
  display: flex;
  flex-direction: column;
  gap: 0.25rem;
  padding: 0.3rem 0.5rem 0.2rem;
}
.title {
  display: flex;
  align-items: center;
  min-height: 2.25rem;
  padding-left: 0.3rem;
}
h1 {
  flex: 1;
  font-size: 1.1rem;
}
.unsaved {
  padding: 0.4rem 0.6rem;
  border-radius: 0.5rem;
  background: var(--danger-wash);
  font-size: 0.85rem;
  overflow-wrap: anywhere;
}
</style>
