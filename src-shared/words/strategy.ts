import { say, type Text } from '../text/text'

/** A piece of strategy in one sentence. `npm run bench:long -- strategy` fails unless its games bear out both parts. */
export interface Claim {
  advice: Text
  /** The points of final lead that following it once brings. 0 says that the choice is worth under `NEXT_TO_NOTHING`. */
  worth: number
}

export const NEXT_TO_NOTHING = 0.5

const claim = (worth: number, ...advice: [string, string]): Claim => ({ advice: say(...advice), worth })

export const CLAIMS = {
  'hide-vulture': claim(1, 'Lay your vulture face down.', '禿鷹要蓋著出。'),
  'hide-tiger': claim(0.3, 'Lay your tiger face down too.', '老虎也蓋著出。'),
  'show-elephant': claim(0.2, 'With an elephant and prey, show the elephant.', '大象配獵物時，亮出大象。'),
  'dodge-tiger': claim(
    0.5,
    'When a rival shows a tiger, lay no buffalo or monkey that it can catch.',
    '對手亮出老虎時，別出牠抓得到的水牛或猴子。',
  ),
  'hunt-shown': claim(
    0.4,
    'When a rival shows prey weaker than your tiger, hunt.',
    '對手亮出比你的老虎弱的獵物，就出老虎。',
  ),
  'dodge-snake': claim(
    0.9,
    'When a rival shows a snake, do not lay the strongest single animal.',
    '對手亮出蛇時，別出全場最強的單隻動物。',
  ),
  'no-idle-pair': claim(
    2,
    'A pair eats only once, so lay two different animals unless you see danger.',
    '成對只吃一份，沒看到危險就出兩種不同的動物。',
  ),
  'pair-past-vulture': claim(
    1.7,
    'When a vulture shows, send a pair for the harvest card, not single prey.',
    '對手亮出禿鷹時，派一對去拿豐收卡，別派單隻。',
  ),
  'pair-past-snake': claim(
    0.4,
    'When a snake shows, a pair does better than the strongest single animal.',
    '對手亮出蛇時，出一對比出最強的單隻好。',
  ),
  'elephant-to-harvest': claim(1.1, 'Send an elephant for a harvest nut.', '有豐收核果，就派大象去拿。'),
  'vulture-at-harvest': claim(
    1.4,
    'Play your vulture when harvest grass or a harvest banana is out.',
    '桌上有豐收的草或香蕉，就出禿鷹。',
  ),
  'keep-vulture': claim(1.7, 'With no harvest card out, keep your vulture.', '桌上沒有豐收卡，就把禿鷹留著。'),
  'vultures-spent': claim(
    0.6,
    'Once every rival’s vulture is spent, send prey for the harvest card.',
    '對手的禿鷹都出過了，就放心派獵物去拿豐收卡。',
  ),
  'vulture-at-large': claim(
    1.1,
    'From round 6, keep single prey off harvest cards while a rival’s vulture is unplayed.',
    '第 6 回合起，只要對手還有禿鷹沒出，就別讓單隻獵物去拿豐收卡。',
  ),
  'lead-is-cheap': claim(
    0,
    'With no harvest card out, give up no points for the lead.',
    '桌上沒有豐收卡時，別為了當起始玩家而少拿分數。',
  ),
  'lead-at-harvest': claim(
    0.8,
    'With a harvest card out, it is better to lead than to play last.',
    '桌上有豐收卡時，先出牌比最後出牌好。',
  ),
} satisfies Record<string, Claim>

export type ClaimId = keyof typeof CLAIMS

/** What the coach tells a newcomer, one to a turn. */
export const TIP_IDS = ['no-idle-pair', 'dodge-tiger', 'dodge-snake'] as const satisfies readonly ClaimId[]
export type TipId = (typeof TIP_IDS)[number]

export function worthWords({ worth }: Claim): Text {
  const points = worth.toFixed(1)
  return worth === 0
    ? say(
        `In bot games with our stand-in cards, it made under ${NEXT_TO_NOTHING} points of difference.`,
        `用暫定的數字讓電腦對戰，差別不到 ${NEXT_TO_NOTHING} 分。`,
      )
    : say(
        `In bot games with our stand-in cards, this gained about ${points} points each time.`,
        `用暫定的數字讓電腦對戰，每這樣做一次大約多贏 ${points} 分。`,
      )
}
