import type { StateSpace } from '../../engine';
import { Attractor, BARRED, GOAL, STEP } from './attractor';
import { type Component, NO_MOVE } from './component';
import { Evaluator } from './evaluator';
import { FirstPolicy } from './first-policy';
import { Workspace } from './workspace';

const NODE_ARRAYS = { settledPart: 'floats', previous: 'ints' } as const;

/** An advantage below this share of the largest value may be rounding, and is left to the next round. */
const RESOLUTION = 1e-12;
const MAX_ROUNDS = 24;

const PLAYER = 0;
const OPPONENT = 1;

/**
 * Cycles with chance: policy iteration. Start from moves that are certain to get out, compute their exact values, and
 * switch wherever another move is better under those values. With an opponent, each of the player's policies is valued
 * against the best reply. A policy that no switch improves is optimal.
 *
 * An advantage too small to see can still add up over a billion turns. So where moves seem tied, the values found are
 * subtracted from the game, and what remains is solved again at its own, much finer, scale.
 */
export class ChanceCycles {
  private readonly attractor: Attractor;
  private readonly firstPolicy: FirstPolicy;
  private readonly evaluator: Evaluator;
  private readonly workspace: Workspace<typeof NODE_ARRAYS>;
  /** Whether the last look at each side's moves met one that was too close to call. */
  private readonly sawTie = [false, false];
  private switches = 0;

  constructor(
    private readonly space: StateSpace,
    private readonly component: Component,
  ) {
    this.attractor = new Attractor(space, component);
    this.firstPolicy = new FirstPolicy(space, component, this.attractor);
    this.evaluator = new Evaluator(space, component);
    this.workspace = new Workspace(space.memory, NODE_ARRAYS);
  }

  solve(): void {
    const { component } = this;
    const { value, choice } = component.nodes;
    const { settledPart } = this.workspace.sized(component.size);
    if (component.hasOpponent && component.hasGain) this.refuseGainingCycles();
    this.firstPolicy.choose();
    for (let node = 0; node < component.size; node++) settledPart[node] = 0;

    for (let round = 0; ; round++) {
      this.switches = 0;
      this.iterate(round);
      const mayImprove = (this.sawTie[PLAYER] || this.sawTie[OPPONENT]) && (round === 0 || this.switches > 0);
      if (!mayImprove || round === MAX_ROUNDS) break;
      this.subtractValues(settledPart);
    }
    for (let node = 0; node < component.size; node++) if (choice[node] !== NO_MOVE) value[node] += settledPart[node];
    this.firstPolicy.chooseSpoilers();
    this.attractor.chooseAmongHopeless();
  }

  private iterate(round: number): void {
    const { component } = this;
    this.sawTie[OPPONENT] = false;
    this.bestReply();
    while (this.improve(PLAYER)) {
      // A switch can close off every exit only if the loop that it closes gains, or seems to by rounding.
      if ((component.hasGain || round > 0) && this.isTrapped(true)) {
        if (round === 0 && !component.hasOpponent) throw component.gainingLoop(this.trappedLoop());
        if (!this.undoTrappedSwitches()) return;
      }
      // Real switches lower the values. Anything else is rounding, and could go on for ever.
      if (this.bestReply() >= 0) return;
      this.switches++;
    }
  }

  /** Values the player's policy against the opponent's best reply. Returns the total change in the values. */
  private bestReply(): number {
    let change = this.evaluator.evaluate();
    while (this.component.hasOpponent && this.improve(OPPONENT)) {
      const rise = this.evaluator.evaluate();
      change += rise;
      if (rise <= 0) break;
      this.switches++;
    }
    return change;
  }

  /** Switches each node of one side to its best move under the current values. Returns whether any switched. */
  private improve(side: number): boolean {
    const { component, space } = this;
    const { opponent, firstMove, choice } = component.nodes;
    const { firstEdge } = component.moves;
    const { previous } = this.workspace.sized(component.size);
    const sign = side === OPPONENT ? -1 : 1;
    const tolerance = RESOLUTION * this.evaluator.scale;
    let switched = false;
    let sawTie = false;
    for (let node = 0; node < component.size; node++) {
      const current = choice[node];
      previous[node] = current;
      if (opponent[node] !== side || current === NO_MOVE) continue;
      space.tick();
      let best = -tolerance;
      for (let move = firstMove[node]; move < firstMove[node + 1]; move++) {
        if (move === current) continue;
        const excess = sign * this.excess(move, node);
        // A move that leaves at once cannot be repeated, so its advantage cannot add up.
        if (Math.abs(excess) <= tolerance && firstEdge[move + 1] > firstEdge[move]) sawTie = true;
        if (excess >= best) continue;
        best = excess;
        choice[node] = move;
        switched = true;
      }
    }
    this.sawTie[side] = sawTie;
    return switched;
  }

