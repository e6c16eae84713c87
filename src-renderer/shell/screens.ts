import type { RouteRecordRaw } from 'vue-router'
import HomeScreen from '../home/HomeScreen.vue'

declare module 'vue-router' {
  interface RouteMeta {
    /** The screen fills the window, with no top bar. */
    bare?: boolean
  }
}

export const SCREENS: RouteRecordRaw[] = [
  { path: '/', component: HomeScreen },
  { path: '/games', component: () => import('../library/GamesScreen.vue') },
  { path: '/watch/:id', component: () => import('../watch/WatchScreen.vue') },
]
