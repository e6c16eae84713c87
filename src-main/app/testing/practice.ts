import { DEFAULT_OPTIONS } from '@shared/game/options'
import { COLOURS } from '@shared/game/seats'

/** `setupOf('person', 'greedy')` */
export const setupOf = (...seats) => ({
  players: seats.map((bot, seat) => ({ colour: COLOURS[seat], ...(bot !== 'person' && { bot }) })),
  leader: 0,
  options: DEFAULT_OPTIONS,
  openHands: false,
})

/** Makes one move: a bot's, or for a person the first legal answer. */
export async function moveOnce(call, { id, at, turn, asking }) {
  if (turn.by === 'bot') return call('practice.advance', { id, at })
  const { question } = asking ?? (await call('practice.uncover', { id, at }))
  return call('practice.answer', { id, at, move: question.answers[0].move })
}

/** Plays on as a window would, and gathers the moments that it is sent. */
export async function playOn(call, id, stop = (view) => !view.turn) {
  let view = await call('practice.view', { id })
  let { moments } = view
  while (!stop(view)) {
    view = await moveOnce(call, view)
    moments = [...moments.slice(0, view.from), ...view.moments]
  }
  return { view, moments }
}
