import type { CardSet } from '@shared/game/card-set'
import { isChoice, type ChoiceMove } from '@shared/game/moves'
import { COLOUR_WORDS, playerWords, type Player } from '@shared/game/seats'
import type { GameNode, GameRecord } from '@shared/record/record'
import { hasAnimals, isWhole, placesFrom, type Sheet } from '@shared/record/sheet'
import { Problem } from '@shared/text/problem'
import { en, say, zh, type Text } from '@shared/text/text'
import { excerpt, fold } from '@shared/text/typing'
import { cardsSpelled, spellingOf, type Among } from '@shared/words/card-spelling'
import { cardTokens } from '@shared/words/card-tokens'
import { copyState, isStocked, legalAnswers, moveOf, NONE, plantInDeck, turnPlant, type GameState } from '../../engine'
import { laySeat, turnNamed } from '../../replay/position'
import { layOut } from '../../replay/sheets/resolve'
import { resolveAsWritten } from './choices'
import { lineOf } from './lines'
import { seatsStarting } from './players'
import { hasChoices, hasSeatWords, parseSeatLine, type Choices, type Target } from './seat-line'

// A round of game text on one line: `g3 b2 n1 b7 cub e8 t4`, or `g3 b2 n1 / b7 bat > Ben up / e8 t4 takes n1`.

const PARTS = /[/|;]/

const badLine = (why: Text): Problem => new Problem('bad-round-line', why)

/** Every way to call the seats, a whole table at a time: by name, by colour, and by the colour's first letter. */
function aliasesOf(players: readonly Player[]): Player[] {
  const ways = [
    (player: Player) => playerWords(player).en,
    ...[undefined, 1].flatMap((length) =>
      (['en', 'zh-TW'] as const).map(
        (language) => (player: Player) => COLOUR_WORDS[player.colour][language].slice(0, length),
      ),
    ),
  ]
  return ways.flatMap((nameOf) => players.map((player) => ({ ...player, name: nameOf(player) })))
}

function spelled(text: string, cards: CardSet, among: Among): string[] | Problem {
  try {
    return cardsSpelled(text, cards, among)
  } catch (error) {
    if (error instanceof Problem) return error
    throw error
  }
}

/** Each way to read a run of cards as plants and then animals, the fewest plants first. `b3` can be either. */
function cutsOf(text: string, cards: CardSet): { plants: string[]; animals: string[] }[] {
  const tokens = cardTokens(text)
  const words = tokens.map((token) => token.text)
  let fault: Problem | undefined
  const cuts = [...tokens.keys(), tokens.length].flatMap((at) => {
    if (at > 0 && (tokens.at(at)?.number ?? tokens.at(at)?.copies) !== undefined) return []
    const plants = spelled(words.slice(0, at).join(''), cards, 'plant')
    if (plants instanceof Problem) return []
    const animals = spelled(words.slice(at).join(''), cards, 'animal')
    if (!(animals instanceof Problem)) return [{ plants, animals }]
    fault = animals
    return []
  })
  if (cuts.length > 0) return cuts
  // Some people give the animals first.
  const mixed = spelled(text, cards, 'any')
  if (mixed instanceof Problem) throw fault ?? mixed
  const isPlant = (name: string) => !(spelled(name, cards, 'plant') instanceof Problem)
  return [{ plants: mixed.filter(isPlant), animals: mixed.filter((name) => !isPlant(name)) }]
}

function stocks(table: GameState, plants: readonly string[]): boolean {
  const state = copyState(table)
  for (const name of plants) if (plantInDeck(state, name) !== NONE) turnPlant(state, plantInDeck(state, name))
  return isStocked(state.plants, state.rules.plantsNeeded)
}

