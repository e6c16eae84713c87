import { DIETS, isGrazer, totalValue, type AnimalCard } from '../../game/cards'
import type { ClauseId } from '../../game/clauses'
import type { Place, Player } from '../../game/seats'
import { keysOf, type Animal, type Step, type StepKind, type StepOf } from '../../game/steps'
import { en, listOf, say, zh, type Text } from '../../text/text'
import { cardWords, KIND_WORDS } from '../names'
import { cardList, castOf, type Cast } from './cast'
import { whyItFellBack } from './feeding'
import { narrate } from './index'

/** How a round went for one animal, in one sentence. */
export interface CardVerdict extends Place {
  card: AnimalCard
  text: Text
  /** The main one first. */
  rules: ClauseId[]
  /** What it won for its owner. A bat and a snake have none. */
  points?: number
}

type Told = Pick<CardVerdict, 'text' | 'rules' | 'points'>

interface Story {
  steps: readonly Step[]
  cast: Cast
  is(animal?: Animal): boolean
  /** The steps of these kinds in which the card acts, and those in which it is acted on. */
  did<Kind extends StepKind>(...kinds: Kind[]): StepOf<Kind>[]
  met<Kind extends StepKind>(...kinds: Kind[]): StepOf<Kind>[]
}

const printed = (animal: Animal): Animal => (animal.partner ? animal : { ...animal, strength: animal.card.strength })

/** The clauses that put `rival` ahead of the card in the queue. */
function whyBehind({ met }: Story, rival: Animal): ClauseId[] {
  const tie = met('tie').find(({ targets }) => targets.some(({ card }) => card.key === rival.card.key))
  return [tie ? tie.rules[0] : 'feed.order']
}

function nothing(story: Story, animal: Animal, why: Text, rules: ClauseId[]): Told {
  const { whose } = story.cast
  const bat = story.met('bat').at(0)
  const [name, left] = [whose(printed(animal)), bat?.targets[0].strength ?? 0]
  const text = bat
    ? say(
        en`${name}, weakened to ${left} by ${whose(bat.actor)}, gets nothing: ${why}.`,
        zh`${name}被${whose(bat.actor)}減到 ${left}，什麼都沒吃到：${why}。`,
      )
    : say(en`${name} gets nothing: ${why}.`, zh`${name}什麼都沒吃到：${why}。`)
  return { text, rules: [...new Set<ClauseId>([...rules, ...(bat?.rules ?? [])])], points: 0 }
}

function wentHungry(story: Story, step: StepOf<'hungry'>): Told {
  const { steps, cast } = story
  const kinds = listOf(
    step.wanted.map((kind) => KIND_WORDS[kind]),
    'or',
  )
  const ahead = steps
    .slice(0, steps.indexOf(step))
    .flatMap(({ gain, plants, actor }) =>
      gain && actor && plants?.some(({ kind }) => step.wanted.includes(kind)) ? [actor] : [],
    )
  const rivals = [...new Map(ahead.map((rival) => [rival.card.key, rival])).values()].sort((a, b) => a.seat - b.seat)
  const who = rivals.length > 2 ? say('the animals ahead of it', '排在前面的動物') : cast.all(rivals)
  const why = step.tooFew
    ? say('no kind has two cards left for it', '輪到牠時，湊不到同一種的兩張')
    : rivals.length === 0
      ? say(en`there is no ${kinds} on the table`, zh`桌上沒有${kinds}`)
      : say(
          en`${who} ${rivals.length === 1 ? 'goes first and leaves' : 'go first and leave'} no ${kinds}`,
          zh`${who}先吃，輪到牠時已經沒有${kinds}了`,
        )
  const eater = story.met('hunt', 'scavenge').at(0)?.actor
  const then = eater
    ? say(en`${why}, and then ${cast.whose(eater)} eats it`, zh`${why}，後來還被${cast.whose(eater)}吃掉`)
    : why
  const last = step.adult ? undefined : ahead.at(-1)
  const diet = step.rules.filter((rule) => rule !== 'feed.leave')
  return nothing(story, step.actor, then, [...(last ? whyBehind(story, last) : []), ...diet])
}

function ate({ cast, met }: Story, meals: StepOf<'eat'>[]): Told {
  const [{ actor, adult, fallback, freely, rules, plants }] = meals
  const early = whyItFellBack(meals[0])
  const food = meals.flatMap((meal) => meal.plants).sort((a, b) => b.points - a.points)
  const { species } = (adult ?? actor).card
  const vulture = met('scavenge').at(0)
  const vultureTook = vulture?.lost
  let why = say('', '')
  if (vulture) {
    const who = cast.whose(vulture.actor)
    why = vultureTook
      ? say(en`, which is discarded when ${who} eats it`, zh`，但之後被${who}吃掉，那張植物也要棄掉`)
      : say(en`, which still counts after ${who} eats it`, zh`，之後雖然被${who}吃掉，分數照算`)
  } else if (early) {
    why = say(en`, as ${early}`, zh`，因為${early}`)
  } else if (fallback && isGrazer(species)) {
    const gone = KIND_WORDS[DIETS[species].first]
    why = say(en`, as there is no ${gone} left for it`, zh`，因為已經沒有${gone}了`)
  } else if (food.length === 1 && plants[0].quality === 'harvest' && !freely) {
    why = say(', as a harvest card has to be taken first', '，因為有豐收卡就要先拿')
  } else if (actor.partner) why = say(', one card between the two', '，兩隻合拿一張')
  const [name, cards] = [cast.whose(actor), cardList(food)]
  return {
    text: say(en`${name} eats ${cards}${why}.`, zh`${name}吃到${cards}${why}。`),
    rules,
    points: vultureTook ? 0 : totalValue(food),
  }
}

