import { say } from '@shared/text/text'
import { down, position, up } from '../position'
import type { Chapter } from './lesson'

const goal: Chapter = {
  id: 'goal',
  title: say('Breakfast time', '開飯了'),
  picture: 'banana',
  teaches: [],
  pages: [
    {
      id: 'welcome',
      tell: say(
        'It is breakfast time in the jungle! Food is points, and the most points wins.',
        '叢林開飯了！吃到食物就有分數，分數最高的人獲勝。',
      ),
      position: position('grass 2, banana 3', ['monkey 4', 'buffalo 3']),
    },
    {
      id: 'feed',
      position: position('grass 2, banana 2, banana 4, nut 1', ['monkey 5', '']),
      question: { ask: 'meal', by: up(0), mustEat: true },
      prompt: say(
        'You are Red, and your monkey is hungry. Pick a banana for it!',
        '你是紅方，你的猴子餓了。挑一張香蕉給牠吧！',
      ),
      hint: say('Bananas are the yellow ones, in the middle of the table.', '香蕉是黃色的，在桌子中間。'),
      praise: say('Yum! Those are your first points.', '好吃！你得到第一筆分數了。'),
    },
    {
      id: 'card',
      tell: say('An animal’s card tells you three things.', '一張動物卡會告訴你三件事。'),
      position: position('', ['buffalo 5', '']),
      anatomy: true,
    },
    {
      id: 'points',
      position: position('nut 2', ['elephant 9', '']),
      question: { ask: 'points', by: up(0) },
      praise: say('The points are on the food.', '分數寫在食物上。'),
    },
    {
      id: 'best',
      position: position('grass 2, grass 3, grass 4, nut 3', ['buffalo 5', '']),
      question: { ask: 'meal', by: up(0), most: true, mustEat: true },
      prompt: say('Your buffalo eats one grass. Get the most points!', '你的水牛可以吃一張草。挑分數最高的！'),
      hint: say('Compare the numbers on the grass cards.', '比比看每張草上面的數字。'),
      praise: say('One animal, one card. So pick a good one!', '一隻動物吃一張，當然要挑好的！'),
    },
  ],
}

const PLANTS = 'grass 3, grass 2, banana 3, banana 2, nut 2'
const THREE_SEATS = ['elephant 8, monkey 3', 'buffalo 5, elephant 9', 'monkey 4, buffalo 2']

const laying: Chapter = {
  id: 'laying',
  title: say('One up, one down', '一明一暗'),
  picture: 'flower',
  teaches: ['play.two-cards', 'play.reveal'],
  pages: [
    {
      id: 'show',
      tell: say(
        'Each round, everybody sends two animals to breakfast: one face up, and one as a secret.',
        '每回合，每個人派兩隻動物去吃早午餐：一張亮出來，一張偷偷蓋著。',
      ),
      position: position('grass 3, banana 2, nut 1', ['elephant 8, monkey 3', 'buffalo 5, monkey 4'], {
        from: 'play',
        to: 'play',
        viewer: 'public',
      }),
    },
    {
      id: 'lay',
      position: position('grass 3, banana 2, nut 1', ['hand elephant 9, buffalo 6, monkey 4', 'buffalo 5, monkey 2'], {
        from: 'play',
        to: 'play',
        leader: 1,
      }),
      question: { ask: 'play', sides: true },
      prompt: say('Your turn! Play any two cards from your hand.', '輪到你了！從手牌裡隨便出兩張。'),
      hint: say('One card goes face up. The other goes face down.', '一張當明牌，另一張當暗牌。'),
      praise: say('One to show, one to surprise.', '一張給人看，一張當驚喜。'),
    },
    {
      id: 'turn-over',
      position: position(PLANTS, THREE_SEATS, { from: 'play', to: 'play', viewer: 'public' }),
      question: { ask: 'turn-over', after: 3 },
      prompt: say('All three players have laid their cards. What happens now?', '三個人都出完牌了。接下來要做什麼？'),
      praise: say('Everybody turns over together. Surprise!', '大家一起翻開。驚喜！'),
    },
  ],
}