/** Adds a typed line to the sheet that follows the nodes `before`. Throws a `Problem` that names the word at fault. */
export function withRoundLine(record: GameRecord, before: readonly GameNode[], start: Sheet, typed: string): Sheet {
  const { players, cards } = record
  const sheet = structuredClone(start)
  const { refilled } = layOut(record, before, start)
  const aliases = aliasesOf(players)
  const who = (seat: number) => playerWords(players[seat])
  const said = players.map((): Choices => ({ takes: [] }))
  const touched = new Set<number>()
  const emptyPlace = () =>
    placesFrom(refilled.leader, players.length).find(({ seat, side }) => !sheet.seats[seat][side])

  function placeFor(name: string) {
    const [place, card] = [emptyPlace(), spellingOf(name, cards)]
    if (place) return place
    throw badLine(say(en`every seat has its two cards before ${card}`, zh`每位玩家都有兩張牌了，多出了${card}`))
  }

  function readSeat(text: string, named?: number): void {
    const { up = '', down, hand, target, prey, ...lists } = parseSeatLine(text, { players: aliases, cards })
    const seat = named ?? placeFor(up).seat
    if (touched.has(seat))
      throw badLine(say(en`${who(seat)} already has cards in this line`, zh`這一行已經有${who(seat)}的牌了`))
    sheet.seats[seat] = { up, down, hand: hand ?? sheet.seats[seat].hand }
    const seated = (aim?: Target) => aim && { ...aim, seat: aim.seat % players.length }
    said[seat] = { ...lists, target: seated(target), prey: seated(prey) }
    touched.add(seat)
  }

  function readRun(text: string, nth: number, count: number): void {
    const cuts = cutsOf(text, cards)
    const [fewest, most] = [cuts[0], cuts[cuts.length - 1]]
    const isPlantsPart = nth === 0 && count > 1 && most.animals.length === 0 && !stocks(refilled, [])
    // Plants are turned until the table is stocked, and no further.
    const refill = cuts.find(({ plants }) => stocks(refilled, plants)) ?? most
    const { plants, animals } = nth > 0 || hasAnimals(sheet) ? fewest : isPlantsPart ? most : refill
    addPlants(plants)
    for (const name of animals) {
      const { seat, side } = placeFor(name)
      sheet.seats[seat][side] = name
      touched.add(seat)
    }
    const next = emptyPlace()
    if (animals.length > 0 && nth < count - 1 && next?.side === 'down') {
      const [part, name] = [excerpt(text), who(next.seat)]
      throw badLine(say(en`"${part}" leaves ${name} with one card`, zh`「${part}」少了一張，${name}只有一張牌`))
    }
  }

  function addPlants(plants: readonly string[]): void {
    for (const name of plants) turnNamed(refilled, name)
    sheet.plants.push(...plants)
  }

  const parts = fold(typed)
    .split(PARTS)
    .map((part) => part.trim())
    .filter(Boolean)
  parts.forEach((part, nth) => {
    const named = seatsStarting(part, aliases).find(({ rest }) => rest.startsWith(':'))
    const { field, value } = lineOf(part, 1)
    if (named) readSeat(named.rest, named.seat % players.length)
    else if (field === 'plants') addPlants(cardsSpelled(value, cards, 'plant'))
    else if (hasSeatWords(part)) readSeat(part)
    else readRun(part, nth, parts.length)
  })

  const { laid } = layOut(record, before, sheet)
  // The hands that were typed are judged along with the cards.
  const { drawn } = layOut(record, before, { ...sheet, seats: start.seats })
  for (const seat of touched) laySeat(copyState(drawn), seat, sheet.seats[seat], who(seat))

  if (!said.some((choices) => hasChoices(choices) || (choices.takesNone && record.options.takingFood === 'optional')))
    return sheet
  if (!isWhole(sheet)) {
    const name = who(emptyPlace()?.seat ?? 0)
    throw badLine(
      say(
        en`a choice needs every seat’s cards, and ${name}’s are missing`,
        zh`要寫選擇就得寫齊所有人的牌，還少了${name}的`,
      ),
    )
  }
  const choices: ChoiceMove[] = []
  resolveAsWritten(laid, said, {
    cards,
    who,
    onAnswer(reply) {
      const move = moveOf(laid, reply)
      if (legalAnswers(laid).length > 1 && isChoice(move)) choices.push(move)
    },
  })
  return { ...sheet, choices }
}
