import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { STAND_INS } from '@shared/game/card-set'
import { answersOf } from '@shared/record/held'
import { handWords, ideaWords, questionWords } from '@shared/words/review-ideas'
import { isFault, isOutdated, reviewSchema, sameChoice } from '@shared/record/review'
import { costWords, faultWords } from '@shared/words/review'
import { count, downOf, has, members, upOf } from '../../engine'
import { readGame } from '../../storage/read-game'
import { withAnswer, withCardsLeft } from '../review/answers'
import { nameChoice } from '../search/choices'
import { evidenceOf, inferHands, playsOf } from '../review/inference'
import { keptReview } from '../review/kept-review'
import { playBatch } from '../bots/match'
import { DecisionPoints, withLikelyHand } from '../review/decisions'
import { randomGame } from '../bots/random-game'
import { regrade, reviewGame, seatsToRegrade } from './review'
import { sum } from '../search/statistics'
import { inline } from '../testing/pools'

const botGames = (bots, games = 1) =>
  playBatch({ match: { bots, seed: 1, samples: 1 }, first: 0, games, recorded: true }).records
const withHands = (record, keep) => ({
  ...record,
  nodes: record.nodes.map((node) => (node.kind === 'draw' ? { ...node, hands: node.hands.map(keep) } : node)),
})
const withoutHands = (record) => withHands(record, () => [])
const playsIn = (record, seat) => playsOf(new DecisionPoints(record).decisions, seat)
const inferred = (record, seat) =>
  inferHands({
    plays: playsIn(record, seat).map((play) => evidenceOf(play, answersOf(record))),
    seed: 1,
    samples: 1000,
  })
const realHands = (record, seat) => playsIn(record, seat).map(({ state }) => state.hands[seat])
const review = (record, samples = 100) => reviewGame(record, { seed: 1, samples }, { pool: inline })
const shareWith = (hands, card) => hands.filter((hand) => has(hand, card)).length / hands.length

const [game] = botGames(['greedy', 'random'])
const unknown = withoutHands(game)
const { animalNames } = new DecisionPoints(game).state.rules

describe('inferred hands', () => {
  it('are draw orders that fit every play', () => {
    const plays = playsIn(unknown, 0)
    inferred(unknown, 0).forEach((hands, round, all) => {
      const { state, played } = plays[round]
      const both = (1 << upOf(played)) | (1 << downOf(played))
      const fits = (hand, n) =>
        count(hand) === 6 &&
        (hand & both) === both &&
        !(hand & state.spent[0]) &&
        !(hand & ~both & ~(all[round + 1]?.[n] ?? ~0))
      expect(hands).toHaveLength(200)
      expect(hands.every(fits)).toBe(true)
    })
  })

  it('hold a card about as often as they say, and say more of a careful player', () => {
    const games = botGames(['greedy', 'random'], 10)
    const [careful, careless] = [0, 1].map((seat) =>
      games.flatMap((record) => {
        const [real, plays] = [realHands(record, seat), playsIn(withoutHands(record), seat)]
        return inferred(withoutHands(record), seat).flatMap((hands, round) =>
          [...animalNames.keys()]
            .filter((card) => !has(plays[round].state.spent[seat] | plays[round].state.hands[seat], card))
            .map((card) => ({ said: shareWith(hands, card), held: Number(has(real[round], card)) })),
        )
      }),
    )
    for (const [least, most] of [
      [0, 0.2],
      [0.2, 0.5],
      [0.5, 1],
    ]) {
      const some = [...careful, ...careless].filter(({ said }) => said >= least && said <= most)
      expect(Math.abs(sum(some.map(({ said, held }) => said - held)) / some.length)).toBeLessThan(0.06)
    }
    const miss = (cards) => sum(cards.map(({ said, held }) => (said - held) ** 2)) / cards.length
    expect(miss(careful)).toBeLessThan(0.95 * miss(careless))
  })

  it('keep the cards of a partly known hand, and those left at the end', () => {
    const real = realHands(game, 0)
    const partly = inferred(
      withHands(game, (hand) => hand.slice(0, 1)),
      0,
    )
    partly.forEach((hands, round) => expect(shareWith(hands, members(real[round])[0])).toBe(1))

    const fourth = game.nodes.filter(({ kind }) => kind === 'refill')[3]
    const short = { ...unknown, nodes: unknown.nodes.filter(({ id }) => id < fourth.id) }
    const left = members(real[2] & real[3]).map((card) => animalNames[card])
    expect(new Set(inferred(withCardsLeft(short, 0, left), 0)[2])).toEqual(new Set([real[2]]))
    expect(new Set(inferred(short, 0)[2]).size).toBeGreaterThan(50)
  })

  it('follow an answer into the rounds that it bears on', () => {
    const card = upOf(playsIn(game, 1)[5].played)
    const shares = (held) =>
      inferred(withAnswer(unknown, { round: 3, seat: 1, card: animalNames[card] }, held), 1).map((hands) =>
        shareWith(hands, card),
      )
    expect(shares(true).slice(2, 7)).toEqual([1, 1, 1, 1, 0])
    expect(shares(false).slice(0, 3)).toEqual([0, 0, 0])
  })
})

