import { runSections } from './figure'

void runSections({})
