import type { practiceRoutes } from '@shared/api/practice'
import { CLAUSE_IDS } from '@shared/game/clauses'
import { TIP_IDS } from '@shared/words/strategy'
import type { Asking, PracticeView } from '@shared/api/practice-view'
import { Problem } from '@shared/text/problem'
import { answerFor } from '@shared/game/question'
import { isChoice, type Move } from '@shared/game/moves'
import { say } from '@shared/text/text'
import { askBot, askHint } from '../../analysis/workers/ask'
import { moveOf, Random, seatToAct } from '../../engine'
import type { Handlers, Services } from '../services'
import { practiceGameFrom, practiceGameOf, startingPosition, withMove, withTakeBack, type PracticeGame } from './game'
import { PracticeLobby } from './lobby'
import { askingOf, practiceViewOf } from './views'

const notAsked = (): Problem =>
  new Problem('not-asked', say('The game has moved on from that question.', '牌局已經往下走，現在不是這個問題了。'))

const illegal = (): Problem =>
  new Problem('illegal-move', say('The rules do not allow that move here.', '規則不允許現在這樣做。'))

function askedAt(game: PracticeGame, at: number): Asking {
  const asking = game.at === at && askingOf(game)
  if (!asking) throw notAsked()
  return asking
}

export function practiceHandlers(services: Services): Handlers<typeof practiceRoutes> {
  const lobby = new PracticeLobby(services)
  const read = async (id: string) => practiceGameOf(await services.gameStore.read(id))

  async function view(id: string, known?: number): Promise<PracticeView> {
    const { record, unsaved } = await services.gameStore.open(id)
    const game = practiceGameOf(record)
    await lobby.track(id, game.state.ask !== 'over')
    const covered = CLAUSE_IDS.filter((clause) => services.progress.current.coached.includes(clause))
    const tips = TIP_IDS.filter((tip) => !services.progress.current.coached.includes(tip))
    const coach = { on: await lobby.isCoachOn(), covered, tips }
    return { id, ...practiceViewOf(game, known), coach, unsaved: unsaved?.toJSON() }
  }

  /** Makes a move, unless the game has left `at` meanwhile. */
  async function move(id: string, at: number, choose: (game: PracticeGame) => Move): Promise<PracticeView> {
    await services.gameStore.edit(id, (record) => {
      const game = practiceGameOf(record)
      return game.at === at ? withMove(game, choose(game)) : record
    })
    return view(id, at)
  }

  return {
    'practice.lobby': () => lobby.view(),

    'practice.start': async ({ setup, seed }) => {
      await lobby.remember({ lastSetup: setup })
      return lobby.start(setup, seed)
    },

    'practice.first': async ({ seed }) => {
      await lobby.remember({ coach: true })
      return lobby.start({ ...lobby.against('random'), openHands: true }, seed)
    },

    'practice.rematch': async ({ id, sameDeal }) => {
      const game = await read(id)
      const { record, players, openHands, seed } = game
      const position = sameDeal && startingPosition(game)
      if (position) return { id: await services.gameStore.create(practiceGameFrom(position, seed, openHands)) }
      const leader = sameDeal ? record.leader : (record.leader + 1) % players.length
      const setup = { players, leader, options: record.options, openHands }
      return lobby.start(setup, sameDeal ? seed : undefined, record.cards)
    },

    'practice.shelve': ({ id }) => lobby.track(id, false).then(() => null),

    'practice.view': ({ id }) => view(id),

    'practice.uncover': async ({ id, at }) => askedAt(await read(id), at),

    'practice.answer': ({ id, at, move: wanted }) =>
      move(id, at, (game) => {
        const answer = (wanted.kind === 'play' || isChoice(wanted)) && answerFor(askedAt(game, at).question, wanted)
        if (!answer) throw illegal()
        return answer.move
      }),

    'practice.advance': async ({ id, at }, { signal }) => {
      const { state, players, seed, line, at: last } = await read(id)
      const bot = last === at && state.ask !== 'over' && players[seatToAct(state)].bot
      if (!bot) return view(id, at)
      const reply = await askBot(bot, state, { seed: new Random(seed, line.length).next(), signal })
      return move(id, at, () => moveOf(state, reply))
    },

    'practice.takeBack': async ({ id }) => {
      await services.gameStore.edit(id, (record) => withTakeBack(practiceGameOf(record)))
      return view(id)
    },

    // The hint has no use for the game's seed, which would tell of the deal.
    'practice.hint': async ({ id, at }, { signal }) => {
      const game = await read(id)
      const { question } = askedAt(game, at)
      const { answer, advice, why } = await askHint(game.state, game.players, { signal })
      return { keys: answerFor(question, moveOf(game.state, answer))?.keys ?? [], advice, why }
    },

    'practice.coach': ({ on }) => lobby.remember({ coach: on }).then(() => null),
    'practice.coached': ({ clauses }) => services.progress.markCoached(clauses).then(() => null),
    'practice.tipped': ({ tip }) => services.progress.markCoached([tip]).then(() => null),
    'practice.coachAgain': () => services.progress.change((learner) => ({ ...learner, coached: [] })).then(() => null),
  }
}