describe('an answer', () => {
  const card = animalNames[upOf(playsIn(game, 0)[5].played)]
  const yes = withAnswer(unknown, { round: 2, seat: 0, card }, true)

  it('replaces an earlier one, and can be taken back', () => {
    expect(withAnswer(yes, { round: 2, seat: 0, card }, false).held).toEqual([{ round: 2, seat: 0, card, held: false }])
    expect(withAnswer(yes, { round: 2, seat: 0, card }).held).toEqual([])
  })

  it.each([
    [{ round: 4, seat: 0, card }, false],
    [{ round: 7, seat: 0, card }, true],
    [{ round: 2, seat: 0, card: 'tiger 99' }, true],
    [{ round: 2, seat: 3, card }, true],
  ])('is refused where no hand could fit it: %j, %s', (question, held) => {
    expect(() => withAnswer(yes, question, held)).toThrow(expect.objectContaining({ code: 'impossible-answer' }))
  })

  it('does no harm when a file has it damaged or impossible', async () => {
    const held = ['yes', { round: 2, seat: 4, card, held: true }, { round: 6, seat: 0, card, held: false }]
    const { seats } = await review({ ...unknown, held }, 8)
    expect(seats.map(({ inferred }) => inferred)).toEqual([8, 8])
  })
})

describe('a review without hands', async () => {
  const result = await review(unknown, 400)
  const truth = await review(game, 400)
  const guessed = result.decisions.filter(({ hand }) => hand)

  it('rates the seats much as it does with them, on the same graph', () => {
    expect(reviewSchema.parse(result)).toEqual(result)
    for (const seat of [0, 1])
      expect(Math.abs(result.seats[seat].accuracy - truth.seats[seat].accuracy)).toBeLessThan(0.15)
    expect(result.seats[0].accuracy - result.seats[1].accuracy).toBeGreaterThan(0.15)
    expect(result.standings).toEqual(truth.standings)
  })

  it('blames nobody where the grade hangs on a card, and asks about it', () => {
    const hanging = guessed.filter(({ hand }) => hand.hangs)
    expect(hanging.length).toBeGreaterThan(0)
    for (const decision of hanging) {
      expect(isFault(decision.grade)).toBe(false)
      expect(handWords(decision).en).toContain(`hangs on whether you held your ${decision.hand.doubt.name}`)
    }
    expect(questionWords(result.questions[0], game.players).en).toMatch(/did you hold your .+ in round \d\?$/)
  })

  it('gives every fault an idea, and no figure for more than was compared', () => {
    for (const decision of [...result.decisions, ...truth.decisions].filter(({ grade }) => isFault(grade))) {
      const opening = ideaWords(decision, game.players)
      expect(faultWords(decision, game.players).en.startsWith(opening.en)).toBe(true)
      expect(faultWords(decision, game.players).en.includes('With the likely hand')).toBe(decision.hand !== undefined)
    }
    for (const decision of guessed) expect(costWords(decision).en).toContain('hands that you may have held')
  })

  it('can be retried with the likely hand, which holds every option shown', () => {
    const { decisions } = new DecisionPoints(unknown)
    for (const decision of guessed) {
      const { state, options } = withLikelyHand(decisions[result.decisions.indexOf(decision)], decision)
      const choices = options.map((option) => nameChoice(state, option).choice)
      expect(decision.options.filter(({ choice }) => !choices.some((it) => sameChoice(it, choice)))).toEqual([])
    }
  })

  it('regrades only the plays of the seat that answered, to what a new review gives', async () => {
    const [{ round, seat, name, node }] = result.questions
    const answered = withAnswer(unknown, { round, seat, card: name }, true)
    expect(seatsToRegrade(answered, result)).toEqual([seat])
    const heard = []
    const again = await regrade(answered, result, { pool: inline, onDecision: (it) => heard.push(it) })
    expect(heard.map((it) => [it.seat, it.kind])).toEqual(Array(8).fill([seat, 'play']))
    expect(again).toEqual(await review(answered, 400))
    expect(again.decisions.find((it) => it.node === node).hand.likely).toContainEqual(
      expect.objectContaining({ name, chance: 1 }),
    )
    expect(await regrade(answered, again)).toBe(again)
  })

  it('copes with twins', async () => {
    const cards = { ...STAND_INS, buffalo: { strength: [4, 4, 4, 4, 6, 6], meat: [2, 2, 2, 2, 3, 3] } }
    const { decisions } = await review(withoutHands(randomGame(2, 1, { cards })), 30)
    for (const { options } of decisions)
      expect(new Set(options.map(({ choice }) => JSON.stringify(choice))).size).toBe(options.length)
  })
})

