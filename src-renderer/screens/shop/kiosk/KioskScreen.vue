<script setup lang="ts">
import { ListChecks, StepForward } from '@lucide/vue'
import { computed } from 'vue'
import { say } from '@shared/text/text'
import CardFan from '../../../table/CardFan.vue'
import { t } from '../../../base/language'
import { TABS } from '../../../base/tabs'
import SpeciesPicture from '../../../table/SpeciesPicture.vue'
import { useAutoTeach } from '../teach/auto/store'
import { useCompanion } from '../teach/companion/game'
import PlayerCount from '../teach/PlayerCount.vue'
import { usePresentation } from '../teach/presentation'
import { useTeachStarts } from '../teach/start'
import AttractLoop from './AttractLoop.vue'
import { useKiosk } from '../../../base/kiosk'

const DOORS = [
  {
    path: '/companion',
    icon: ListChecks,
    title: say('Companion', '小幫手'),
    about: say('A checklist and a score pad.', '回合步驟與計分表。'),
  },
  ...TABS.filter(({ path }) => ['/learn', '/play', '/referee', '/rules'].includes(path)),
]

const { start, startAuto } = useTeachStarts()
const kiosk = useKiosk()
const presentation = usePresentation()
const auto = useAutoTeach()
const companion = useCompanion()

/** What this group left to look at the menu. */
const left = computed(() => {
  if (auto.place) return { to: '/teach/auto', label: t('Carry on with the teach', '繼續教學') }
  if (companion.game.value) return { to: '/companion', label: t('Back to our game', '回到我們的牌局') }
  const slide = presentation.unfinished
  return slide && { to: '/teach/show', label: t('Carry on: ', '繼續教學：') + t(slide.headline) }
})
</script>

<template>
  <AttractLoop v-if="kiosk.attracting" @touch="kiosk.attracting = false" />
  <div v-else class="page stack">
    <RouterLink v-if="left" :to="left.to" class="button primary offer resume" data-testid="resume">
      <StepForward />{{ left.label }}
    </RouterLink>
    <CardFan v-else class="fan" :species="['monkey', 'buffalo', 'elephant', 'vulture', 'tiger']" />
    <section class="panel stack">
      <h1>{{ t('How many of you are playing?', '你們有幾個人要玩？') }}</h1>
      <PlayerCount class="count" />
      <button
        type="button"
        :class="['button', 'offer', { primary: !left }]"
        data-testid="teach-auto"
        @click="startAuto"
      >
        <SpeciesPicture species="monkey" />{{ t('Teach us, with our cards', '拿著牌，教我們玩') }}
      </button>
      <div class="row">
        <button type="button" class="button offer lesser" data-testid="teach-short" @click="start('short')">
          {{ t('Slides, in 2 minutes', '兩分鐘自己翻頁') }}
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
  font-size: min(1.8rem, 1.7vh);
}
section {
  gap: 0.8rem;
  align-items: center;
  padding: 1.1rem;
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
  min-height: 3rem;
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
  padding: 0.8rem;
  font-size: 1.5rem;
  text-align: center;
  text-decoration: none;
}
nav span {
  color: var(--soft-ink);
  font-size: 1rem;
}
</style>
