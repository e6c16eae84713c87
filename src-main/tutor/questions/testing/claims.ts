// What each explanation claims, checked against the cards on show. It shares no code with the engine, on purpose.

const FOODS = { elephant: ['nut', 'banana'], buffalo: ['grass', 'banana'], monkey: ['banana', 'grass', 'nut'] }
const COLOURS = ['Red', 'Yellow', 'Green', 'Blue', 'Purple']
const NEEDED = { 2: 3, 3: 5, 4: 6, 5: 7 }

/** In seat order, with pairs and strengths worked out from the printed cards. */
function animalsIn({ seats, leader }) {
  const landings = seats.flatMap(({ up, down }) => [up?.landedOn, down?.landedOn]).filter(Boolean)
  return seats.flatMap((_, turn) => {
    const seat = (Math.max(leader, 0) + turn) % seats.length
    return ['up', 'down'].flatMap((side) => {
      const [laid, mate] = [seats[seat][side], seats[seat][side === 'up' ? 'down' : 'up']?.card]
      if (!laid?.card.species) return []
      const { key, species, strength: printed } = laid.card
      const paired = mate?.species === species
      const batted = landings.some((place) => place.seat === seat && place.side === side)
      const strength = paired ? Math.min(printed, mate.strength) : batted ? printed - 2 : printed
      const here = laid.fate === 'waiting' || laid.fate === 'hungry'
      const prey = !paired && (species === 'buffalo' || species === 'monkey')
      return { key, seat, side, species, printed, strength, paired, batted, mate, fate: laid.fate, here, prey }
    })
  })
}

const comesBefore = (a, b) => a.paired !== b.paired && a.paired === (a.species === b.species)
const cubAsPair = (animal) => ({ ...animal, paired: animal.paired || animal.mate?.species === 'cub' })
const isWithered = ({ quality }) => quality === 'withered'
const isHarvest = ({ quality }) => quality === 'harvest'
const lacks = (plants, kind) => !plants.some((plant) => plant.kind === kind)
const unpicked = (answer) => (card) => !answer.includes(card.key)

function stocked(plants, players) {
  const counted = plants.filter((plant) => !isHarvest(plant))
  return new Set(counted.map(({ kind }) => kind)).size === 3 && counted.length >= NEEDED[players]
}

