import { createRouter, createWebHashHistory } from 'vue-router'
import { SCREENS } from './screens'

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [...SCREENS, { path: '/:unknown(.*)', redirect: '/' }],
})