describe('later rounds', () => {
  const upTo = (record, round) => {
    const end = record.nodes.filter(({ kind }) => kind === 'refill')[round]
    return { ...record, nodes: record.nodes.filter(({ id }) => id < end.id) }
  }
  const gradesOf = async (record, seat, round) =>
    (await review(record)).decisions
      .filter((it) => it.seat === seat && it.round <= round)
      .map(({ hand, ...grade }) => ({ ...grade, likely: hand?.likely.map(({ name }) => name) }))

  it('change a seat’s grades through its own hand', async () => {
    expect(await gradesOf(upTo(unknown, 5), 1, 2)).not.toEqual(await gradesOf(upTo(unknown, 2), 1, 2))
  })

  it('change nothing once answers have settled that hand', async () => {
    const settled = realHands(game, 1)
      .slice(0, 2)
      .flatMap((hand, i) =>
        members(hand).map((card) => ({ round: i + 1, seat: 1, card: animalNames[card], held: true })),
      )
    const [long, short] = [5, 2].map((round) => gradesOf({ ...upTo(unknown, round), held: settled }, 1, 2))
    expect(await long).toEqual(await short)
  })

  it('and a rival’s hands and answers tell a seat nothing', async () => {
    const alone = await gradesOf(upTo(unknown, 4), 1, 4)
    expect(
      await gradesOf(
        upTo(
          withHands(game, (hand, seat) => (seat === 0 ? hand : [])),
          4,
        ),
        1,
        4,
      ),
    ).toEqual(alone)
    const card = animalNames[upOf(playsIn(game, 0)[3].played)]
    expect(await gradesOf(withAnswer(upTo(unknown, 4), { round: 1, seat: 0, card }, true), 1, 4)).toEqual(alone)
  })
})

describe('stored reviews', () => {
  const stored = (name) => readGame(readFileSync(join(import.meta.dirname, '../review/fixtures', name))).record

  it('of the first judge are told apart, claim only what they compared, and are redone whole', async () => {
    const record = stored('review-version-1.jbrunch')
    const old = keptReview(record)
    expect(isOutdated(old)).toBe(true)
    expect(costWords(old.decisions[0]).en).toBe('The same two cards did no better the other way up.')
    const redone = await regrade(record, old, { pool: inline })
    expect([isOutdated(redone), redone.decisions[0].hand.likely.length]).toEqual([false, 6])
  })

  it('are read with their answers', () => {
    const record = stored('review-with-answers.jbrunch')
    expect(keptReview(record)).toEqual(record.review)
    expect(answersOf(record)).toHaveLength(2)
    expect(seatsToRegrade(record, record.review)).toEqual([])
  })
})
