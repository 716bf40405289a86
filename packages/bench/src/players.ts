// Prints a row for each game. `learn` and `mcts` get the CPU time that the bot took to prepare and play, and at least a second.
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { bot, type GameSpec, learn, type MixedStrategy, mcts, simulate, solve, TurnwiseError } from 'turnwise';

/** Too large to prove. Their opponent is `mcts`. */
const LARGE = ['caravan', 'hex', 'merge'];
const LEAST_SECONDS = 1;
const PILOT = { games: 100, simulations: 10, runs: 20 };

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '500' }, 'no-proof': { type: 'boolean' } },
  allowPositionals: true,
});
const runs = Number(values.runs);
const examples = readdirSync('examples').flatMap((file) =>
  file.endsWith('.ts') && file !== 'boss.ts' ? file.slice(0, -3) : [],
);
const rounded = (value: number): string => String(Number(value.toPrecision(4)));

function secondsOf(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function rowFor(spec: GameSpec, isLarge: boolean): string[] {
  const best = isLarge ? undefined : solve(spec, { maxStates: 200_000 });
  const hasOpponent =
    spec.isOpponentTurn !== undefined || Object.values(spec.actions).some((action) => 'replies' in action);
  const opponent = hasOpponent
    ? (best?.status === 'solved' && best.policy) || mcts(spec, { simulations: 200, seed: 3 })
    : undefined;
  const measure = (player: MixedStrategy, games = runs): string => {
    const { mean, high, success } = simulate(spec, player, { runs: games, seed: 2, opponent });
    if (mean === null) return `fails ${Math.ceil(100 * (1 - (success?.mean ?? 0)))}%`;
    return high === null || high === mean
      ? rounded(mean)
      : `${rounded(mean)} ± ${Number((high - mean).toPrecision(1))}`;
  };
  const cells = [best?.value === undefined ? '–' : rounded(best.value)];
  const spent = secondsOf(() => cells.push(measure(bot(spec, { maxStates: values['no-proof'] ? 1 : undefined }))));
  const seconds = Math.max(LEAST_SECONDS, spent);
  /** The amount that takes that long. The first pilot run only warms the code up. */
  const scaled = (amount: number, pilot: (amount: number) => unknown, times = 1): number => {
    const small = secondsOf(() => pilot(amount));
    const large = secondsOf(() => pilot(4 * amount));
    const each = Math.max(large - small, large / 2) / (3 * amount);
    return Math.ceil(seconds / times / each);
  };
  try {
    cells.push(measure(learn(spec, { games: scaled(PILOT.games, (games) => learn(spec, { games })) })));
  } catch (error) {
    if (!(error instanceof TurnwiseError)) throw error;
    cells.push('refuses');
  }
  const pilot = (simulations: number): string => measure(mcts(spec, { simulations }), PILOT.runs);
  const times = simulate(spec, mcts(spec, { simulations: 1 }), { runs: 2, opponent }).hadLuck ? runs / PILOT.runs : 1;
  cells.push(measure(mcts(spec, { simulations: scaled(PILOT.simulations, pilot, times) })));
  return [...cells, spent.toFixed(1)];
}

console.log('| Game | Best | `bot` | `learn` | `mcts` | CPU (s) |\n| --- | --: | --: | --: | --: | --: |');
for (const name of positionals.length > 0 ? positionals : [...examples, ...LARGE]) {
  const isLarge = LARGE.includes(name);
  const { default: game } = await import(
    new URL(`${isLarge ? './games' : '../../../examples'}/${name}.js`, import.meta.url).href
  );
  const spec: GameSpec = game.spec?.() ?? game;
  if (!spec.view) console.log(`| ${[name, ...rowFor(spec, isLarge)].join(' | ')} |`);
}
