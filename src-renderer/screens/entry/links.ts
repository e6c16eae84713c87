import type { RouteLocationRaw } from 'vue-router'

/** Opens a game's entry at a round, or else where it left off. */
export const entryLink = (id: string, round?: number): RouteLocationRaw => ({
  path: `/enter/${encodeURIComponent(id)}`,
  query: { round },
})
