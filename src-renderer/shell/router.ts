import { createRouter, createWebHashHistory, type RouteRecordRaw } from 'vue-router'
import HomeScreen from '../screens/home/HomeScreen.vue'
import { TABLE_SCREENS } from './table-screens'

const SCREENS: RouteRecordRaw[] = [
  { path: '/', component: HomeScreen },
  { path: '/games', component: () => import('../screens/library/GamesScreen.vue') },
  { path: '/kiosk', component: () => import('../screens/shop/kiosk/KioskScreen.vue') },
  { path: '/teach', component: () => import('../screens/shop/teach/TeachScreen.vue') },
  { path: '/teach/phones', component: () => import('../screens/shop/phones/PhonesScreen.vue') },
  { path: '/teach/rehearse', component: () => import('../screens/shop/teach/rehearsal/RehearsalScreen.vue') },
  { path: '/teach/show', component: () => import('../screens/shop/teach/TalkScreen.vue'), meta: { bare: true } },
  {
    path: '/teach/audience',
    component: () => import('../screens/shop/teach/AudienceScreen.vue'),
    meta: { bare: true },
  },
  { path: '/teach/script', component: () => import('../screens/shop/teach/ScriptScreen.vue') },
  { path: '/teach/box/:step?', component: () => import('../screens/shop/box/BoxScreen.vue'), props: true },
  { path: '/teach/kiosk', component: () => import('../screens/shop/kiosk/KioskSetup.vue') },
  { path: '/teach/paper', component: () => import('../screens/shop/paper/PaperScreen.vue') },
  { path: '/watch/:id', component: () => import('../screens/watch/WatchScreen.vue') },
  { path: '/retry/:id/:seat(\\d)', component: () => import('../screens/watch/review/RetryScreen.vue'), props: true },
  { path: '/puzzles', component: () => import('../screens/puzzles/PuzzleScreen.vue') },
  { path: '/play', component: () => import('../screens/play/PlayScreen.vue') },
  { path: '/play/:id', component: () => import('../screens/play/GameScreen.vue'), props: true },
  { path: '/board', component: () => import('../screens/board/BoardScreen.vue') },
  { path: '/exercise/:id', component: () => import('../screens/exercise/ExerciseScreen.vue'), props: true },
  { path: '/enter', component: () => import('../screens/entry/NewEntryScreen.vue') },
  { path: '/enter/:id', component: () => import('../screens/entry/EntryScreen.vue') },
]

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [...SCREENS, ...TABLE_SCREENS, { path: '/:unknown(.*)', redirect: '/' }],
})
