import type { RouteLocationRaw } from 'vue-router'
import type { Board } from '@shared/record/board'

/** What another screen has opened on the board, until the board takes it. */
export const handedOver: { board?: Board; from?: RouteLocationRaw } = {}
