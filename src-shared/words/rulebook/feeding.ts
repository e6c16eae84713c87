import { en, say, sentences, zh, type Text } from '../../text/text'
import { varying, type Clause } from './clause'
import { baitWords, whenScavenging } from './options'

/** A fallback's words: `strict` as the source has it, and `loose` where an option lets the animal fall back sooner. */
const fallback = (strict: Text, loose: Text) =>
  varying(({ loneWithered, harvestDiet }) =>
    loneWithered === 'blocks-fallback' && harvestDiet === 'unchanged'
      ? strict
      : sentences(
          loose,
          loneWithered === 'allows-fallback' &&
            say('It may also do so if only withered ones are left.', '只剩枯萎的也可以改吃。'),
          harvestDiet === 'widened' &&
            say('A harvest card of that kind is open to it at any time.', '這一種的豐收卡則隨時都能吃。'),
        ),
  )

/** The clauses about what each animal eats. */
export const FEEDING_CLAUSES = {
  'feed.leave': {
    title: say('Fed animals go home', '吃飽就離開'),
    text: say(
      'After eating, an animal is gone, and out of a tiger’s reach. With nothing to eat it stays behind, hungry and in danger.',
      '動物吃到食物就離開桌面，老虎再也抓不到。沒東西吃的會餓著肚子留下來，仍然可能被吃掉。',
    ),
  },
  'elephant.eat': {
    title: say('Elephants eat nuts', '大象吃核果'),
    text: say('An elephant takes one nut card of its owner’s choice.', '大象拿一張核果，由主人挑選。'),
  },
  'elephant.fallback': {
    title: say('No nuts: a banana', '沒核果就吃香蕉'),
    ...fallback(
      say('Only when every nut is gone does an elephant take a banana.', '核果一張都不剩，大象才改吃一張香蕉。'),
      say('With no nuts left, an elephant takes a banana.', '沒有核果，大象就改吃一張香蕉。'),
    ),
  },
  'buffalo.eat': {
    title: say('Buffalo eat grass', '水牛吃草'),
    text: say('A buffalo takes one grass card of its owner’s choice.', '水牛拿一張草，由主人挑選。'),
  },
  'buffalo.fallback': {
    title: say('No grass: a banana', '沒草就吃香蕉'),
    ...fallback(
      say('Only when all the grass is gone does a buffalo take a banana.', '草一張都不剩，水牛才改吃一張香蕉。'),
      say('With no grass left, a buffalo takes a banana.', '沒有草，水牛就改吃一張香蕉。'),
    ),
  },
  'monkey.eat': {
    title: say('Monkeys eat bananas', '猴子吃香蕉'),
    text: say('A monkey takes one banana card of its owner’s choice.', '猴子拿一張香蕉，由主人挑選。'),
  },
  'monkey.fallback': {
    title: say('No bananas: grass or a nut', '沒香蕉就吃草或核果'),
    ...fallback(
      say(
        'Only when every banana is gone does a monkey take one grass or one nut.',
        '香蕉一張都不剩，猴子才改吃一張草或一張核果。',
      ),
      say('With no bananas left, a monkey takes one grass or one nut.', '沒有香蕉，猴子就改吃一張草或一張核果。'),
    ),
  },
  'harvest.first': {
    title: say('Harvest cards go first', '豐收卡優先'),
    ...varying(({ takingHarvest }) =>
      takingHarvest === 'optional'
        ? say(
            'A herbivore that can have a harvest card may take it, or any other plant that it can have.',
            '草食動物能吃的植物裡如果有豐收卡，可以拿豐收卡，也可以拿別張。',
          )
        : say(
            'A herbivore that can have a harvest card takes it ahead of any other plant.',
            '草食動物能吃的植物裡如果有豐收卡，就要先拿豐收卡。',
          ),
    ),
  },
  'tiger.hunt': {
    title: say('The tiger hunts', '老虎獵食'),
    text: say(
      'On its turn a tiger eats the strongest buffalo or monkey still on the table, even its owner’s, and scores the meat shown on that card.',
      '輪到老虎時，牠吃掉還在桌上最強壯的水牛或猴子，連主人自己的也不放過，得到那張卡上肉的分數。',
    ),
  },
  'cub.eat': {
    title: say('The cub eats too', '幼幼卡跟著吃'),
    text: say(
      'Right after its adult, a cub takes a plant of its own, eating what the adult eats.',
      '大人一吃完，幼幼卡馬上再拿一張植物，食性和大人相同。',
    ),
    ruled: {
      'cub-looks-afresh': say('A hungry adult means a hungry cub.', '大人沒吃到，幼幼卡也沒得吃。'),
    },
  },
  'cub.orphan': {
    title: say('A cub left alone', '落單的幼幼卡'),
    text: say(
      'A cub gets no food when its adult is scared off or eaten before feeding. Nothing hunts the cub itself.',
      '大人還沒覓食就被嚇跑或吃掉，幼幼卡就沒有食物。幼幼卡本身不會被獵食。',
    ),
  },
  'warthog.eat': {
    title: say('The warthog takes two', '疣豬吃兩張'),
    text: say(
      'Last of all, a warthog takes two cards of one kind: both grass, or both bananas.',
      '疣豬最後才吃，一次拿同一種的兩張：不是兩張草，就是兩張香蕉。',
    ),
    ruled: {
      'warthog-kind': ({ takingHarvest }) =>
        takingHarvest === 'optional'
          ? say(
              'It prefers a kind with two cards or more; if both have that many, its owner picks.',
              '先選還有兩張以上的那一種，條件相同才由主人挑。',
            )
          : say(
              'It prefers a kind with a harvest card, and then a kind with two cards or more; if both still qualify, its owner picks.',
              '先選有豐收卡的那一種，再選還有兩張以上的那一種，條件相同才由主人挑。',
            ),
    },
  },
  'vulture.strike': {
    title: say('The vulture strikes', '禿鷹突襲'),
    ...varying((options) =>
      say(
        en`The first buffalo or monkey to reach for a ${baitWords(options)} is carried off by the vulture, card and all. The vulture’s owner scores the meat and the plant.`,
        zh`第一隻伸手拿${baitWords(options)}的水牛或猴子，會連同那張卡一起被禿鷹叼走，肉和植物的分數都歸禿鷹的主人。`,
      ),
    ),
    ruled: {
      'one-strike': say(
        'The first vulture in seat order strikes, and it does not spare its owner’s animal. A pair or a cub is let through, and the vulture keeps waiting.',
        '由座位最前面的禿鷹出手，自己人也照吃。成對的動物和幼幼卡不會被突襲，禿鷹會繼續等。',
      ),
    },
  },
  'vulture.scavenge': {
    title: say('The vulture scavenges', '禿鷹撿便宜'),
    ...varying((options) =>
      say(
        en`${whenScavenging(options)}, each vulture in a game for three or more eats a buffalo or monkey that the feeding left hungry.`,
        zh`三人以上：覓食結束時，${whenScavenging(options)}，每隻禿鷹輪流吃掉一隻還餓著的水牛或猴子。`,
      ),
    ),
    ruled: {
      'must-scavenge': ({ takingFood }) =>
        takingFood === 'optional'
          ? say('Its owner chooses which, if any.', '吃哪一隻由主人挑，也可以不吃。')
          : say('Its owner chooses which, but cannot choose none.', '吃哪一隻由主人挑，但不能不吃。'),
    },
  },
  'vulture.two-players': {
    title: say('The vulture with two players', '兩人遊戲的禿鷹'),
    ...varying((options) =>
      say(
        en`${whenScavenging(options)}, a vulture in a game for two eats the last buffalo or monkey in the queue, even one that has fed.`,
        zh`兩人遊戲：${whenScavenging(options)}，禿鷹吃掉隊伍裡最後一隻水牛或猴子，就算牠已經吃飽也一樣。`,
      ),
    ),
    ruled: {
      'two-player-prey': say(
        'A second vulture takes the next prey up the queue.',
        '第二隻禿鷹吃隊伍裡再往前的那一隻。',
      ),
    },
  },
} satisfies Record<string, Clause>
