import { isHidden, type Species } from '@shared/game/cards'
import type { ClauseId } from '@shared/game/clauses'
import { aidAnimals } from '@shared/words/teach/player-aid'
import { say, type Text } from '@shared/text/text'
import { examplePosition } from '../tutor/examples'
import { playedBy, position, type Scenario } from '../tutor/position'
import { playScene } from '../tutor/scene'
import { animalsOf, bigCards, firstOf, stretch, type Slides } from './pieces'

/** One animal's trick, with only the seats that it needs, so that the cards stay big. */
const closeUp =
  (species: Species, headline: Text, table: ClauseId | Scenario, points?: Text[]): Slides =>
  ({ house }) => {
    const scene = playScene(
      typeof table === 'string' ? examplePosition(table, house) : playedBy(house.options, table),
      house,
    )
    const picture = stretch(scene, firstOf(scene, 'reveal') + 1)
    const star = picture.scene.opening.seats
      .flatMap(({ up, down }) => [up, down])
      .flatMap((laid) => (laid && !isHidden(laid.card) ? [laid.card] : []))
      .find((card) => card.species === species)
    return [{ headline, points, picture: { ...picture, star } }]
  }

const TRICKSTERS: readonly Species[] = ['bat', 'snake', 'cub', 'warthog', 'vulture']

export const ANIMAL_SLIDES = {
  tiger: closeUp('tiger', say('The tiger eats the strongest prey', '老虎吃最強壯的獵物'), 'tiger.hunt'),
  'late-tiger': closeUp('tiger', say('Fed animals are gone', '吃飽就走，抓不到'), 'feed.leave'),
  pair: closeUp(
    'buffalo',
    say('Two alike are safe', '成對就安全'),
    position('grass 4, banana 2', ['buffalo 7, buffalo 3', 'tiger 8']),
    [say('The lower number counts', '看比較小的數字'), say('One food card for both', '合起來只吃一張')],
  ),
  cast: ({ house }) => [
    {
      headline: say('Five little tricks', '五種小把戲'),
      picture: bigCards(
        house,
        ...TRICKSTERS.map((species) => ({
          cards: animalsOf(house, species),
          label: aidAnimals(house.options).find((animal) => animal.species === species)?.brief,
        })),
      ),
    },
  ],
  bat: closeUp('bat', say('The bat takes 2 off', '蝙蝠讓數字減 2'), 'bat.weaken'),
  snake: closeUp('snake', say('The snake scares the strongest', '蛇嚇跑最強壯的'), 'snake.scare'),
  cub: closeUp('cub', say('The cub eats too', '幼幼卡多吃一張'), position('grass 4, grass 3', ['buffalo 6, cub', ''])),
  warthog: closeUp('warthog', say('The warthog: last, but two', '疣豬最後吃，吃兩張'), 'warthog.eat'),
  vulture: closeUp('vulture', say('The vulture takes both', '禿鷹連卡一起叼走'), 'vulture.strike'),
  scavenge: closeUp('vulture', say('Or it takes a hungry one', '不然就吃挨餓的'), 'vulture.scavenge'),
  'duel-vulture': closeUp('vulture', say('Or it takes the last in line', '不然就吃排最後的'), 'vulture.two-players'),
} satisfies Record<string, Slides>