/** Each sentence that can explain a mistake, with what has to hold for it to be true. */
export const CLAIMS: [RegExp, (table, ...words: string[]) => unknown][] = [
  [
    /breakfast earlier than (\w+)/,
    (t, who) => {
      const times = t.input.options.map(({ label }) => Number(label.en.replace(/\D/g, '')))
      return Math.min(...times) < times[COLOURS.indexOf(who)]
    },
  ],
  [/^(\d) is too few/, (t, n) => n < 6 && t.frame.seats[0].hand.length === 0],
  [/^(\d) is too many/, (t, n) => n > 2 && t.frame.round > 1],
  [/Harvest cards are extras/, (t) => !stocked(t.plants, t.players) && t.plants.some(isHarvest)],
  [/The (\w+) row is still empty/, (t, kind) => t.row(kind).every(isHarvest)],
  [
    /for (\d) needs (\d) plants, and only (\d)/,
    (t, players, needed, n) =>
      +players === t.players &&
      +needed === NEEDED[players] &&
      n < needed &&
      +n === t.plants.filter((p) => !isHarvest(p)).length,
  ],
  [/Too many! There was every kind/, (t) => stocked(t.input.frames[t.answer[0] - 1].plants, t.players)],

  [/cannot hide both/, (t) => t.answer.every((card) => card.startsWith('down'))],
  [/Keep one a secret/, (t) => t.answer.every((card) => card.startsWith('up'))],
  [/cub cannot go out with an? (\w+)/, (t, other) => t.laid.includes('cub') && t.laid.includes(other) && !FOODS[other]],
  [/the (\w+) is still in your hand/, (t, species) => !t.laid.includes(species)],
  [/Wait for (\w+)/, (t, who) => !t.frame.seats[COLOURS.indexOf(who)].up],
  [/Everybody has laid two cards|Turn them over first/, (t) => t.frame.seats.every(({ down }) => down?.faceDown)],

  [/No adding/, (t) => +t.answer[0] === t.actor.printed + t.actor.mate.strength],
  [/That is the stronger card/, (t) => +t.answer[0] === Math.max(t.actor.printed, t.actor.mate.strength)],
  [/It scores nothing/, (t) => t.answer[0] >= Math.min(...t.about.map(({ strength }) => strength))],

  [/carries only one bat/, (t) => t.one.batted],
  [/pair shoos bats|Those two are a pair/, (t) => t.one.paired],
  [/snake came first/, (t) => t.options.batAndSnake === 'snake-first' && t.one.fate === 'scared'],
  [/will not land on a (\w+)/, (t, species) => t.one.species === species && !FOODS[species] && species !== 'warthog'],

  [/only animals that have a strength/, (t) => t.picked.some(({ printed }) => printed === undefined)],
  [/No snake can scare it/, (t) => t.picked.some(({ paired }) => paired)],
  [
    /meets a pair at the top/,
    (t) => t.options.snakeAtPair === 'nobody' && t.top(t.animals).every(({ paired }) => paired),
  ],
  [/More snakes/, (t) => t.all('snake').length > 1 && t.picked.some((animal) => !t.topSingles.includes(animal))],
  [
    /so (.+) is no longer the strongest/,
    (t, name) =>
      t.named(name).some((a) => a.batted && !t.topSingles.includes(a) && a.printed >= t.topSingles[0].strength),
  ],
  [
    /and (none|no single animal) is stronger than (.+)\./,
    (t, among, name) =>
      t
        .named(name)
        .some(
          (a) =>
            a.mate?.species === 'snake' &&
            !t.picked.includes(a) &&
            (among === 'none' ? t.top(t.animals) : t.topSingles).includes(a),
        ),
  ],
  [
    /and (.+) is not among them/,
    (t, name) => t.named(name).some((a) => t.picked.includes(a) && !t.topSingles.includes(a)),
  ],
  [
    /Another animal is just as strong/,
    (t) => t.topSingles.some((a) => !t.picked.includes(a) && a.strength === t.one.strength),
  ],
  [
    /does scare somebody: look for the biggest strength(.*)\./,
    (t, amongSingles) =>
      t.answer.length === 0 && (amongSingles ? t.topSingles : t.top(t.animals)).some(({ paired }) => !paired),
  ],

  [
    /warthog always eats last/,
    (t) => t.early.species === 'warthog' && t.behind.some(({ species }) => species !== 'warthog'),
  ],
  [/pair goes before a single animal of its own/, (t) => t.tied.some((a) => a.paired && comesBefore(a, t.early))],
  [/pair waits for a single animal of another/, (t) => t.early.paired && t.tied.some((a) => comesBefore(a, t.early))],
  [
    /counts as a pair, and (goes before|waits for)/,
    (t, how) =>
      t.options.cubInTie === 'pair' &&
      t.tied.some(
        (a) =>
          (how === 'goes before' ? a : t.early).mate?.species === 'cub' &&
          comesBefore(cubAsPair(a), cubAsPair(t.early)),
      ),
  ],
  [
    /face-(up|down) card goes first/,
    (t, side) =>
      t.options.sameSeatTie === `face-${side}` &&
      t.early.side !== side &&
      t.tied.some(({ seat }) => seat === t.early.seat),
  ],
  [
    /from the leader, (\w+)\. (.+) comes sooner/,
    (t, who, name) =>
      COLOURS[t.frame.leader] === who &&
      t.named(name).some((a) => t.tied.includes(a) && t.animals.indexOf(a) < t.animals.indexOf(t.early)),
  ],
  [
    /weaker card: (\d+), not (\d+)/,
    ({ early, behind }, low, sum) =>
      early.paired &&
      early.strength === +low &&
      early.printed + early.mate.strength === +sum &&
      behind.some((a) => a.strength > low),
  ],
  [
    /strength is only (\S+) now/,
    ({ early, behind }, n) =>
      early.batted && early.strength === +n && behind.some((a) => a.strength > n && a.strength <= early.printed),
  ],
  [
    /(?:by seat|go first)\. (.+) is stronger than (.+)\./,
    (t, due, early) =>
      t.named(early).includes(t.early) &&
      t.named(due).some((a) => t.behind.includes(a) && a.strength > t.early.strength),
  ],

  [/pair shares a single card/, (t) => t.actor.paired && t.taken.length > 1],
  [
    /The (\w+) never takes a (\w+)/,
    (t, diet, kind) => diet === t.diet && !lacks(t.taken, kind) && !FOODS[diet].includes(kind),
  ],
  [
    /A withered (\w+) card still counts/,
    (t, kind) =>
      t.options.loneWithered === 'blocks-fallback' &&
      kind === FOODS[t.diet][0] &&
      !lacks(t.plants, kind) &&
      t.row(kind).every(isWithered),
  ],
  [
    /(?:while any|Not yet! A) (\w+) card is/,
    (t, kind) => kind === FOODS[t.diet][0] && !lacks(t.plants, kind) && lacks(t.taken, kind),
  ],
  [/not even a harvest card/, (t) => t.options.harvestDiet === 'unchanged' && t.taken.some(isHarvest)],
  [
    /It can reach the harvest (\w+) (\d+)/,
    (t, kind, points) =>
      t.options.takingHarvest === 'compulsory' &&
      t.menu
        .filter(unpicked(t.answer))
        .some((plant) => isHarvest(plant) && plant.kind === kind && plant.points === +points),
  ],
  [
    /Withered or not, it is food, and/,
    (t) => t.answer.length === 0 && t.menu.some(({ quality }) => quality === 'withered'),
  ],
  [/has to (eat|hunt|take one)/, (t) => t.options.takingFood === 'compulsory'],
  [
    /may choose not to eat/,
    (t) =>
      t.options.takingFood === 'optional' &&
      t.answer.length === 0 &&
      (t.diet === 'tiger' || t.diet === 'vulture' ? (t.victim ?? t.lastPrey) : t.menu.length > 0),
  ],
  [/There is food for it/, (t) => t.answer.length === 0 && t.menu.length > 0],
  [
    /favourite is all gone, so the (\w+)/,
    (t, diet) => diet === t.diet && lacks(t.plants, FOODS[diet][0]) && t.menu.length > 0,
  ],
  [/Its adult has eaten/, (t) => t.adult.fate === 'fed' && t.menu.length > 0 && t.answer.length === 0],
  [
    /only the kind that its adult has just eaten: (\w+)/,
    (t, kind) =>
      t.options.cubDiet === 'same-kind' &&
      t.frame.seats[t.actor.seat].food.at(-1).kind === kind &&
      lacks(t.taken, kind),
  ],
  [/Its adult found nothing/, (t) => t.adult.fate === 'hungry'],
  [/Its adult is gone/, (t) => t.adult.fate === 'scared' || t.adult.fate === 'eaten'],
  [
    /worth (\d+) points?\. There is a bigger/,
    (t, n) => t.gained === +n && t.menu.some(({ points }) => points > Math.min(...t.taken.map((p) => p.points))),
  ],

  [/warthog never eats nuts/, (t) => t.diet === 'warthog' && !lacks(t.taken, 'nut')],
  [/No mixing/, (t) => !lacks(t.taken, 'grass') && !lacks(t.taken, 'banana')],
  [/stops at two cards/, (t) => t.taken.length > 2],
  [
    /two cards of one kind for it/,
    (t) => t.taken.length < 2 && ['grass', 'banana'].some((kind) => t.row(kind).length > 1),
  ],
  [/leaves a last card alone/, (t) => t.options.warthogLastCard === 'left' && t.row(t.taken[0].kind).length === 1],
  [/choose a kind with two cards/, (t) => t.row(t.taken[0].kind).length < 2],
  [/There is a card for it/, (t) => t.taken.length === 0 && t.menu.length > 0],

  [/Nothing hunts a cub/, (t) => t.one.species === 'cub'],
  [/elephant is far too big/, (t) => t.one.species === 'elephant'],
  [/^A (\w+) is not prey/, (t, species) => t.one.species === species && !FOODS[species]],
  [/snake scared that one away/, (t) => t.one.fate === 'scared'],
  [/Too late! (.+) has eaten/, (t, name) => t.named(name).includes(t.one) && t.one.fate === 'fed'],
  [
    /seat order decides: the tiger takes (.+)\./,
    (t, name) =>
      t.options.tiedPrey === 'seat-order' && t.named(name).includes(t.victim) && t.one.strength === t.victim.strength,
  ],
  [/even its owner’s (\w+)/, (t, species) => t.victim.seat === t.actor.seat && t.victim.species === species],
  [/cannot protect (.+)\./, (t, name) => t.named(name).includes(t.victim) && t.victim.mate.species === 'cub'],
  [/^(.+) found no food, so it is still/, (t, name) => t.named(name).includes(t.victim) && t.victim.fate === 'hungry'],
  [/stronger prey than (.+)\./, (t, name) => t.named(name).includes(t.one) && t.victim.strength > t.one.strength],
  [/the tiger has to hunt|Some prey was left hungry/, (t) => t.victim && t.answer.length === 0],

  [/The vulture takes two cards: (.+), and/, (t, name) => t.named(name).some(({ prey, here }) => prey && here)],
  [/went for the bait this round/, (t) => t.options.vultureScavenges === 'if-no-bait-taken' && t.food.some(t.isBait)],
  [/prey that stands last/, (t) => t.players === 2 && t.lastPrey !== t.one],
  [/even prey that has eaten/, (t) => t.players === 2 && t.lastPrey.fate === 'fed'],
  [
    /Look up!/,
    (t) =>
      t.actor.prey &&
      t.all('vulture').some(({ here }) => here) &&
      t.plants.some((p) => t.isBait(p) && t.aboutKeys.includes(p.key)),
  ],
  [/A pair is safe, even from/, (t) => t.actor.paired],
  [/A cub is never prey, so/, (t) => t.actor.species === 'cub'],
  [/carries off only a buffalo/, (t) => !['buffalo', 'monkey'].includes(t.actor.species)],
  [
    /one strike a round, and it has been made/,
    (t) => t.options.vultureStrikes === 'once-a-round' && t.all('vulture').some(({ fate }) => fate === 'fed'),
  ],

  [/Leave the leftovers/, (t) => t.taken.length > 0],
  [/even a hungry one/, (t) => t.animals.some((animal) => animal.here && !t.picked.includes(animal))],
  [/^(\w+) was not the first to get/, (t, who) => t.firstEater >= 0 && COLOURS[t.firstEater] !== who],
  [/Nobody ate/, (t) => t.food.length === 0],
  [/No food won the forage card/, (t) => t.firstEater < 0 && t.food.length > 0],
  [/Round 9 was the last/, (t) => t.frame.round === 9],
  [/The table lacks plants/, (t) => !stocked(t.plants, t.players) && t.frame.plantDeck === 0],
  [/deck is empty, but the table has enough/, (t) => stocked(t.plants, t.players) && t.frame.plantDeck === 0],
  [/still cards to draw/, (t) => t.frame.round < 9],
  [/somebody has more than (\w+)/, (t, who) => !t.best.includes(t.frame.seats[COLOURS.indexOf(who)])],
  [/One player has more points/, (t) => t.best.length === 1],
  [/food cards are both level/, (t) => t.mostCards.length > 1],
  [/The points are level, so/, (t) => t.best.length > 1 && t.mostCards.length === 1],

  [
    /Oh no! (.+) was (scared off|eaten) by/,
    (t, names, how) =>
      names.split(' and ').every((name) => t.named(name, t.atEnd).some(({ fate }) => how.startsWith(fate))),
  ],
  [/Somebody else got the first food/, (t) => t.firstEater > 0],
  [/You got (\d+) food cards?, and need (\d+)/, (t, got, need) => t.end.seats[0].food.length === +got && +got < need],
  [/You scored (\d+), and (\d+) is possible/, (t, got, best) => t.gained === +got && t.bestGain() === +best],
]

