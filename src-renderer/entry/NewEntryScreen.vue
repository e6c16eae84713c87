<script setup lang="ts">
import { onMounted, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { unnamedPlayers } from '@shared/seats'
import type { Details } from '@shared/sheet'
import { today, withSeats } from '../sheet/details'
import DetailsFields from '../sheet/DetailsFields.vue'
import SeatCount from '../sheet/SeatCount.vue'
import { call } from '../shell/api'
import { t } from '../shell/language'
import { entryLink } from './links'
import PastedText from './PastedText.vue'

const router = useRouter()
const details = shallowRef<Details>({ players: unnamedPlayers(4), leader: 0, date: today() })
const starting = ref(false)

onMounted(async () => {
  const { options } = await call('rules.house', {})
  details.value = { ...details.value, options }
})

async function start(): Promise<void> {
  starting.value = true
  try {
    const { id } = await call('entry.start', { details: details.value })
    await router.replace(entryLink(id))
  } finally {
    starting.value = false
  }
}
</script>

<template>
  <div class="page stack">
    <h1>{{ t('Enter a table game', '記錄實體牌局') }}</h1>
    <div class="ways">
      <form class="panel stack" @submit.prevent="start">
        <div class="row top">
          <h2>{{ t('Tap the cards in', '逐張點選') }}</h2>
          <SeatCount :model-value="details.players.length" @update:model-value="details = withSeats(details, $event)" />
        </div>
        <DetailsFields v-model="details" />
        <button class="button big primary" :disabled="starting" data-testid="start">
          {{ t('Start', '開始記錄') }}
        </button>
      </form>
      <PastedText class="panel" />
    </div>
  </div>
</template>

<style scoped>
.page {
  padding-block: 0.8rem;
}
.ways {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
  gap: 1rem;
}
.panel {
  gap: 0.5rem;
  padding: 0.8rem 1rem;
}
.top {
  justify-content: space-between;
}
.primary {
  margin-top: auto;
}
</style>
