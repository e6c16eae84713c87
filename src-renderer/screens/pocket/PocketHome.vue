<script setup lang="ts">
import { BookOpen, ChevronRight, GraduationCap, ListChecks, Play, Scale } from '@lucide/vue'
import { POCKET_FILES } from '@shared/settings/pocket-edition'
import { say } from '@shared/text/text'
import { SOURCE_CREDIT } from '@shared/words/rulebook/credit'
import { TAB_TITLES } from '@shared/words/tabs'
import { t } from '../../base/language'
import { hasScreen } from '../../base/screens'
import { useSettings } from '../../base/settings'
import CardFan from '../../table/CardFan.vue'

const settings = useSettings()

const DOORS = [
  {
    path: '/companion',
    icon: ListChecks,
    title: say('We are playing', '我們正在玩'),
    about: say('What comes next, and the score pad.', '下一步做什麼，還有計分表。'),
  },
  {
    path: '/referee',
    icon: Scale,
    title: TAB_TITLES['/referee'],
    about: say('Settle who gets the banana.', '香蕉到底歸誰？'),
  },
  {
    path: '/rules',
    icon: BookOpen,
    title: TAB_TITLES['/rules'],
    about: say('Look up a card or a rule.', '查一張牌或一條規則。'),
  },
  {
    path: '/learn/path',
    icon: GraduationCap,
    title: say('Learn on my own', '自己學'),
    about: say('Ten minutes, with no cards needed.', '十分鐘邊玩邊學，不用拿牌。'),
  },
].filter(({ path }) => hasScreen(path))
</script>

<template>
  <div class="hero">
    <div class="page stack">
      <CardFan
        class="cards"
        :cards="settings.saved.cards"
        :species="['monkey', 'buffalo', 'elephant', 'vulture', 'tiger']"
      />
      <h1>{{ t('New to the game?', '第一次玩嗎？') }}</h1>
      <p>{{ t('Open the box, and listen together.', '打開盒子，大家一起聽。') }}</p>
      <RouterLink to="/teach/auto" class="button big start" data-testid="teach-us">
        <Play />{{ t('Teach our table', '教我們這一桌') }}
      </RouterLink>
    </div>
  </div>
  <div class="page stack">
    <nav class="stack" :aria-label="t('What you can do', '你可以做的事')">
      <RouterLink v-for="{ path, icon, title, about } in DOORS" :key="path" :to="path" class="panel inline">
        <component :is="icon" class="emblem" />
        <span>
          <strong>{{ t(title) }}</strong>
          <span class="fine-print">{{ t(about) }}</span>
        </span>
        <ChevronRight />
      </RouterLink>
    </nav>
    <footer class="fine-print">
      <p>{{ t(SOURCE_CREDIT) }}</p>
      <a :href="POCKET_FILES.notices" target="_blank" class="inline">{{ t('Licences', '授權條款') }}</a>
    </footer>
  </div>
</template>

<style scoped>
.hero {
  background:
    radial-gradient(ellipse 70% 45% at 50% 22%, #4a9450, transparent), linear-gradient(var(--canopy), #2a6b3f);
  color: var(--on-canopy);
  text-align: center;
  --focus: var(--sun);
}
.page {
  max-width: 30rem;
}
.hero .page {
  gap: 0.2rem;
}
.cards {
  margin-bottom: 1.2em;
  font-size: min(1.4rem, 4.4vw, 2.3vh);
}
.start {
  margin-top: 0.6rem;
  border-color: var(--sun);
  background-color: var(--sun);
  color: var(--on-sun);
}
nav.stack {
  gap: 0.5rem;
}
nav a {
  gap: 0.8rem;
  padding: 0.55rem 0.6rem 0.55rem 0.9rem;
  color: var(--leaf-ink);
  line-height: 1.25;
  text-decoration: none;
}
nav a > span {
  display: grid;
  flex: 1;
}
.emblem {
  font-size: 1.35rem;
}
strong {
  font-size: 1.08rem;
}
footer a {
  width: fit-content;
}
</style>
