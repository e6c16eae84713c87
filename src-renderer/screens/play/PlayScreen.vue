<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { Lobby, Setup } from '@shared/api/practice-view'
import { call } from '../../base/api'
import { t } from '../../base/language'
import { practiceLink } from '../../base/links'
import SetupForm from './SetupForm.vue'
import UnfinishedGames from './UnfinishedGames.vue'

const route = useRoute()
const router = useRouter()
const lobby = shallowRef<Lobby>()

/** `?seed=7` deals everybody who follows the link the same cards. */
const seed = () => (/^\d{1,15}$/.test(String(route.query.seed)) ? Number(route.query.seed) : undefined)

async function load(): Promise<void> {
  if (route.query.preset !== 'first') lobby.value = await call('practice.lobby', {})
  // Replaced, so that going back does not start yet another game.
  else await router.replace(practiceLink((await call('practice.first', { seed: seed() })).id))
}
watch(() => route.query.preset, load, { immediate: true })

let starting = false
async function start(setup: Setup, coach: boolean): Promise<void> {
  if (starting) return
  starting = true
  try {
    await call('practice.coach', { on: coach })
    await router.push(practiceLink((await call('practice.start', { setup, seed: seed() })).id))
  } finally {
    starting = false
  }
}

async function shelve(id: string): Promise<void> {
  await call('practice.shelve', { id })
  await load()
}
</script>

<template>
  <div v-if="lobby" class="page lobby">
    <section class="stack">
      <h1>{{ t('Play a game', '玩一局') }}</h1>
      <SetupForm :last="lobby.setup" :coach-was-on="lobby.coach" @start="start" />
    </section>
    <aside class="stack">
      <UnfinishedGames v-if="lobby.unfinished.length > 0" :games="lobby.unfinished" @shelve="shelve" />
      <section class="panel stack first">
        <h2>{{ t('Never played before?', '第一次玩？') }}</h2>
        <p>
          {{
            t(
              'Take on the easy bot with all cards showing. The coach explains each rule as it comes up.',
              '和簡單電腦攤開手牌玩一局，每遇到一條新規則，教練就會停下來講解。',
            )
          }}
        </p>
        <RouterLink class="button" to="/play?preset=first" data-testid="first-game">
          {{ t('Play a first game', '開始第一場遊戲') }}
        </RouterLink>
      </section>
    </aside>
  </div>
</template>

<style scoped>
.lobby {
  display: flex;
  flex-wrap: wrap;
  gap: 1.25rem;
  align-items: start;
}
.lobby > section {
  flex: 5 1 36rem;
  min-width: 0;
}
aside {
  flex: 1 1 19rem;
  min-width: 0;
  padding-top: 2.85rem;
}
.first {
  gap: 0.5rem;
  padding: 0.9rem 1rem 1rem;
  background: var(--leaf-wash);
}
</style>
