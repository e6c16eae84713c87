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
  { path: '/learn', component: () => import('../learn/LearnScreen.vue') },
  { path: '/learn/check', component: () => import('../learn/CheckScreen.vue') },
  { path: '/learn/:chapter', component: () => import('../learn/ChapterScreen.vue'), props: true },
  { path: '/drill/:clause?', component: () => import('../learn/DrillScreen.vue'), props: true },
  { path: '/watch/:id', component: () => import('../watch/WatchScreen.vue') },
]
