import { QUALITY_WORDS } from '../names'
import type { OptionName, Options } from '../../game/options'
import { en, say, zh, type Text } from '../../text/text'

/** How each option is named, and what each of its values means at the table. */
export const OPTION_WORDS: { [Name in OptionName]: { title: Text; values: Record<Options[Name], Text> } } = {
  vultureBait: {
    title: say('The vulture’s bait', '禿鷹的誘餌'),
    values: {
      harvest: say('The vulture watches the harvest cards.', '禿鷹盯的是豐收卡。'),
      withered: say(
        'The vulture watches the withered plants, not the harvest cards.',
        '禿鷹盯的是枯萎植物，不是豐收卡。',
      ),
    },
  },
  vultureScavenges: {
    title: say('When the vulture scavenges', '禿鷹何時撿便宜'),
    values: {
      'if-no-bait-taken': say(
        'Any animal that takes the bait spoils it for the vultures.',
        '只要有動物拿了誘餌，禿鷹就不能撿便宜。',
      ),
      'if-it-did-not-strike': say(
        'Every vulture that did not strike scavenges, whatever was eaten.',
        '不管誘餌有沒有被拿走，沒突襲的禿鷹都能撿便宜。',
      ),
    },
  },
  snakeAtPair: {
    title: say('The snake and a strong pair', '蛇遇到最強壯的一對'),
    values: {
      'next-strongest': say(
        'The snake ignores pairs, and scares the strongest single animal.',
        '蛇跳過成對的動物，嚇跑單隻裡最強壯的。',
      ),
      nobody: say(
        'If a pair alone is the strongest, the snake scares nobody.',
        '如果最強壯的只有成對的動物，蛇就誰也嚇不跑。',
      ),
    },
  },
}

export const optionWords = <Name extends OptionName>(name: Name, value: Options[Name]): Text =>
  OPTION_WORDS[name].values[value]

export const baitWords = ({ vultureBait }: Options): Text =>
  say(en`${QUALITY_WORDS[vultureBait]} card`, zh`${QUALITY_WORDS[vultureBait]}卡`)

/** The opening of a sentence about scavenging. */
export const whenScavenging = (options: Options): Text =>
  options.vultureScavenges === 'if-no-bait-taken'
    ? say(en`If no animal went for a ${baitWords(options)}`, zh`如果沒有動物拿${baitWords(options)}`)
    : say('If it made no strike', '如果這回合沒有突襲')
