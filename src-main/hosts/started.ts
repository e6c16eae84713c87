// How the command line tells an Electron that could not start from an app that ended later.

export const WATCHED = 'JUNGLE_BRUNCH_ANNOUNCE_START'
export const STARTED = 'Jungle Brunch has started'

export function announceStart(): void {
  if (!process.env[WATCHED]) return
  // An app that restarts itself has nobody listening.
  Reflect.deleteProperty(process.env, WATCHED)
  console.log(STARTED)
}
