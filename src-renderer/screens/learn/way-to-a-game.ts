import type { Router } from 'vue-router'
import { t } from '../../base/language'
import { hasScreen } from '../../base/screens'

/** The way on from learning: to a game at `path`, or to the real cards in an edition that has no bots. */
export const wayToAGame = (router: Router, path: string) =>
  hasScreen(path)
    ? { label: t('Play your own game', '自己玩一場'), run: () => router.push(path) }
    : { label: t('Play with the real cards', '拿實體牌來玩'), run: () => router.push('/companion') }
