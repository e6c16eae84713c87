import { say } from '../../text/text'
import { varying, jointly, type Clause } from './clause'

/** The clauses that settle who feeds, and in what order. */
export const ORDER_CLAUSES = {
  'pair.form': {
    title: say('Two of a kind', '同種成對'),
    text: say(
      'Play two animals of one species, even tigers, and they act as one: as strong as the weaker card, with one food card between them.',
      '一次出兩隻同種的動物（老虎也可以），牠們就成對行動：強壯程度看比較低的那張，兩隻合起來只拿一張食物。',
    ),
  },
  'pair.safe': {
    title: say('A pair is safe', '成對不怕外敵'),
    text: say(
      'No bat, snake, tiger or vulture can do anything to a pair.',
      '蝙蝠、蛇、老虎和禿鷹都拿成對的動物沒辦法。',
    ),
  },
  'bat.weaken': {
    title: say('The bat weakens', '蝙蝠讓動物變弱'),
    text: say(
      'Put your bat on any herbivore, even your own, to take 2 off its strength. Bats go in seat order, and never two on one animal.',
      '把蝙蝠放到任何一隻草食動物上（自己的也行），牠的強壯程度減 2。蝙蝠照座位順序放，一隻動物最多停一隻。',
    ),
    ruled: {
      'bat-only-weakens': say(
        'The lower strength holds for the whole round. At zero or below the animal still eats, and its meat is the same.',
        '這回合都用減過的數字來比。減到 0 以下還是能覓食，肉的分數也不變。',
      ),
    },
  },
  'snake.scare': {
    title: say('The snake scares', '蛇嚇跑最強壯的'),
    ...varying(({ snakeAtPair }) =>
      snakeAtPair === 'nobody'
        ? say(
            'Every single animal with the greatest strength on the table runs away unfed, no matter whose it is or what it eats. If only a pair is that strong, nobody runs.',
            '桌上最強壯的動物只要是單隻的，就會被蛇嚇跑，什麼都吃不到，不管是誰的、吃肉還是吃草。最強壯的只有成對的動物時，誰也不跑。',
          )
        : say(
            'The strongest animal that is not in a pair runs away unfed, no matter whose it is or what it eats. If several are equally strong, they all run.',
            '成對的不算，桌上最強壯的動物會被蛇嚇跑，什麼都吃不到，不管是誰的、吃肉還是吃草。並列最強壯的就一起跑。',
          ),
    ),
  },
  'snake.once': {
    title: say('One scare a round', '蛇只嚇一次'),
    text: say('A second or third snake adds nothing.', '同一回合再多幾條蛇，效果也只有一次。'),
  },
  'feed.order': {
    title: say('Strongest first', '強壯的先吃'),
    text: say(
      'The animals line up by strength and feed from the top down. Warthogs always wait at the very end.',
      '動物照強壯程度排隊，數字大的先覓食。疣豬一律排在最後面。',
    ),
    ruled: {
      ...jointly(
        ['queue-is-fixed', 'warthogs-by-strength'],
        'The queue is fixed before anybody eats. Several warthogs go by strength, then by seat.',
        '隊伍在開始覓食前就排好，之後不再變動。疣豬之間先比強壯程度，再比座位。',
      ),
    },
  },
  'tie.seat': {
    title: say('Ties go by seat', '平手看座位'),
    text: say(
      'Where nothing else decides, the leader comes first, and then each player clockwise.',
      '分不出先後的時候，起始玩家優先，再照順時鐘排下去。',
    ),
  },
  'tie.pair': {
    title: say('A pair in a tie', '成對遇到平手'),
    text: say(
      'Against a single animal of the same strength, a pair feeds first if they are one species, and second if they are not.',
      '成對的動物和單隻動物一樣強壯時：同種的話成對的先吃，不同種的話單隻的先吃。',
    ),
    ruled: {
      'pairs-by-seat': say(
        'Seat order settles two pairs, and any tie where these demands go round in a circle.',
        '兩組都成對，或是先後關係繞成一圈的時候，改看座位。',
      ),
    },
  },
} satisfies Record<string, Clause>
