import { inPlayOrder, scenesFor, type Length, type SceneId } from '@shared/words/teach/scene-ids'
import type { Slide } from '@shared/words/teach/talk'
import { say } from '@shared/text/text'
import { ANIMAL_SLIDES } from './animal-slides'
import { GUIDED_SLIDES } from './guided-slides'
import type { Audience, Slides } from './pieces'
import { ROUND_SLIDES } from './round-slides'

export const SLIDES: Readonly<Record<SceneId, Slides>> = { ...ROUND_SLIDES, ...ANIMAL_SLIDES, ...GUIDED_SLIDES }

/** A whole teach. It always ends on the screen to leave on the table. */
export const slidesOf = (length: Length, audience: Audience, skipped: readonly string[] = []): Slide[] => [
  ...inPlayOrder(scenesFor(length, audience.players, skipped), audience.house.options).flatMap((scene) =>
    SLIDES[scene](audience).map((slide) => ({ ...slide, scene })),
  ),
  {
    headline: say('Tap an animal to see it move', '點一下動物，看牠怎麼吃'),
    picture: { kind: 'aid', players: audience.players },
  },
]
