import { showRefutedEstimate } from '../../report/problem-text';
import { AuditError } from '../../spec/errors';
import type { NodeId } from '../contract';
import { placeAt } from '../replay';
import type { Search } from '../search';
import type { Nodes } from '../stores/nodes';

/** A play that ends from the node `last`, and loses `total`. */
export interface Win {
  readonly last: NodeId;
  readonly total: number;
}

/** The rest of a play shows what can be done from each of its states. Throws if `bound` promises less in one of them. */
export function refuteBound(
  search: Search,
  nodes: Nodes,
  losses: Float64Array,
  bounds: Float64Array,
  { last, total }: Win,
): void {
  const { stakes, objective } = search.problem.rules;
  for (let node = last; node >= 0; node = nodes.parent(node)) {
    const rest = total - losses[node];
    if (!stakes.exceeds(bounds[node], rest, Math.abs(total) + Math.abs(rest))) continue;
    const problem = showRefutedEstimate(
      'bound',
      objective,
      stakes.worth(bounds[node]),
      stakes.worth(rest),
      'for this state',
    );
    const finding = search.problem.uses.canonical
      ? new AuditError(`${problem} If that play is not a real one, canonical is false.`, ['bound', 'canonical'])
      : new AuditError(problem, ['bound']);
    throw placeAt(search, finding, nodes, node);
  }
}
