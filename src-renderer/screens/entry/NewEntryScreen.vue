<script setup lang="ts">
import { computed, onMounted, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { z } from 'zod'
import type { Options } from '@shared/game/options'
import { everySeat, withSeats } from '@shared/record/seating'
import { unnamedPlayers } from '@shared/game/seats'
import { detailsSchema, sameNames, type Details } from '@shared/record/sheet'
import { today } from '../../stage/sheet/today'
import { call } from '../../base/api'
import { useDraft } from '../../base/drafts'
import { t } from '../../base/language'
import { entryLink } from '../../base/links'
import DetailsFields from '../../stage/sheet/DetailsFields.vue'
import SeatCount from '../../stage/sheet/SeatCount.vue'
import PastedText from './PastedText.vue'

const router = useRouter()
const draft = useDraft('new-entry', z.object({ details: detailsSchema, earlier: detailsSchema.optional() }))
const houseOptions = shallowRef<Options>()
const starting = ref(false)
onMounted(async () => (houseOptions.value = (await call('rules.house', {})).options))

// A date or options left as they were offered are not kept, so that they follow the day and the store.
const details = computed<Details>({
  get: () => ({
    players: unnamedPlayers(4),
    leader: 0,
    date: today(),
    options: houseOptions.value,
    ...draft.value?.details,
  }),
  set({ date, options, ...rest }) {
    const own = { ...(date !== today() && { date }), ...(options !== houseOptions.value && { options }) }
    draft.value = { ...draft.value, details: { ...rest, ...own } }
  },
})

function setSeats(count: number): void {
  const earlier = everySeat(details.value, draft.value?.earlier)
  details.value = withSeats(details.value, count, earlier)
  draft.value = draft.value && { ...draft.value, earlier }
}

async function start(): Promise<void> {
  starting.value = true
  try {
    const { id } = await call('entry.start', { details: details.value })
    await router.replace(entryLink(id))
    draft.value = undefined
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
          <SeatCount :model-value="details.players.length" @update:model-value="setSeats" />
        </div>
        <DetailsFields v-model="details" />
        <button
          class="button big primary"
          :disabled="starting || Boolean(sameNames(details.players))"
          data-testid="start"
        >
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