/** What a person at the table could see of a riddle and of one answer to it. */
export function tableOf(riddle, answer, { mistake, played }, { run, house }) {
  const { input, about: aboutKeys = [] } = riddle
  const frame = input.kind === 'turn' ? input.frames[answer[0]] : riddle.frame
  const { plants, seats } = frame
  const animals = animalsIn(frame)
  const withKey = (key) => animals.find((animal) => animal.key === key)
  const top = (some) =>
    some.filter(({ strength }) => strength !== undefined && !some.some((other) => other.strength > strength))
  const row = (kind) => plants.filter((plant) => plant.kind === kind)
  const [picked, about] = [answer, aboutKeys].map((keys) => keys.map(withKey).filter(Boolean))
  const [actor] = about
  const adult = withKey(actor?.mate?.key)
  const diet = (actor?.species === 'cub' ? adult : actor)?.species
  const [first, ...others] = FOODS[diet] ?? ['', 'grass', 'banana']

  // The queue's mistake points at the first animal that is out of place.
  const early = withKey(mistake.keys[0])
  const placed = answer.slice(0, answer.indexOf(early?.key) + 1)
  const behind = (input.keys ?? []).filter((key) => !placed.includes(key)).map(withKey)

  const { moments } = played?.run ?? run
  const gainOf = ({ run, to }) => run.moments[to - 1].frame.seats[0].points - seats[0].points
  const best = seats.filter(({ points }) => seats.every((other) => other.points <= points))
  const { options } = house
  const forages = (card) =>
    card.species ? options.forageByMeat === 'yes' : options.forageByWithered === 'yes' || !isWithered(card)
  const foodIn = ({ seats }) => seats.map(({ food }) => food.filter(forages).length)
  const fallsBack = row(first).every((plant) => options.loneWithered === 'allows-fallback' && isWithered(plant))
  const seconds = others
    .flatMap(row)
    .filter((plant) => fallsBack || (options.harvestDiet === 'widened' && isHarvest(plant)))
  const prey = top(animals.filter(({ prey, here }) => prey && here))
  const firstMeal = moments.find((moment) => String(foodIn(moment.frame)) !== String(foodIn(run.opening)))
  const end = moments.at(-1)?.frame ?? frame
  // prettier-ignore
  return {
    frame, input, answer, plants, animals, picked, about, aboutKeys, actor, adult, diet, early, behind, best, end, top, row,
    options,
    players: seats.length,
    one: picked[0],
    all: (species) => animals.filter((animal) => animal.species === species),
    named: (name, among = animals) => among.filter((a) => `${name} `.startsWith(`${COLOURS[a.seat]}’s ${a.species} ${a.paired ? 'pair' : a.printed} `)),
    laid: seats[0].hand.filter(({ key }) => answer.some((entry) => entry.endsWith(` ${key}`))).map(({ species }) => species),
    taken: plants.filter(({ key }) => answer.includes(key)),
    menu: actor?.species === 'cub' && options.cubDiet === 'same-kind' ? row(seats[actor.seat].food.at(-1)?.kind) : [...row(first), ...seconds],
    topSingles: top(animals.filter(({ paired }) => !paired)),
    tied: behind.filter((other) => other?.strength === early?.strength),
    victim: prey.find(({ seat, side }) => seat === prey[0].seat && `face-${side}` === options.sameSeatTie) ?? prey[0],
    lastPrey: frame.queue.map(({ card }) => withKey(card.key)).findLast(({ prey, fate }) => prey && fate !== 'eaten'),
    food: seats.flatMap(({ food }) => food),
    isBait: ({ quality }) => quality === house.options.vultureBait,
    firstEater: firstMeal ? foodIn(firstMeal.frame).findIndex((cards, seat) => cards > foodIn(run.opening)[seat]) : -1,
    mostCards: best.filter(({ food }) => best.every((other) => other.food.length <= food.length)),
    atEnd: played && animalsIn(end),
    gained: played && gainOf(played),
    bestGain: () => gainOf(riddle.judge(riddle.solution).played),
  }
}