const order: Chapter = {
  id: 'order',
  title: say('Strongest first', '強壯的先吃'),
  picture: 'elephant',
  teaches: ['feed.order'],
  pages: [
    {
      id: 'show',
      tell: say(
        'The strongest animal eats first, so it gets the best food.',
        '最強壯的動物先吃，所以挑得到最好的食物。',
      ),
      position: position('grass 4, grass 2', ['buffalo 3', 'buffalo 6']),
    },
    {
      id: 'first',
      position: position('grass 3, banana 4, nut 2', ['monkey 3', 'elephant 8', 'buffalo 6']),
      question: { ask: 'next', after: 0 },
      hint: say('Strength is the number at the top left. Find the biggest.', '強壯程度在卡片左上角，找出最大的。'),
      praise: say('The biggest number goes first, wherever it sits.', '不管坐在哪裡，數字最大的先吃。'),
    },
    {
      id: 'queue',
      position: position('grass 4, grass 2, banana 3, nut 2', ['buffalo 3, monkey 5', 'elephant 9, buffalo 2']),
      question: { ask: 'order' },
      hint: say('Start with the biggest strength, and work down.', '從最強壯的開始，由大排到小。'),
      praise: say('One queue for everybody’s animals.', '大家的動物都排在同一條隊伍裡。'),
    },
    {
      id: 'beat-them',
      position: position(
        'grass 3, grass 2, banana 3, banana 2, nut 2',
        ['hand elephant 10, buffalo 3, monkey 2', 'buffalo 7, monkey 4'],
        { from: 'play', leader: 1 },
      ),
      question: { ask: 'play', goal: { first: true } },
      prompt: say('Play two cards so that you eat before Yellow’s buffalo.', '出兩張牌，搶在黃方的水牛前面吃。'),
      hint: say('Which of your animals is stronger than that buffalo?', '你的哪一隻動物比那隻水牛強壯？'),
      praise: say('Face up or face down, strong is strong.', '不管明牌還是暗牌，夠強壯就先吃。'),
    },
  ],
}

const diets: Chapter = {
  id: 'diets',
  title: say('Who eats what', '誰吃什麼'),
  picture: 'buffalo',
  teaches: ['elephant.eat', 'elephant.fallback', 'buffalo.eat', 'buffalo.fallback', 'monkey.eat', 'monkey.fallback'],
  pages: [
    {
      id: 'favourites',
      tell: say(
        'Everybody has a favourite. Elephants eat nuts, buffalo eat grass, and monkeys eat bananas.',
        '每種動物都有最愛：大象吃核果，水牛吃草，猴子吃香蕉。',
      ),
      position: position('grass 3, banana 4, nut 2', ['elephant 8', 'buffalo 5', 'monkey 3']),
    },
    {
      id: 'elephant',
      position: position('grass 3, banana 4, nut 1', ['elephant 9', '']),
      question: { ask: 'meal', by: up(0), mustEat: true },
      praise: say('The favourite comes first, even when it scores less.', '就算分數比較低，也要先吃最愛的。'),
    },
    {
      id: 'second-best',
      tell: say(
        'Favourite all gone? Then, and only then, an animal eats the next food on its card.',
        '最愛的吃光了？這時候，動物才會改吃卡片上的第二種食物。',
      ),
      position: position('grass 3, banana 2', ['buffalo 4', 'buffalo 7']),
    },
    {
      id: 'no-nuts',
      position: position('grass 4, banana 3, nut 2', ['elephant 7', 'elephant 10']),
      question: { ask: 'meal', by: up(0) },
      prompt: say(
        'Yellow took the last nut! What can your elephant eat?',
        '最後一張核果被黃方吃了！你的大象可以吃什麼？',
      ),
      praise: say('Elephants and buffalo both move on to bananas.', '大象和水牛都會改吃香蕉。'),
    },
    {
      id: 'no-bananas',
      position: position('grass 3, banana 4, nut 2', ['monkey 2', 'monkey 5']),
      question: { ask: 'meal', by: up(0) },
      prompt: say('No bananas left! What can your monkey eat?', '香蕉沒了！你的猴子可以吃什麼？'),
      praise: say('Grass or a nut: a monkey may have either.', '草或核果，猴子兩種都可以。'),
    },
    {
      id: 'hungry',
      position: position('grass 3, banana 2, nut 3', ['monkey 5, buffalo 2', 'buffalo 6']),
      question: { ask: 'meal', by: down(0) },
      prompt: say('Your little buffalo is last. What can it eat?', '你的小水牛排在最後。牠可以吃什麼？'),
      hint: say('A buffalo eats grass, or else bananas. Are there any?', '水牛吃草，不然就吃香蕉。桌上還有嗎？'),
      praise: say('Latecomers can go hungry.', '來得太晚，就可能餓肚子。'),
    },
  ],
}

/** The chapters about a round of plant-eaters. */
export const BASICS = [goal, laying, order, diets]
