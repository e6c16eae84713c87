import type { RouteLocationRaw } from 'vue-router'

/** Opens a game at the moment with the index `at`, on the line `through` a node. By default, the main line's start. */
export const watchLink = (
  id: string,
  place: { at?: number; through?: number; tab?: string } = {},
): RouteLocationRaw => ({
  path: `/watch/${encodeURIComponent(id)}`,
  query: place,
})
