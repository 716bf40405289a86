import type { UnsolvableReason } from '../result';
import { Memory } from '../stores/memory';
import { ROOT } from './state-registry';
import type { Topology } from './topology';
import { Valuation } from './valuation';
import { valueAll } from './walk';

/** Why no success is certain in a game. It expands as much more of the topology as it takes to tell. */
export function whyNoWin(topology: Topology): UnsolvableReason {
  const { facts, rules } = topology.search.problem;
  const { ledger } = topology.search.budget;
  if (!facts.chance && !facts.opponent) return 'no-win';
  for (let node = ROOT; node < topology.size && !topology.canSucceed; node++) {
    if (topology.hasAllChildren(node)) continue;
    topology.expand(node);
    topology.release(node);
  }
  if (!topology.canSucceed) return 'no-win';
  if (!facts.opponent) return 'no-certain-win';
  if (!rules.hasLuck) return 'no-forced-win';

  // With both, it is down to luck only if the opponent cannot hold the chance at 0.
  const memory = new Memory(ledger);
  const odds = new Valuation(topology, rules.stakes.chanceOfSuccess(), memory, { turnLoss: () => 0 });
  valueAll(odds, new Memory(ledger));
  const reason = odds.upper(ROOT) < 0 ? 'no-certain-win' : 'no-forced-win';
  memory.release();
  return reason;
}
