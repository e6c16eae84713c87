import type { RouteRecordRaw } from 'vue-router'
import HomeScreen from '../home/HomeScreen.vue'
import { useKiosk } from '../kiosk/store'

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
  { path: '/kiosk', component: () => import('../kiosk/KioskScreen.vue') },
  { path: '/teach', component: () => import('../teach/TeachScreen.vue') },
  { path: '/teach/show', component: () => import('../teach/TalkScreen.vue'), meta: { bare: true } },
  { path: '/teach/audience', component: () => import('../teach/AudienceScreen.vue'), meta: { bare: true } },
  { path: '/teach/script', component: () => import('../teach/ScriptScreen.vue') },
  { path: '/teach/box', component: () => import('../box/BoxScreen.vue') },
  { path: '/teach/kiosk', component: () => import('../kiosk/KioskSetup.vue') },
  { path: '/teach/paper', component: () => import('../paper/PaperScreen.vue') },
  { path: '/watch/:id', component: () => import('../watch/WatchScreen.vue') },
  { path: '/retry/:id/:seat(\\d)', component: () => import('../review/RetryScreen.vue'), props: true },
  { path: '/play', component: () => import('../play/PlayScreen.vue') },
  { path: '/play/:id', component: () => import('../play/GameScreen.vue'), props: true },
  { path: '/rules/:page(.*)?', component: () => import('../rules/RulesScreen.vue'), props: true },
  { path: '/enter', component: () => import('../entry/NewEntryScreen.vue') },
  { path: '/enter/:id', component: () => import('../entry/EntryScreen.vue') },
  {
    path: '/referee',
    component: () => import('../referee/RefereeScreen.vue'),
    props: () => ({ kiosk: useKiosk().locked }),
  },
]
