import { randomInt } from 'node:crypto'
import type { BotName } from '@shared/game/bots'
import type { CardSet } from '@shared/game/card-set'
import { peopleOf, setupSchema, type Lobby, type Setup, type UnfinishedGame } from '@shared/api/practice-view'
import { asProblem } from '@shared/text/problem'
import { openPracticeFile, type PracticeFile } from '../../storage/home'
import { houseRules, type Services } from '../services'
import { newPracticeGame, practiceGameOf } from './game'

const MAX_UNFINISHED = 6

export function today(): string {
  const now = new Date()
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

/** Starts practice games, and keeps track of those that are not finished. */
export class PracticeLobby {
  private opened?: Promise<PracticeFile>

  constructor(private readonly services: Services) {}

  async isCoachOn(): Promise<boolean> {
    return (await this.file()).value.coach
  }

  async view(): Promise<Lobby> {
    const { lastSetup, coach, unfinished } = (await this.file()).value
    const setup = this.forLearner(setupSchema.safeParse(lastSetup).data ?? this.against('greedy'))
    const games = await Promise.all(unfinished.map((id) => this.summaryOf(id)))
    return { setup: { ...setup, options: houseRules(this.services).options }, coach, unfinished: games.flat() }
  }

  /** The learner at the screen leads, against one bot. */
  against(bot: BotName): Setup {
    const players: Setup['players'] = [
      { colour: 'red', name: this.services.progress.current.name },
      { colour: 'yellow', bot },
    ]
    return { players, leader: 0, options: houseRules(this.services).options, openHands: false }
  }

  async start(setup: Setup, seed = randomInt(2 ** 32), cards?: CardSet): Promise<{ id: string }> {
    const record = newPracticeGame(setup, cards ?? houseRules(this.services).cards, seed, today())
    const id = await this.services.gameStore.create(record)
    await this.track(id, true)
    return { id }
  }

  async track(id: string, isUnfinished: boolean): Promise<void> {
    const { unfinished } = (await this.file()).value
    if (isUnfinished ? unfinished[0] === id : !unfinished.includes(id)) return
    const others = unfinished.filter((other) => other !== id)
    await this.remember({ unfinished: isUnfinished ? [id, ...others].slice(0, MAX_UNFINISHED) : others })
  }

  /** A change that cannot be saved is reported, and does not stop the game. */
  async remember(change: Partial<PracticeFile['value']>): Promise<void> {
    const file = await this.file()
    await file.update((value) => ({ ...value, ...change })).catch((error) => this.services.report(asProblem(error)))
  }

  /** A lone person's seat passes from one learner to the next. A name that is no learner's stays. */
  private forLearner(setup: Setup): Setup {
    const { learners, current } = this.services.progress
    const [seat, ...others] = peopleOf(setup.players)
    if (others.length > 0 || !learners.some(({ name }) => name === (setup.players[seat]?.name ?? ''))) return setup
    return {
      ...setup,
      players: setup.players.map((player, i) => (i === seat ? { ...player, name: current.name } : player)),
    }
  }

  private file(): Promise<PracticeFile> {
    return (this.opened ??= openPracticeFile(this.services.home, this.services.report))
  }

  /** Empty for a game that has been deleted or damaged, which the library reports. */
  private async summaryOf(id: string): Promise<UnfinishedGame[]> {
    try {
      const { record, players, state } = practiceGameOf(await this.services.gameStore.read(id))
      return state.ask === 'over' ? [] : [{ id, date: record.date, players, round: state.round, points: state.points }]
    } catch {
      return []
    }
  }
}
