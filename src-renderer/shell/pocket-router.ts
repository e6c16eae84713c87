import { createRouter, createWebHashHistory } from 'vue-router'
import PocketHome from '../screens/pocket/PocketHome.vue'
import { TABLE_SCREENS } from './table-screens'

export const pocketRouter = createRouter({
  history: createWebHashHistory(),
  routes: [{ path: '/', component: PocketHome }, ...TABLE_SCREENS, { path: '/:unknown(.*)', redirect: '/' }],
})
