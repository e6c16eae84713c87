<script setup lang="ts">
import { StepForward } from '@lucide/vue'
import { useRouter } from 'vue-router'
import type { Length } from '@shared/words/teach/scene-ids'
import CardFan from '../../../table/CardFan.vue'
import { t } from '../../../base/language'
import { TABS } from '../../../base/tabs'
import SpeciesPicture from '../../../table/SpeciesPicture.vue'
import PlayerCount from '../teach/PlayerCount.vue'
import { usePresentation } from '../teach/presentation'
import AttractLoop from './AttractLoop.vue'
import { useKiosk } from '../../../base/kiosk'

const DOORS = TABS.filter(({ path }) => ['/learn', '/play', '/referee', '/rules'].includes(path))

const router = useRouter()
const kiosk = useKiosk()
const presentation = usePresentation()

async function start(length: Length): Promise<void> {
  await presentation.start(length)
  await router.push('/teach/show')
}
</script>

<template>
  <AttractLoop v-if="kiosk.attracting" @touch="kiosk.attracting = false" />
  <div v-else class="page stack">
    <RouterLink
      v-if="presentation.unfinished"
      to="/teach/show"
      class="button primary offer resume"
      data-testid="resume"
    >
      <StepForward />{{ t('Carry on: ', '繼續教學：') }}{{ t(presentation.unfinished.headline) }}
    </RouterLink>
    <CardFan v-else class="fan" :species="['monkey', 'buffalo', 'elephant', 'vulture', 'tiger']" />
    <section class="panel stack">
      <h1>{{ t('How many of you are playing?', '你們有幾個人要玩？') }}</h1>
      <PlayerCount class="count" />
      <div class="row">
        <button
          type="button"
          :class="['button', 'offer', { primary: !presentation.unfinished }]"
          data-testid="teach-short"
          @click="start('short')"
        >
          <SpeciesPicture species="monkey" />{{ t('Teach us in 2 minutes', '兩分鐘教我們玩') }}
        </button>
        <button type="button" class="button offer lesser" data-testid="teach-full" @click="start('full')">
          {{ t('Every rule, in 5', '五分鐘完整規則') }}
        </button>
        <button type="button" class="button offer lesser" data-testid="teach-table" @click="start('table')">
          {{ t('Just a reminder', '只看提示') }}
        </button>
      </div>
    </section>
    <nav :aria-label="t('More to do', '其他功能')">
      <RouterLink
        v-for="door in DOORS"
        :key="door.path"
        :to="door.path"
        class="panel"
        :data-testid="`door-${door.path.slice(1)}`"
      >
        <component :is="door.icon" />
        <strong>{{ t(door.title) }}</strong>
        <span>{{ t(door.about) }}</span>
      </RouterLink>
    </nav>
  </div>
</template>

<style scoped>
.page {
  justify-content: center;
  min-height: 100%;
}
.fan {
  margin-bottom: 1em;
  font-size: min(1.8rem, 2.4vh);
}
section {
  gap: 1.3rem;
  align-items: center;
  padding: 1.6rem;
}
h1 {
  font-size: 2.2rem;
}
.count :deep(button) {
  width: 7rem;
  height: 4.5rem;
  font-size: 2.4rem;
}
.row {
  justify-content: center;
}
.offer {
  min-height: 5rem;
  padding-inline: 1.6rem;
  font-size: 1.7rem;
}
.resume {
  align-self: center;
  margin-bottom: 0.5rem;
}
.lesser {
  font-size: 1.2rem;
}
nav {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
  gap: 0.75rem;
}
nav a {
  display: grid;
  align-content: start;
  justify-items: center;
  padding: 1.2rem 0.8rem;
  font-size: 1.8rem;
  text-align: center;
  text-decoration: none;
}
nav span {
  color: var(--soft-ink);
  font-size: 1rem;
}
</style>
