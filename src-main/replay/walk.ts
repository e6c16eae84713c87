import { Problem } from '@shared/text/problem'
import { isChoice, type ChoiceMove, type Move, type MoveOf } from '@shared/game/moves'
import { UNKNOWN } from '@shared/game/position'
import { ROOT, type GameRecord } from '@shared/record/record'
import { playerWords } from '@shared/game/seats'
import type { Step } from '@shared/game/steps'
import type { Text } from '@shared/text/text'
import type { Flag } from '@shared/game/timeline'
import {
  addresses,
  animalAt,
  animalToPlay,
  answer,
  answerOf,
  askOf,
  canRefill,
  cleanUp,
  copyState,
  defaultChoice,
  explainsRefill,
  finishDraw,
  finishRefill,
  has,
  inRows,
  maskOf,
  isStocked,
  legalAnswers,
  mostPoints,
  newGame,
  NONE,
  plantInDeck,
  plantNamed,
  play,
  refusePlay,
  resolveChoices,
  reveal,
  rulesOf,
  seatOf,
  seatToAct,
  tellEnd,
  turnPlant,
  type GameState,
} from '../engine'
import { laySeat, learnFood, learnHand, learnSpent, nextToLay, unknownSlots } from './position'
import { notInSet, plantRanOut, playProblem } from './refusals'
import { misplayRound, skipRounds } from './untidy'
import { misfits } from './walk-problems'

function fitsSeats(move: Move, players: number): boolean {
  const bySeat = 'hands' in move ? move.hands : 'food' in move ? move.food : 'points' in move ? move.points : undefined
  const seat = 'seat' in move ? move.seat : 'leader' in move ? move.leader : isChoice(move) ? move.by.seat : 0
  return seat < players && (bySeat?.length ?? players) === players
}

function problemOf(run: () => void): Problem | undefined {
  try {
    run()
  } catch (error) {
    if (error instanceof Problem) return error
    throw error
  }
}

function comesUpLater(state: GameState, move: ChoiceMove): boolean {
  const ahead = copyState(state)
  resolveChoices(ahead, { until: () => addresses(ahead, move) })
  return addresses(ahead, move)
}

/** Takes the engine through a record's moves. It never refuses one: what does not fit is flagged, and the game goes on. */
export class Walk {
  readonly state: GameState
  readonly flags: Flag[] = []
  /** The last node applied. */
  node: number = ROOT
  roundsPlayed = 0
  hasGap = false
  /** False after a gap, until the record gives the scores again. */
  scoresKnown = true
  /** Set once the game is over with known scores. */
  winners?: number[]

  private beforePlays?: GameState
  private roundSteps: Step[] = []

  constructor(
    private readonly record: GameRecord,
    private readonly listener?: (step: Step, walk: Walk) => void,
  ) {
    this.state = newGame(rulesOf(record), record.leader)
    this.tell({ kind: 'setup', rules: ['setup.hands'], players: record.players.length })
    this.tell({ kind: 'leader', rules: ['setup.leader'], seat: record.leader })
  }

  /** Leaves the state at the very next question, even one with a single answer. */
  apply(move: Move, node: number): void {
    this.settle(move)
    this.node = node
    const problem = this.perform(move)
    if (!problem) return
    this.flag('error', problem)
    this.tell({ kind: 'misfit', rules: ['play.two-cards'], why: problem.text })
  }

  /** Runs all that needs no node, up to `next` or else to the next real question. */
  settle(next?: Move): void {
    const { state } = this
    const choice = next && isChoice(next) ? next : undefined
    const needsNode = (): boolean => {
      if (choice && answerOf(state, choice) !== NONE) return true
      if (legalAnswers(state).length <= 1) return false
      if (!next || (choice && (addresses(state, choice) || !comesUpLater(state, choice)))) return true
      this.flag('warning', misfits.missingChoice(this.who(seatToAct(state))))
      return false
    }
    resolveChoices(state, { until: needsNode, onAnswer: () => this.onPass?.(), tell: this.tell })
    if (state.ask === 'cleanup' && !choice && next?.kind !== 'misplay') this.closeRound()
  }