function declined(story: Story, { actor, rules }: StepOf<'pass'>): Told {
  const eater = story.met('hunt', 'scavenge').at(0)?.actor
  const enemy = eater && story.cast.whose(eater)
  const why = enemy
    ? say(en`it chooses not to eat, and then ${enemy} eats it`, zh`牠選擇不吃，後來還被${enemy}吃掉`)
    : say('it chooses not to eat', '牠選擇不吃')
  return nothing(story, actor, why, rules)
}

function hunted({ cast: { whose } }: Story, step: StepOf<'hunt' | 'strike' | 'scavenge'>): Told {
  const { actor, targets, gain, rules, plants } = step
  const [name, prey] = [whose(actor), whose(targets[0])]
  const text = plants
    ? say(
        en`${name} takes both ${prey} and the ${cardWords(plants[0])} that it went for.`,
        zh`${name}把${prey}和牠要吃的${cardWords(plants[0])}一起叼走。`,
      )
    : rules[0] === 'tiger.hunt'
      ? say(en`${name} eats ${prey}, the strongest prey left.`, zh`${name}吃掉${prey}，牠是桌上最強壯的獵物。`)
      : say(en`${name} eats ${prey} once the feeding is over.`, zh`大家吃完之後，${name}吃掉${prey}。`)
  return { text, rules, points: gain.points }
}

function lost(story: Story): Told | undefined {
  const { whose } = story.cast
  const step = story.met('snake', 'hunt', 'strike').at(0) as Step | undefined
  const animal = step?.targets?.find(story.is)
  if (!step?.actor || !animal) return undefined
  const enemy = whose(step.actor)
  if (step.kind === 'strike') {
    const bait = cardWords(step.plants[0])
    const why = say(en`it goes for ${bait}, and ${enemy} takes them both`, zh`牠正要吃${bait}，就被${enemy}一起叼走`)
    return nothing(story, animal, why, step.rules)
  }
  if (step.kind === 'hunt') {
    const why = say(en`${enemy} goes first and eats it`, zh`還沒輪到牠，就先被${enemy}吃掉了`)
    return nothing(story, animal, why, [...step.rules, ...whyBehind(story, step.actor)])
  }
  const why = say(
    en`${enemy} scares off the strongest animal in its reach`,
    zh`牠是${enemy}嚇得到的動物裡最強壯的，所以被嚇跑了`,
  )
  return nothing(story, animal, why, step.rules)
}

function verdictOn(story: Story, players: readonly Player[]): Told | undefined {
  const { did } = story
  const [meals, hungry, prey] = [did('eat'), did('hungry').at(0), did('hunt', 'strike', 'scavenge').at(0)]
  if (meals.length > 0) return ate(story, meals)
  if (hungry) return wentHungry(story, hungry)
  if (prey) return hunted(story, prey)
  const passed = did('pass').at(0)
  if (passed && passed.actor.card.species !== 'bat') return declined(story, passed)
  // These steps are a verdict as they stand.
  const unfed = did('hunt-none', 'scavenge-none', 'cub-unfed').at(0) as Step | undefined
  const step = unfed ?? (did('bat', 'pass', 'bat-idle', 'snake', 'snake-idle', 'snake-again').at(0) as Step | undefined)
  return step ? { text: narrate(step, players), rules: step.rules, points: unfed && 0 } : lost(story)
}

/** Leaves out what these bats did to their victims. */
function withoutBats(steps: readonly Step[], bats: readonly Step[]): readonly Step[] {
  if (bats.length === 0) return steps
  const victims = bats.map(({ targets }) => targets?.[0].card.key)
  const plain = (animal: Animal) => (victims.includes(animal.card.key) ? printed(animal) : animal)
  return steps.flatMap((step) =>
    bats.includes(step)
      ? []
      : [{ ...step, actor: step.actor && plain(step.actor), targets: step.targets?.map(plain) } as Step],
  )
}

/**
 * The verdict on each of a round's `animals`, from the engine's steps.
 * `assumed` are the landings that nobody has told us of. Only the bat's own verdict speaks of one.
 */
export function cardVerdicts(
  animals: readonly Animal[],
  all: readonly Step[],
  players: readonly Player[],
  assumed: readonly Step[] = [],
): CardVerdict[] {
  const [known, cast] = [withoutBats(all, assumed), castOf(players)]
  return animals.map(({ seat, side, card }) => {
    const steps = card.species === 'bat' ? all : known
    const is = (animal?: Animal) => animal !== undefined && keysOf(animal).includes(card.key)
    const among =
      (isAbout: (step: Step) => boolean) =>
      <Kind extends StepKind>(...kinds: Kind[]) =>
        steps.filter((step) => kinds.includes(step.kind as Kind) && isAbout(step)) as unknown as StepOf<Kind>[]
    const did = among(({ actor }) => is(actor))
    const met = among(({ targets = [] }) => targets.some(is))
    const story = { steps, cast, is, did, met }
    // Only a cub that was given without its adult takes no part.
    const alone = say('it eats only with an elephant, a buffalo or a monkey', '牠要跟著大象、水牛或猴子才有得吃')
    return {
      seat,
      side,
      card,
      ...(verdictOn(story, players) ?? nothing(story, { seat, side, card }, alone, ['cub.escort'])),
    }
  })
}
