import type { Outcome } from '@shared/api/store'
import type { OptionName } from '@shared/game/options'
import type { Moment, Scene } from '@shared/game/timeline'
import { narrate } from '@shared/words/narration'
import { optionScenes } from './option-tables'
import type { House } from './position'

const gistsOf = ({ moments, players }: Scene): string[] => moments.map(({ step }) => narrate(step, players).en)

const MOMENTS_SHOWN = 2

/** The queue, and the forage card after a meal, only repeat what the other moments show. */
const keyMoments = (moments: readonly Moment[]): Moment[] =>
  moments
    .filter(({ step }, at) => step.kind !== 'queue' && (step.kind !== 'forage' || at === 0))
    .slice(0, MOMENTS_SHOWN)

/** An option's table under each of its values, cut down to the moments that the values do not share. */
export function outcomesOf(option: OptionName, house: House): Outcome[] {
  const played = optionScenes(option, house)
  const gists = played.map(({ scene }) => gistsOf(scene))
  const parting = gists[0].findIndex((gist, at) => gists.some((other) => other[at] !== gist))
  return played.map(({ value, scene }, nth) => {
    const from = parting < 0 ? gists[0].length : parting
    const isOwn = (_: Moment, at: number) => at >= from && !gists.every((other) => other.includes(gists[nth][at]))
    return {
      ...scene,
      value,
      opening: scene.moments[from - 1]?.frame ?? scene.opening,
      moments: keyMoments(scene.moments.filter(isOwn)),
    }
  })
}
