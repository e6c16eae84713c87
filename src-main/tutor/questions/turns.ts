import type { Option } from '@shared/api/exercise'
import { en, say, zh } from '@shared/text/text'
import { findStep, mistake, optionPuzzle, type Puzzle, type Setting } from './puzzle'

/** "Who starts the game?", in a position that starts at `setup`. */
export interface FirstQuestion {
  ask: 'first'
}

/** "What happens now?", once `after` seats have laid their cards. */
export interface TurnOverQuestion {
  ask: 'turn-over'
  after: number
}

/** "Who leads the next round?", in a position that runs to its cleanup. */
export interface LeaderQuestion {
  ask: 'leader'
}

export const seatOptions = ({ run, cast }: Setting): Option[] =>
  run.opening.seats.map((_, seat) => ({ id: String(seat), label: cast.who(seat) }))

const BREAKFASTS = ['6:30', '8:15', '7:00', '9:30', '7:45']

export function firstPuzzle(_: FirstQuestion, setting: Setting): Puzzle | undefined {
  const { run, cast } = setting
  const found = findStep(run, ['leader'])
  if (!found) return undefined
  const seats = seatOptions(setting)
  const timeOf = (seat: number) => BREAKFASTS[(seat - found.step.seat + seats.length) % seats.length]
  const puzzle = optionPuzzle({
    run,
    from: found.at,
    prompt: say('Who takes the leader card and starts the game?', '誰拿領袖卡，第一個出牌？'),
    hint: say('The early bird leads.', '早起的鳥兒先出牌。'),
    options: seats.map(({ id, label }, seat) => ({
      id,
      label: say(en`${label}: breakfast at ${timeOf(seat)}`, zh`${label}：${timeOf(seat)} 吃早餐`),
    })),
    right: found.step.seat,
    whyNot: (id) =>
      mistake(
        'late-breakfast',
        'setup.leader',
        say(
          en`Somebody had breakfast earlier than ${cast.who(Number(id))}.`,
          zh`有人比${cast.who(Number(id))}更早吃早餐喔。`,
        ),
      ),
  })
  // Nobody holds the leader card yet.
  return { ...puzzle, frame: { ...puzzle.frame, leader: -1 } }
}

export function turnOverPuzzle({ after }: TurnOverQuestion, { run, cast }: Setting): Puzzle | undefined {
  const played = run.moments.filter(({ step }) => step.kind === 'play').at(after - 1)
  const reveal = findStep(run, ['reveal'])
  if (!played || !reveal) return undefined
  const from = run.moments.indexOf(played) + 1
  const { step } = run.moments[from]
  return optionPuzzle({
    run,
    from,
    to: reveal.at + 1,
    prompt: say('What happens now?', '接下來要做什麼？'),
    hint: say('Has every player laid two cards?', '每個人都出完兩張牌了嗎？'),
    options: [
      { id: 'play', label: say('Somebody lays cards', '還有人要出牌') },
      { id: 'reveal', label: say('Turn the hidden cards over', '一起翻開暗牌') },
      { id: 'eat', label: say('The animals eat', '動物開始吃') },
    ],
    right: step.kind,
    whyNot(id) {
      if (step.kind === 'play') {
        const next = cast.who(step.actor.seat)
        return mistake(
          'early-reveal',
          'play.reveal',
          say(
            en`Wait for ${next}! Secrets stay secret until everybody has played.`,
            zh`等等${next}！大家都出完牌，才能翻開暗牌。`,
          ),
        )
      }
      return id === 'play'
        ? mistake(
            'third-card',
            'play.two-cards',
            say(
              'Everybody has laid two cards, and that is all for this round.',
              '每個人都出了兩張，這回合不能再出了。',
            ),
          )
        : mistake(
            'reveal-skipped',
            'play.reveal',
            say('The hidden animals want to eat too! Turn them over first.', '蓋著的動物也要吃呀！先把牠們翻開。'),
          )
    },
  })
}

export function leaderPuzzle(_: LeaderQuestion, setting: Setting): Puzzle | undefined {
  const { run, cast } = setting
  const found = findStep(run, ['cleanup'])
  if (!found) return undefined
  const puzzle = optionPuzzle({
    run,
    from: found.at,
    prompt: say('Who leads the next round?', '下一回合誰先出牌？'),
    hint: say('Who got the very first food card of this round?', '這回合的第一張食物是誰拿到的？'),
    options: seatOptions(setting),
    right: found.step.leader,
    whyNot(id) {
      const picked = cast.who(Number(id))
      const text = found.step.anyoneAte
        ? say(
            en`${picked} was not the first to get food. Seats and points do not matter here.`,
            zh`${picked}不是最先得到食物的人。這和座位、分數都沒關係。`,
          )
        : say('Nobody ate, so the leader card stays where it is.', '沒有人吃到食物，領袖卡就不換人。')
      return mistake('wrong-leader', 'round.forage', text)
    },
  })
  // The forage card would give the answer away.
  return { ...puzzle, frame: { ...puzzle.frame, forager: undefined } }
}
