<script setup lang="ts">
import { FolderOpen, Info, Keyboard, Menu, Settings } from '@lucide/vue'
import { onClickOutside } from '@vueuse/core'
import { ref, useTemplateRef } from 'vue'
import { useRoute } from 'vue-router'
import type { MenuCommand } from '@shared/api/window'
import { say } from '@shared/text/text'
import IconButton from '../base/ui/IconButton.vue'
import { t } from '../base/language'
import LanguageSwitch from '../base/LanguageSwitch.vue'
import { TABS, type Tab } from '../base/tabs'

const emit = defineEmits<{ command: [command: MenuCommand] }>()
const route = useRoute()
const isCurrent = ({ path, also = [] }: Tab) => [path, ...also].some((start) => route.path.startsWith(start))

// In a narrow window, the tabs and tools fold away behind one button.
const unfolded = ref(false)
const bar = useTemplateRef('bar')
onClickOutside(bar, () => (unfolded.value = false))

const TOOLS = [
  { command: 'open', icon: FolderOpen, label: say('Open a game', '開啟牌局') },
  { command: 'help', icon: Keyboard, label: say('Keyboard shortcuts', '鍵盤快速鍵') },
  { command: 'about', icon: Info, label: say('About', '關於') },
  { command: 'settings', icon: Settings, label: say('Settings', '設定') },
] as const
</script>

<template>
  <header ref="bar" class="bar inline" @keydown.esc="unfolded = false">
    <RouterLink to="/" class="brand" data-testid="home" :title="t('Home', '首頁')" @click="unfolded = false">
      Jungle Brunch
    </RouterLink>
    <IconButton
      class="fold"
      :icon="Menu"
      :label="t('Menu', '選單')"
      :aria-expanded="unfolded"
      data-testid="menu"
      @click="unfolded = !unfolded"
    />
    <div :class="['menu', 'inline', { unfolded }]" @click="unfolded = false">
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
        <IconButton
          v-for="{ command, icon, label } in TOOLS"
          :key="command"
          :icon="icon"
          :label="t(label)"
          :data-testid="command === 'settings' ? command : undefined"
          @click="emit('command', command)"
        />
      </div>
    </div>
    <LanguageSwitch />
  </header>
</template>

<style scoped>
.bar {
  position: relative;
  flex: none;
  gap: 0;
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
  align-self: stretch;
  margin-right: auto;
  color: var(--sun);
  font-size: 1.2rem;
  font-weight: 900;
}
.menu {
  flex: 1;
  margin-left: 1.2rem;
}
.fold {
  display: none;
}
nav {
  display: flex;
  flex: 1;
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
@container window (width < 63rem) {
  .fold {
    display: inline-grid;
  }
  .menu {
    position: absolute;
    z-index: 3;
    top: 100%;
    right: 0;
    display: none;
    width: min(22.5rem, 100%);
    padding: 0.4rem 0.6rem;
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--canopy);
    box-shadow: 0 0.6rem 1.2rem var(--shade);
  }
  .unfolded {
    display: grid;
  }
  nav {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
  nav a {
    padding-block: 0.55rem;
  }
  .tools {
    justify-content: space-around;
  }
}
</style>