  /** Called before a choice is answered without a node, as one with a single legal answer is. */
  protected onPass?(): void

  private readonly tell = (step: Step): void => {
    if (step.kind === 'winner') {
      if (!this.scoresKnown) return
      this.winners = step.winners
    }
    this.roundSteps.push(step)
    this.listener?.(step, this)
  }

  private who(seat: number): Text {
    return playerWords(this.record.players[seat])
  }

  private flag(severity: Flag['severity'], { code, text }: Problem): void {
    this.flags.push({ node: this.node, round: this.state.round, severity, code, text })
  }

  /** Returns the reason if the move could not be made at all. */
  private perform(move: Move): Problem | undefined {
    const { state } = this
    if (!fitsSeats(move, state.rules.players)) return misfits.noSuchSeat()
    if (move.kind === 'result') return this.remember(move)
    if (move.kind === 'refill' && (state.ask === 'draw' || state.ask === 'play')) this.abandonRound()
    if (state.ask === 'over') return misfits.gameOver(state.round, state.rules.options)
    switch (move.kind) {
      case 'refill':
        return this.refill(move)
      case 'draw':
        return this.draw(move)
      case 'play':
        return this.play(move)
      case 'gap':
        return this.skip(move)
      case 'misplay':
        return this.misplay(move)
      default:
        return this.choose(move)
    }
  }

  private refill({ plants, exhausted = false }: MoveOf<'refill'>): undefined {
    const { state } = this
    const box = state.rules
    const wholeTable = state.round > 1 && this.beforePlays === undefined
    const turned: number[] = []
    for (const name of plants) {
      let plant = plantInDeck(state, name)
      if (plant === NONE) {
        const twin = plantNamed(box, name)
        this.flag('error', twin === NONE ? notInSet(name) : plantRanOut(box, twin))
        plant = plantNamed(box, name, (other) => !inRows(state.plants, other))
      }
      if (plant === NONE) continue
      turnPlant(state, plant)
      turned.push(plant)
    }
    if (exhausted) {
      if (!this.hasGap && canRefill(state)) this.flag('warning', misfits.earlyEnd())
    } else if (!isStocked(state.plants, box.plantsNeeded)) this.flag('warning', misfits.shortRefill(box.plantsNeeded))
    else if (!wholeTable && !explainsRefill(state, turned)) this.flag('warning', misfits.longRefill())
    finishRefill(state, turned, !exhausted, this.tell)
  }

  private draw({ hands }: MoveOf<'draw'>): Problem | undefined {
    if (this.state.ask !== 'draw') return misfits.outOfPlace()
    hands.forEach((names, seat) => {
      const problem = learnHand(this.state, seat, names, this.who(seat))
      if (problem) this.flag('error', problem)
    })
    this.startPlays()
  }

  private startPlays(): void {
    finishDraw(this.state, this.tell)
    this.beforePlays = copyState(this.state)
    this.roundSteps = []
  }

  private play({ seat, ...names }: MoveOf<'play'>): Problem | undefined {
    const { state } = this
    if (state.ask === 'draw') this.startPlays()
    if (state.ask !== 'play' || has(state.present, seat * 2)) return misfits.outOfPlace()
    if ([names.up, names.down].includes(UNKNOWN) || unknownSlots(state).length > 0) return this.lay(seat, names)
    const up = animalToPlay(state, seat, names.up)
    const down = animalToPlay(state, seat, names.down, up)
    if (up === NONE || down === NONE) return notInSet(up === NONE ? names.up : names.down)
    const refusal = refusePlay(state, seat, up, down)
    if (refusal) {
      const cards = { up, down, spent: state.spent[seat], hand: state.hands[seat] }
      const problem = playProblem(state.rules, refusal, this.who(seat), cards)
      if (refusal === 'same-card') return problem
      this.flag('error', problem)
      // The hand cannot be what the record said.
      if (refusal !== 'cub-alone') state.hands[seat] = 0
    }
    if (seat !== seatToAct(state)) this.flag('warning', misfits.outOfTurn(this.who(seat)))
    play(state, seat, up, down, this.tell)
  }