  /** How much more a move loses than its node's value. Summing differences keeps small ones accurate. */
  private excess(move: number, node: number): number {
    const { nodes, moves, edges } = this.component;
    const { value } = nodes;
    const own = value[node];
    let excess = moves.loss[move] + moves.exitChance[move] * (moves.exitValue[move] - own);
    for (let edge = moves.firstEdge[move], end = moves.firstEdge[move + 1]; edge < end; edge++) {
      excess += edges.chance[edge] * (value[edges.target[edge]] - own);
    }
    return excess;
  }

  /** Rewrites the game so that its values are what is still missing from the current ones. Best moves stay best. */
  private subtractValues(settledPart: Float64Array): void {
    const { size, moveCount, nodes, moves } = this.component;
    for (let move = 0; move < moveCount; move++) {
      const node = moves.owner[move];
      this.space.tick();
      if (nodes.choice[node] === NO_MOVE) continue;
      moves.loss[move] = this.excess(move, node);
      moves.exitValue[move] = 0;
    }
    for (let node = 0; node < size; node++) {
      if (nodes.choice[node] === NO_MOVE) continue;
      settledPart[node] += nodes.value[node];
      nodes.value[node] = 0;
    }
  }

  /** Whether the chosen moves keep play inside for ever from some node. A node with no choice counts as a way out. */
  private isTrapped(opponentMayDeviate: boolean): boolean {
    const { component, attractor } = this;
    const { opponent, choice } = component.nodes;
    const { owner, exitChance } = component.moves;
    const role = attractor.roles();
    for (let move = 0; move < component.moveCount; move++) {
      const node = owner[move];
      const inPlay = choice[node] === move || (opponentMayDeviate && opponent[node] === OPPONENT);
      role[move] = choice[node] === NO_MOVE ? GOAL : !inPlay ? BARRED : exitChance[move] > 0 ? GOAL : STEP;
    }
    return attractor.spread(opponentMayDeviate) < component.size;
  }

  /** Returns whether any switch is left. */
  private undoTrappedSwitches(): boolean {
    const { size, nodes } = this.component;
    const { previous } = this.workspace.sized(size);
    let switched = false;
    for (let node = 0; node < size; node++) {
      if (this.attractor.via[node] === NO_MOVE) nodes.choice[node] = previous[node];
      switched ||= nodes.choice[node] !== previous[node];
    }
    return switched;
  }

  /** The moves of a loop that `isTrapped` found. */
  private trappedLoop(): number[] {
    const { nodes, moves, edges } = this.component;
    const targets = (node: number) =>
      edges.target.subarray(moves.firstEdge[nodes.choice[node]], moves.firstEdge[nodes.choice[node] + 1]);
    // Walk until a node repeats, to leave out the moves that only lead up to the loop.
    let entry = this.attractor.via.indexOf(NO_MOVE);
    for (const passed = new Set<number>(); !passed.has(entry); entry = targets(entry)[0]) passed.add(entry);
    const loop = new Set([entry]);
    for (const node of loop) for (const next of targets(node)) loop.add(next);
    return Array.from(loop, (node) => nodes.choice[node]);
  }

  /** Lets both sides gain together and stop at will, using only moves that stay inside. Throws if they never stop. */
  private refuseGainingCycles(): void {
    const { component, evaluator } = this;
    const { value, choice } = component.nodes;
    const { owner, exitChance } = component.moves;
    value.fill(0, 0, component.size);
    evaluator.evaluate();
    for (let change = -1; change < 0; change = evaluator.evaluate()) {
      for (let move = 0; move < component.moveCount; move++) {
        this.space.tick();
        const gains = exitChance[move] === 0 && this.excess(move, owner[move]) < -RESOLUTION * evaluator.scale;
        if (gains) choice[owner[move]] = move;
      }
      if (this.isTrapped(false)) throw component.gainingLoop(this.trappedLoop());
    }
  }
}
