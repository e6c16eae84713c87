<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import { SOURCE_CREDIT } from '@shared/words/rulebook/credit'
import { SAMPLES } from '@shared/words/samples'
import { firstPaint } from '../../base/first-paint'
import { t } from '../../base/language'
import { pickGames } from '../../base/open-games'
import { TABS } from '../../base/tabs'
import PathLink from '../learn/PathLink.vue'
import LateFan from './LateFan.vue'
import SampleCard from './SampleCard.vue'

const RecentGames = defineAsyncComponent(() => firstPaint.then(() => import('./RecentGames.vue')))
</script>

<template>
  <div class="hero">
    <div class="page">
      <div class="stack">
        <h1>{{ t('Who eats first, and why?', '誰先吃？為什麼？') }}</h1>
        <p>
          {{
            t(
              'Send two animals to brunch each round. The strongest feed first, unless a tiger, bat or snake has other plans.',
              '每回合派兩隻動物去吃早午餐。強壯的先吃——除非老虎、蝙蝠或蛇另有打算。',
            )
          }}
        </p>
        <div class="row"><PathLink class="start" /></div>
      </div>
      <LateFan class="fan" :species="['monkey', 'buffalo', 'elephant', 'vulture', 'tiger']" />
    </div>
  </div>
  <div class="page stack">
    <section class="stack">
      <div class="row watch">
        <h2>{{ t('Watch a game, step by step', '一步一步看一場') }}</h2>
        <button type="button" class="button quiet small" data-testid="open-game" @click="pickGames($router)">
          <FolderOpen />{{ t('Open a game', '開啟牌局') }}
        </button>
      </div>
      <div class="samples"><SampleCard v-for="sample in SAMPLES" :key="sample.id" :sample="sample" /></div>
    </section>
    <nav class="doors" :aria-label="t('What you can do', '你可以做的事')">
      <RouterLink v-for="tab in TABS" :key="tab.path" :to="tab.path" class="panel">
        <strong><component :is="tab.icon" />{{ t(tab.title) }}</strong>
        <span class="fine-print">{{ t(tab.about) }}</span>
      </RouterLink>
    </nav>
    <RecentGames />
    <footer class="fine-print">{{ t(SOURCE_CREDIT) }}</footer>
  </div>
</template>

<style scoped>
.hero {
  background:
    radial-gradient(ellipse 45% 150% at 76% 110%, #5fae57, transparent), linear-gradient(var(--canopy), #2a6b3f);
  color: var(--on-canopy);
  --focus: var(--sun);
}
.hero .page {
  display: flex;
  flex-wrap: wrap;
  gap: 1rem 3rem;
  align-items: center;
  padding-block: 1.3rem 1.6rem;
}
.hero .stack {
  flex: 1 1 24rem;
}
h1 {
  font-size: 2.3rem;
  font-weight: 900;
}
.hero p {
  max-width: 34rem;
  font-size: 1.1rem;
}
.fan {
  flex: 1 1 26rem;
  margin-bottom: 0.6em;
  font-size: min(1.6rem, 4.2vw);
}
.start {
  border-color: var(--sun);
  background-color: var(--sun);
  color: var(--on-sun);
}
.watch {
  justify-content: space-between;
}
.page.stack {
  gap: 1rem;
  padding-top: 1rem;
}
.samples,
.doors {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
  gap: 0.75rem;
}
.doors {
  grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
}
.doors a {
  padding: 0.55rem 0.8rem;
  color: var(--leaf-ink);
  line-height: 1.25;
  text-decoration: none;
}
.doors a:hover {
  box-shadow: 0 0.2rem 0.8rem var(--shade);
}
.doors strong {
  display: flex;
  gap: 0.4rem;
  align-items: center;
  margin-bottom: 0.15rem;
}
</style>
