<script setup lang="ts">
import { FolderOpen, Info, Keyboard, Settings } from '@lucide/vue'
import { useRoute } from 'vue-router'
import type { MenuCommand } from '@shared/api/window'
import IconButton from '../base/ui/IconButton.vue'
import { t } from '../base/language'
import LanguageSwitch from '../base/LanguageSwitch.vue'
import { TABS, type Tab } from '../base/tabs'

defineEmits<{ command: [command: MenuCommand] }>()
const route = useRoute()
const isCurrent = ({ path, also = [] }: Tab) => [path, ...also].some((start) => route.path.startsWith(start))
</script>

<template>
  <header class="bar row">
    <RouterLink to="/" class="brand" data-testid="home" :title="t('Home', '首頁')">Jungle Brunch</RouterLink>
    <nav :aria-label="t('Main', '主選單')">
      <RouterLink
        v-for="tab in TABS"
        :key="tab.path"
        :to="tab.path"
        :aria-current="isCurrent(tab) ? 'page' : undefined"
        :data-testid="`tab-${tab.path.slice(1)}`"
      >
        <component :is="tab.icon" />
        {{ t(tab.title) }}
      </RouterLink>
    </nav>
    <div class="tools inline">
      <IconButton :icon="FolderOpen" :label="t('Open a game', '開啟牌局')" @click="$emit('command', 'open')" />
      <IconButton :icon="Keyboard" :label="t('Keyboard shortcuts', '鍵盤快速鍵')" @click="$emit('command', 'help')" />
      <IconButton :icon="Info" :label="t('About', '關於')" @click="$emit('command', 'about')" />
      <IconButton
        :icon="Settings"
        :label="t('Settings', '設定')"
        data-testid="settings"
        @click="$emit('command', 'settings')"
      />
      <LanguageSwitch />
    </div>
  </header>
</template>

<style scoped>
.bar {
  gap: 0 1.2rem;
  min-height: 2.9rem;
  padding: 0 0.6rem 0 0.9rem;
  background: var(--canopy);
  color: var(--on-canopy);
  --focus: var(--sun);
  --hover: rgb(255 255 255 / 14%);
}
a {
  display: flex;
  gap: 0.4rem;
  align-items: center;
  border-radius: 2rem;
  color: inherit;
  font-weight: 700;
  text-decoration: none;
  white-space: nowrap;
}
.brand {
  color: var(--sun);
  font-size: 1.2rem;
  font-weight: 900;
}
nav {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 0.15rem;
}
nav a {
  padding: 0.3rem 0.8rem;
}
nav a:hover {
  background: var(--hover);
}
nav a[aria-current] {
  background: var(--on-canopy);
  color: var(--canopy);
}
.tools {
  gap: 0.15rem;
}
/* Squeezed between the other two, the tabs would pile up and take half of a zoomed window. */
@media (max-width: 1040px) {
  .bar {
    justify-content: space-between;
  }
  nav {
    flex-basis: 100%;
    order: 1;
    justify-content: space-between;
    padding-bottom: 0.2rem;
  }
  nav a {
    padding-block: 0.15rem;
  }
}
</style>
