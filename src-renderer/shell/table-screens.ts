import type { RouteRecordRaw } from 'vue-router'
import { useKiosk } from '../base/kiosk'

declare module 'vue-router' {
  interface RouteMeta {
    /** The screen fills the window, with no top bar. */
    bare?: boolean
  }
}

/** The screens that the pocket edition has too. They call only the routes of `app/table-handlers.ts`. */
export const TABLE_SCREENS: RouteRecordRaw[] = [
  { path: '/learn', component: () => import('../screens/learn/LearnScreen.vue') },
  { path: '/learn/path', component: () => import('../screens/learn/PathScreen.vue') },
  { path: '/learn/check', component: () => import('../screens/learn/CheckScreen.vue') },
  { path: '/learn/:chapter', component: () => import('../screens/learn/ChapterScreen.vue'), props: true },
  { path: '/drill/:clause?', component: () => import('../screens/learn/DrillScreen.vue'), props: true },
  { path: '/teach/auto', component: () => import('../screens/shop/teach/auto/AutoScreen.vue'), meta: { bare: true } },
  {
    path: '/companion',
    component: () => import('../screens/shop/teach/companion/CompanionScreen.vue'),
    meta: { bare: true },
  },
  { path: '/rules/:page(.*)?', component: () => import('../screens/rules/RulesScreen.vue'), props: true },
  {
    path: '/referee',
    component: () => import('../screens/referee/RefereeScreen.vue'),
    props: () => ({ kiosk: useKiosk().locked }),
  },
]
