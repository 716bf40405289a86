// Mixes in words.
import type { MixItem } from '../play/round';
import { showChance } from './numbers';

/** Rarer than this, an item is in a mix only as a threat, or as the slight chance that ends a stand-off. */
const RARE = 1e-4;

/** How often an item is picked, as in "62.50%". */
export function showShare(probability: number): string {
  return probability > 0 && probability < RARE ? '<0.01%' : showChance(probability);
}

/** As in "strike (62.50%), guard (37.50%)" or "always guard". It holds users' labels. */
export function showMix(mix: readonly Pick<MixItem, 'label' | 'probability'>[]): string {
  const played = mix.filter(({ probability }) => probability > 0);
  if (played.length === 1) return `always ${played[0].label}`;
  return played.map(({ label, probability }) => `${label} (${showShare(probability)})`).join(', ');
}
