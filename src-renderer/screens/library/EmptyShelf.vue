<script setup lang="ts">
import { t } from '../../base/language'
import SpeciesPicture from '../../table/SpeciesPicture.vue'
import { useLibrary } from './store'

defineProps<{ hasGames: boolean }>()
const library = useLibrary()
</script>

<template>
  <div class="stack empty" data-testid="empty">
    <SpeciesPicture class="picture" :species="library.shelf === 'bin' ? 'vulture' : 'monkey'" />
    <h2 v-if="hasGames">{{ t('No game matches', '沒有符合的牌局') }}</h2>
    <template v-else-if="library.shelf === 'bin'">
      <h2>{{ t('The bin is empty', '垃圾桶是空的') }}</h2>
      <p>
        {{
          t('Deleted games wait here until you restore them or empty it.', '刪除的牌局會留在這裡，直到你還原或清空。')
        }}
      </p>
    </template>
    <template v-else>
      <h2>{{ t('No games yet', '還沒有牌局') }}</h2>
      <p>
        {{
          t(
            'Enter a game that you played with real cards, play one here, or drop files on this page.',
            '記錄一場用實體卡玩的牌局、在這裡玩一局，或把檔案拖到這個頁面。',
          )
        }}
      </p>
      <div class="row">
        <RouterLink class="button" to="/play">{{ t('Play a game', '玩一局') }}</RouterLink>
        <RouterLink class="button" to="/">{{ t('Watch a sample', '觀看範例') }}</RouterLink>
      </div>
    </template>
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  padding: 2.5rem 1rem;
  text-align: center;
}
.picture {
  width: 5rem;
}
</style>
