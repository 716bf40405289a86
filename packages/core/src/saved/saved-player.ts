// The envelope that every saved player has: its format, its game and a checksum.
import { isPlain } from '../spec/contents';
import { TurnwiseError } from '../spec/errors';
import type { Rules } from '../spec/rules';
import { showValue } from '../spec/show';
import { fingerprintOf, type GameFingerprint, hashOfText } from './fingerprint';

const FORMAT = 'turnwise player';
const VERSION = 1;

/** A player as plain JSON. Only `loadPlayer` and `loadPolicy` read what is inside. */
export interface SavedPlayer {
  /** Always `'turnwise player'`. */
  readonly format: string;
  /** The version of the format. Later releases read earlier versions. */
  readonly version: number;
  /** What was saved. */
  readonly kind: 'policy' | 'learned' | 'bot';
  /** What the game must be like. */
  readonly game: GameFingerprint;
  /** The player itself. */
  readonly content: unknown;
  /** Of all the rest. */
  readonly checksum: number;
}

export function sealPlayer(rules: Rules, kind: SavedPlayer['kind'], content: unknown): SavedPlayer {
  const saved = { format: FORMAT, version: VERSION, kind, game: fingerprintOf(rules, kind !== 'policy'), content };
  return { ...saved, checksum: checksumOf(saved) };
}

/** Throws unless `data` is a whole saved player, made for this game. */
export function openPlayer(rules: Rules, data: unknown): SavedPlayer {
  if (!isPlain(data) || data.format !== FORMAT) {
    const advice = typeof data === 'string' ? ' Parse the text first, with JSON.parse.' : '';
    throw new TurnwiseError(`This is not a saved player: ${showValue(data).slice(0, 60)}.${advice}`);
  }
  if (data.version !== VERSION) {
    throw new TurnwiseError(
      `The saved player has version ${showValue(data.version)}, but this release reads only ${VERSION}. Upgrade Turnwise, or save the player again.`,
    );
  }
  const saved = data as unknown as SavedPlayer;
  if (saved.checksum !== checksumOf(saved)) throw new TurnwiseError('The saved player is damaged. Save it again.');
  const game = fingerprintOf(rules, saved.kind !== 'policy');
  const part = (['fields', 'actions', 'objective', 'play'] as const).find((name) => saved.game?.[name] !== game[name]);
  if (!part) return saved;
  const difference =
    part === 'play'
      ? 'Its fields and actions are the same, but a rule or a parameter is not.'
      : `It had the ${part} ${saved.game?.[part]}, and this one has ${game[part]}.`;
  throw new TurnwiseError(`The player was saved for another game. ${difference} Save it again for this one.`);
}

function checksumOf({ kind, game, content }: Omit<SavedPlayer, 'checksum'>): number {
  // A database may give the keys back in another order.
  const inOrder = (_: string, part: unknown): unknown =>
    isPlain(part) && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part;
  return hashOfText(JSON.stringify([kind, game, content], inOrder));
}
