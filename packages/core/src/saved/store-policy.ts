import { BOTH, OPPONENT, PLAYER } from '../compile/successor-generator';
import { actionOf, itemIndexOf } from '../compile/tags';
import type { MixItem } from '../play/round';
import type { NodeId } from '../search/contract';
import { ROOT } from '../search/graph/state-registry';
import { Topology } from '../search/graph/topology';
import type { Limits } from '../search/options';
import type { SearchProblem } from '../search/problem';
import type { BestMove, Policy } from '../search/result';
import { Search } from '../search/search';
import { TurnwiseError, unknownName } from '../spec/errors';
import { encodeRuns, StateNumbers, type StoredAnswer, type StoredMix, type StoredPolicy } from './policy-table';

/** Options of `savePlayer`. They matter only for a policy, which may have to solve on as it is saved. */
export interface SaveOptions extends Omit<Limits, 'onProgress'> {
  /**
   * Which states get a move. `'player'` and `'opponent'` are those that it reaches as that side, against any play of the
   * other. The default, `'either'`, is both. `'all'` is every state of the game, as a hint button needs.
   */
  readonly reach?: 'player' | 'opponent' | 'either' | 'all';
}

const NOBODY = -1;
/** The sides that keep to the policy, one in each walk. */
const FOLLOWERS = { player: [PLAYER], opponent: [OPPONENT], either: [PLAYER, OPPONENT], all: [NOBODY] };
const BYTES_PER_STATE = 160;

/** Asks a policy in every state that it can reach. Symmetric twins are kept apart, so loading needs no `canonical`. */
export function storePolicy(policy: Policy, problem: SearchProblem, options: SaveOptions): StoredPolicy {
  const { reach = 'either', ...limits } = options;
  if (!Object.hasOwn(FOLLOWERS, reach)) throw unknownName('reach', reach, Object.keys(FOLLOWERS));
  const { rules, from, facts } = problem;
  const search = new Search(rules, { ...limits, from, hints: false, audit: false });
  let stored: StoredPolicy | undefined;
  const reason = search.budget.attempt(() => {
    const walk = new PolicyWalk(new Topology(search), policy);
    const followers = FOLLOWERS[reach].filter((side) => side !== OPPONENT || facts.opponent);
    do walk.askAll(followers);
    while (walk.hasChanged());
    stored = walk.stored();
  });
  search.budget.memory.release();
  if (stored) return stored;
  throw new TurnwiseError(
    `Saving the policy met the limit on ${reason}. Raise that, save one side with reach, or save a bot instead.`,
  );
}

class PolicyWalk {
  /** By node: the position of its answer. */
  private readonly choices = new Map<NodeId, number>();
  private readonly answers: StoredAnswer[] = [];
  private readonly positions = new Map<string, number>();

  constructor(
    private readonly topology: Topology,
    private readonly policy: Policy,
  ) {}

  askAll(followers: readonly number[]): void {
    const { topology } = this;
    topology.search.budget.ledger.used -= this.choices.size * BYTES_PER_STATE;
    this.choices.clear();
    for (const follower of followers) {
      const reached = new Set<NodeId>([ROOT]);
      for (const node of reached) {
        topology.expand(node);
        const answer = topology.isState(node) ? this.answerAt(node) : null;
        for (let move = topology.firstMove(node); move < topology.endMove(node); move++) {
          if (!this.mayPlay(follower, answer, node, move)) continue;
          for (let outcome = topology.firstOutcome(move); outcome < topology.firstOutcome(move + 1); outcome++)
            if (topology.target(outcome) > ROOT) reached.add(topology.target(outcome));
        }
        topology.release(node);
      }
    }
  }

  /** As a policy solves on it may turn to another best move, and its old and new moves together could go round a cycle. */
  hasChanged(): boolean {
    for (const [node, choice] of this.choices) if (this.ask(node) !== choice) return true;
    return false;
  }

  stored(): StoredPolicy {
    const { topology } = this;
    const { rules } = topology.search.problem;
    const texts = new Map(rules.opaque?.tables.map((table) => [table, new Set<string>()]));
    for (const node of this.choices.keys())
      rules.opaque?.map(topology.stateOf(node), (value, table) => texts.get(table)?.add(table.textOf(value)));
    const opaque = Object.fromEntries([...texts].map(([{ name }, keys]) => [name, [...keys].sort()]));
    const numbers = new StateNumbers(rules.state, opaque);
    const rows = Array.from(this.choices, ([node, choice]) => ({
      number: numbers.numberOf(topology.stateOf(node)),
      choice,
    }));
    rows.sort((a, b) => (a.number < b.number ? -1 : 1));
    const gaps = rows.map(({ number }, at) => number - (rows[at - 1]?.number ?? -1n));
    return {
      opaque,
      answers: this.answers,
      gaps: encodeRuns(gaps),
      choices: encodeRuns(rows.map(({ choice }) => choice)),
    };
  }

  private answerAt(node: NodeId): StoredAnswer {
    if (!this.choices.has(node)) {
      this.topology.search.budget.ledger.charge(BYTES_PER_STATE);
      this.choices.set(node, this.ask(node));
    }
    return this.answers[this.choices.get(node) as number];
  }

  private ask(node: NodeId): number {
    const { clock } = this.topology.search.budget;
    // One answer may take a search of its own.
    clock.tick(clock.stride);
    const answer = storedAnswer(this.policy(this.topology.stateOf(node)));
    const text = JSON.stringify(answer);
    const position = this.positions.get(text) ?? this.answers.push(answer) - 1;
    this.positions.set(text, position);
    return position;
  }

  private mayPlay(follower: number, answer: StoredAnswer, node: NodeId, move: number): boolean {
    const { topology } = this;
    const mover = topology.mover(node);
    if (!answer || follower === NOBODY || (mover !== follower && mover !== BOTH)) return true;
    const { rules } = topology.search.problem;
    const id = topology.moveId(move);
    const [action, index, round] = answer;
    if (!round) return actionOf(rules, id).name === action && itemIndexOf(rules, id) === index;
    const [pair, columns] = [itemIndexOf(rules, id), topology.columns(node)];
    const [mix, item] = follower === PLAYER ? [round[1], Math.floor(pair / columns)] : [round[2], pair % columns];
    return mix.some(([played]) => played === item);
  }
}

function storedAnswer(move: BestMove | undefined): StoredAnswer {
  if (!move) return null;
  const { action, index, reply = 0, mix, opponentMix } = move;
  const stored = (items: readonly MixItem[]): StoredMix => items.map((item) => [item.index, item.probability]);
  return mix && opponentMix ? [action, index, [reply, stored(mix), stored(opponentMix)]] : [action, index];
}
