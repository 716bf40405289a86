import {
  type AnalysisOptions,
  type BestMove,
  type GameSpec,
  type Hint,
  type MixItem,
  type Objective,
  type Policy,
  play,
  type State,
  type StopReason,
  solve,
} from '@turnwise/core';
import {
  afterSpending,
  Deadline,
  describeMove,
  isSameMove,
  legalMoves,
  pairIndex,
  policyUntil,
  type Rules,
  roundIn,
  rulesOf,
  Search,
  someOpenings,
  stateText,
  timeToShow,
  validateCount,
  withHints,
} from '@turnwise/core/internal';
import { analyse } from '../analyse';
import { lineFrom } from '../typical-line';
import { GraphBuilder, type GraphEdge, type GraphNode } from './graph-builder';

/** Options of {@link graph}. */
export interface GraphOptions<S = State> extends AnalysisOptions<S> {
  /** The most states to draw. Default 60. */
  readonly maxNodes?: number;
}

/** The result of {@link graph}, as plain data. */
export interface GameGraph<S = State> {
  /** As for `solve`. Unless solved, no line is marked. */
  readonly status: 'solved' | 'unsolvable' | 'stopped';
  /** The limit that was met. */
  readonly reason?: StopReason;
  /** What the values measure. */
  readonly objective: Objective;
  /** The hints on which the values and the marked line rest. */
  readonly assumes: readonly Hint[];
  /** False if the game has more than `maxNodes` states. Those nearest to the best line, or the start, are then drawn. */
  readonly complete: boolean;
  /** The states and the endings. */
  readonly nodes: readonly GraphNode<S>[];
  /** The moves between them. */
  readonly edges: readonly GraphEdge[];
}

/** Valuing every state of a larger game is not worth it for a picture. The best line alone is far cheaper to find. */
const MAX_VALUED_STATES = 250_000;

/** The state graph with best play marked. {@link toDot} and {@link toMermaid} turn it into text. */
export function graph<S>(spec: GameSpec<S>, options: GraphOptions<NoInfer<S>> = {}): GameGraph<S> {
  const { maxNodes = 60, ...rest } = options as GraphOptions;
  validateCount('maxNodes', maxNodes, 1);
  const rules = rulesOf(spec, 'graph', rest);
  const started = performance.now();
  const openings = someOpenings(rules, rest.from);
  const { policy, worth, ...verdict } = bestPlay(rules, openings[0].state, rest);
  const builder = new GraphBuilder(rules, maxNodes);
  if (openings.length > 1) builder.nodes.push({ id: 0, label: 'start', opponent: false, best: false, cut: false });
  else builder.nodeOf(openings[0]);

  const { from, maxMemory, signal } = rest;
  const timeLimit = timeToShow(rest.timeLimit, performance.now() - started);
  const drawing = new Search(rules, { from, maxMemory, signal, timeLimit });
  const bestIn = policyUntil(policy, timeLimit === undefined ? signal : new Deadline(timeLimit, signal));
  let drawn = 0;
  drawing.budget.attempt(() => {
    for (const { from } of lineFrom(rules, openings, policy, { timeLimit: timeLimit && timeLimit / 2 }))
      if (!builder.nodeOf({ state: from })) break;
    // Nodes are appended as they are found, so this spreads out from the line, nearest first.
    for (; drawn < builder.nodes.length; drawn++) {
      const node = builder.nodes[drawn];
      if (node.state) drawMoves(builder, node, node.state, drawing, bestIn(node.state));
      else if (!node.ending) builder.link(node, '', drawing.openings(), verdict.status === 'solved');
    }
  });
  const game = play(rules.spec);
  for (const node of builder.nodes) {
    if (node.id >= drawn && !node.ending) node.cut = true;
    if (!node.state) continue;
    node.opponent = game.isOpponentTurn(node.state);
    if (worth) node.value = worth(node.state);
  }
  if (verdict.status === 'solved') builder.nodes[0].best = true;
  const edges = builder.markBestPlay();
  const { nodes } = builder;
  const complete = !nodes.some(({ cut }) => cut);
  return { ...verdict, objective: rules.objective, complete, nodes, edges } as GameGraph<S>;
}

function drawMoves(
  builder: GraphBuilder,
  node: GraphNode,
  state: State,
  drawing: Search,
  best: BestMove | undefined,
): void {
  const round = roundIn(drawing.problem.rules, state);
  const { mix = [], opponentMix = [] } = best ?? {};
  if (mix.length > 0) Object.assign(node, { mix: mix.map(shareOf), opponentMix: opponentMix.map(shareOf) });
  const pairs =
    round && new Set(mix.flatMap((mine) => opponentMix.map((reply) => pairIndex(round, mine.index, reply.index))));
  for (const move of legalMoves(drawing.problem.rules, state)) {
    const named = describeMove(move, state);
    const isBest = pairs ? pairs.has(move.index) : isSameMove(named, best);
    builder.link(node, named.label, drawing.outcomesOf(state, move), isBest);
  }
}

function shareOf({ label, probability }: MixItem): Pick<MixItem, 'label' | 'probability'> {
  return { label, probability };
}

interface MarkedPlay extends Pick<GameGraph, 'status' | 'reason' | 'assumes'> {
  readonly policy: Policy;
  readonly worth: ((state: State) => number | null) | undefined;
}

function bestPlay({ spec, opaque }: Rules, start: State, options: AnalysisOptions): MarkedPlay {
  const none: Policy = () => undefined;
  const maxStates = Math.min(options.maxStates ?? Infinity, MAX_VALUED_STATES);
  const { at, value, stats, assumes } = analyse(spec, { ...options, maxStates });
  if (at) {
    const worth = (state: State) => at(state).value;
    if (value === null) return { status: 'unsolvable', assumes, policy: none, worth };
    const policy: Policy = (state) => {
      const { best, round } = at(state);
      const [mix, opponentMix] = [round?.mine, round?.theirs].map((items) =>
        items?.flatMap((item) => (item.probability > 0 ? { ...item, item: item.label } : [])),
      );
      return best && { ...best, value: best.value ?? Infinity, mix, opponentMix };
    };
    return { status: 'solved', assumes, policy, worth };
  }

  const result = solve(spec, afterSpending(withHints(options, ['bound', 'guarantee', 'canonical']), stats.ms));
  if (result.status === 'stopped')
    return { status: 'stopped', reason: result.reason, assumes: [], policy: none, worth: undefined };
  const { status, plan = [] } = result;
  const planned = new Map(
    plan.map((step, at) => [stateText(plan[at - 1]?.state ?? start, opaque), { ...step, value: 0 }]),
  );
  return {
    status,
    assumes: result.assumes,
    policy: result.policy ?? ((state) => planned.get(stateText(state, opaque))),
    worth: undefined,
  };
}