  /** A play in a round with an unknown card. That round is never revealed: after its last play, no seat is to act. */
  private lay(seat: number, { up, down }: { up: string; down: string }): Problem | undefined {
    const { state } = this
    const problem = problemOf(() => laySeat(state, seat, { up, down }, this.who(seat)))
    if (problem) return problem
    if (seat !== seatToAct(state)) this.flag('warning', misfits.outOfTurn(this.who(seat)))
    state.actor = nextToLay(state)
    if (up === UNKNOWN) this.tell({ kind: 'play-unknown', rules: ['play.two-cards'], seat })
    else this.tell({ kind: 'play', rules: ['play.two-cards'], actor: animalAt(state, seat * 2) })
  }

  private choose(move: ChoiceMove): Problem | undefined {
    const { state } = this
    const problem = misfits.illegalChoice(this.who(move.by.seat))
    if (!addresses(state, move)) return problem
    const reply = answerOf(state, move)
    if (reply === NONE) this.flag('error', problem)
    answer(state, reply === NONE ? defaultChoice(state) : reply, this.tell)
  }

  /** Resolves a round in which some seats never played, so that the later rounds still show. */
  private abandonRound(): void {
    if (this.state.ask === 'draw') this.startPlays()
    const unknown = unknownSlots(this.state)
    this.flag('error', misfits.missingPlay(this.who(seatOf(unknown[0] ?? this.state.actor))))
    this.state.present &= ~maskOf(unknown)
    reveal(this.state, this.tell)
    resolveChoices(this.state, { tell: this.tell })
    this.closeRound()
  }

  private closeRound(): void {
    this.roundsPlayed++
    cleanUp(this.state, this.tell)
  }

  private skip(gap: MoveOf<'gap'>): Problem | undefined {
    const { options } = this.state.rules
    if (gap.round < this.state.round) return misfits.outOfPlace()
    if (gap.round > options.rounds) return misfits.gameOver(gap.round, options)
    const { state } = this
    // A position in round 1 skips nothing.
    const skips = gap.round > 1 || state.turned.some(Boolean)
    this.hasGap ||= skips
    if (gap.points || gap.round > this.state.round) this.scoresKnown = gap.points !== undefined
    this.beforePlays = undefined
    const step = skipRounds(state, gap)
    const problem = problemOf(() => {
      gap.spent?.forEach((names, seat) => learnSpent(state, seat, names, this.who(seat)))
      gap.food?.forEach((names, seat) => learnFood(state, seat, names, this.who(seat)))
    })
    if (problem) this.flag('error', problem)
    if (skips) this.tell(step)
  }

  private misplay(move: MoveOf<'misplay'>): Problem | undefined {
    if (this.state.ask !== 'cleanup' || !this.beforePlays) return misfits.outOfPlace()
    const { step, missing } = misplayRound(this.state, this.beforePlays, this.roundSteps, move)
    for (const name of missing) this.flag('error', misfits.notOnTable(name))
    this.tell(step)
  }

  private remember({ points }: MoveOf<'result'>): undefined {
    const { state } = this
    // Only a game that was followed to its end knows the food cards that break a tie.
    const followed = this.winners && points.every((score, seat) => score === state.points[seat]) && this.winners
    if (state.ask === 'refill' && state.round > 1 && this.beforePlays) state.round--
    state.points = [...points]
    this.scoresKnown = true
    askOf(state, 'over')
    tellEnd(state, 'remembered', followed || mostPoints(state), this.tell)
  }
}
