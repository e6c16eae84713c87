<script setup lang="ts">
import { House } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { useTemplateRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import { t } from '../base/language'
import LanguageSwitch from '../base/LanguageSwitch.vue'
import { runShortcut, trackFocus } from '../base/shortcuts'
import { useKeptFocus } from './keep-focus'
import { useSinglePresses } from './presses'
import ToastStack from './ToastStack.vue'

const route = useRoute()
const main = useTemplateRef('main')

watch(
  () => route.path,
  () => main.value?.scrollTo(0, 0),
)
useSinglePresses()
useEventListener('keydown', runShortcut)
useEventListener('focusin', trackFocus)
useKeptFocus()
</script>

<template>
  <header v-if="!route.meta.bare" class="inline">
    <RouterLink to="/" class="inline" data-testid="home" :title="t('Home', '首頁')">
      <House v-if="route.path !== '/'" />Jungle Brunch
    </RouterLink>
    <LanguageSwitch />
  </header>
  <main ref="main"><RouterView /></main>
  <ToastStack />
</template>

<style scoped>
header {
  flex: none;
  justify-content: space-between;
  min-height: 2.9rem;
  padding: 0 0.6rem 0 0.9rem;
  background: var(--canopy);
  --focus: var(--sun);
}
a {
  color: var(--sun);
  font-size: 1.2rem;
  font-weight: 900;
  text-decoration: none;
}
main {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: auto;
}
</style>
