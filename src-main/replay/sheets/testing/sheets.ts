const names = (list = '') => list.split(', ').filter(Boolean)

/** `sheet('grass 3, nut 1', ['buffalo 7, cub', 'tiger 4'])` */
export const sheet = (plants: string, plays: string[], more = {}) => ({
  plants: names(plants),
  seats: plays.map((play) => ({ up: names(play)[0], down: names(play)[1], hand: [] })),
  choices: [],
  ...more,
})
