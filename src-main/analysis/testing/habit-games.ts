/** Eight one-round games in which 小美 lays a buffalo for a harvest card, in plain sight of Ben's vulture. */
export const BAITED_GAMES: readonly string[] = Array.from(
  { length: 8 },
  (_, game) => `Date: 2026-03-1${game}
Players: Ben, 小美
Round 1
Plants: grass 5 harvest, grass 2, banana ${3 + (game % 2)}, nut 3
Ben: vulture, elephant 7; hand vulture, elephant 7, snake, bat, cub, tiger 4
小美: buffalo ${7 - (game >> 1)}, elephant 9; hand buffalo ${7 - (game >> 1)}, elephant 9, warthog, cub, bat, tiger 8`,
)
