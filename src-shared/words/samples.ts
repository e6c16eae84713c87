import type { Species } from '../game/cards'
import { say, type Text } from '../text/text'

/** A built-in game, which random bots play from a seed. */
export interface Recipe {
  id: string
  title: Text
  about: Text
  stars: Species[]
  players: number
  seed: number
}

// The seeds were picked so that the stars act early, and the games between them cite every clause.
export const SAMPLES: readonly Recipe[] = [
  {
    id: 'sample-first-brunch.jbrunch',
    title: say('A first brunch', '第一頓早午餐'),
    about: say('Who eats first, and who eats what.', '誰先吃？誰吃什麼？'),
    stars: ['buffalo', 'elephant', 'monkey'],
    players: 3,
    seed: 178,
  },
  {
    id: 'sample-duel.jbrunch',
    title: say('A duel under the vulture', '禿鷹下的對決'),
    about: say('With two players, nobody is safe.', '兩人對戰，吃飽了也不安全。'),
    stars: ['monkey', 'vulture', 'buffalo'],
    players: 2,
    seed: 33,
  },
  {
    id: 'sample-tricks.jbrunch',
    title: say('Tigers and tricks', '老虎與小把戲'),
    about: say('A bat and a snake upset the queue.', '蝙蝠和蛇把隊伍攪亂了。'),
    stars: ['bat', 'tiger', 'snake'],
    players: 4,
    seed: 401,
  },
  {
    id: 'sample-full-table.jbrunch',
    title: say('A crowded clearing', '擠滿動物的空地'),
    about: say('Pairs, cubs, and too few plants.', '成對、幼幼卡，還有不夠分的植物。'),
    stars: ['cub', 'elephant', 'warthog'],
    players: 5,
    seed: 109,
  },
]

/** A sample needs no file until it is annotated. */
export const sampleNamed = (id: string): Recipe | undefined => SAMPLES.find((sample) => sample.id === id)
