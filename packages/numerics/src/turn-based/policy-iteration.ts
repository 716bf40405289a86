import { type Component, NO_MOVE } from '../component';
import { PolicyEvaluation } from '../linear/policy-evaluation';
import { type Resources, Workspace } from '../resources';
import { Attractor } from './attractor';
import { excessOf, IterativeRefinement } from './iterative-refinement';
import { ProperPolicy } from './proper-policy';
import { RoundingCheck } from './rounding-check';
import { gainsAlone, isTrapped, trappedLoop } from './trap';
import { CertifiedValueIteration } from './value-iteration';

const NODE_ARRAYS = { previous: 'ints' } as const;

/** An advantage below this share of the largest value may be rounding, and is left to a finer round. */
const RESOLUTION = 1e-12;
/** Each round is a trillion times finer than the last, and doubles span no more than this many. */
const MAX_ROUNDS = 26;
const MAX_PASSES = 4;
/** Rounds of the search for a gaining cycle. Large values can hide a small gain from the first. */
const GAIN_ROUNDS = 3;

/** From so many nodes on, a game with an opponent takes too many evaluations, and tries {@link CertifiedValueIteration} first. */
const LARGE = 256;

const PLAYER = 0;
const OPPONENT = 1;

/**
 * Policy iteration (Howard, 1960). Start from a proper policy, compute its exact values, and switch wherever another
 * move is better under those values. With an opponent, each of the player's policies is valued against the best reply
 * (Hoffman and Karp, 1966). A policy that no switch improves is optimal.
 *
 * An advantage below rounding can still add up over a billion turns, and so can the rounding where gains and losses
 * cancel. Those cases get rounds of {@link IterativeRefinement}.
 */
export class PolicyIteration {
  private readonly attractor: Attractor;
  private readonly properPolicy: ProperPolicy;
  private readonly evaluation: PolicyEvaluation;
  private readonly refinement: IterativeRefinement;
  private readonly roundingCheck: RoundingCheck;
  private readonly workspace: Workspace<typeof NODE_ARRAYS>;
  /** By side: whether its last improvement step met a move within rounding of the chosen one. */
  private readonly sawTie = [false, false];
  private switches = 0;
  private valueIteration: CertifiedValueIteration | undefined = undefined;

  constructor(
    private readonly resources: Resources,
    private readonly component: Component,
  ) {
    this.attractor = new Attractor(resources, component);
    this.properPolicy = new ProperPolicy(resources, component, this.attractor);
    this.evaluation = new PolicyEvaluation(resources, component);
    this.refinement = new IterativeRefinement(resources, component);
    this.roundingCheck = new RoundingCheck(resources, component, this.evaluation);
    this.workspace = new Workspace(resources.memory, NODE_ARRAYS);
  }

  solve(): void {
    if (this.component.hasOpponent && this.component.hasGain) this.refuseGainingCycles();
    this.properPolicy.choose();
    const isSolved = this.solvesByValueIteration();
    // A finer round may find a far better policy, whose values must not be left as the difference of two huge numbers.
    for (let pass = 0; pass < MAX_PASSES && !isSolved; pass++) {
      this.iterate(false);
      if (!this.refine()) break;
    }
    this.roundingCheck.run();
    this.properPolicy.chooseSpoilers();
    this.attractor.chooseAmongLosing();
  }

  /** Where it has no certificate, its moves are still a good start, wherever play is then certain to exit. */
  private solvesByValueIteration(): boolean {
    const { component, attractor } = this;
    if (!component.hasOpponent || component.hasGain || component.size < LARGE) return false;
    this.workspace.sized(component.size).previous.set(component.nodes.choice.subarray(0, component.size));
    this.valueIteration ??= new CertifiedValueIteration(this.resources, component);
    if (this.valueIteration.solve()) return true;
    if (isTrapped(component, attractor, true)) this.undoTrappedSwitches();
    return false;
  }

  /** Runs rounds of iterative refinement while they can change the result. Returns whether they switched any move. */
  private refine(): boolean {
    const before = this.switches;
    let mayMatter = this.component.hasGain || this.sawTie.includes(true);
    for (let round = 0; mayMatter && round < MAX_ROUNDS; round++) {
      const { switches } = this;
      this.refinement.subtractValues();
      this.iterate(true);
      const stillRounded = this.component.hasGain && this.evaluation.scale > RESOLUTION;
      mayMatter = (this.switches > switches && this.sawTie.includes(true)) || (stillRounded && round < 3);
    }
    this.refinement.restore();
    return this.switches > before;
  }

  private iterate(isFine: boolean): void {
    const { component, attractor } = this;
    this.sawTie[OPPONENT] = false;
    this.bestReply();
    while (this.improve(PLAYER)) {
      // A switch can close off every exit only if the loop that it closes gains, or seems to by rounding.
      if ((component.hasGain || isFine) && isTrapped(component, attractor, true)) {
        if (component.hasGain && !component.hasOpponent) this.refuseLoop(isFine);
        if (!this.undoTrappedSwitches()) return;
      }
      // Real switches lower the values. Anything else is rounding, and could go on for ever.
      if (this.bestReply() >= 0) return;
      this.switches++;
    }
  }

  /** Values the player's policy against the opponent's best reply. Returns the total change in the values. */
  private bestReply(): number {
    let change = this.evaluation.evaluate();
    while (this.component.hasOpponent && this.improve(OPPONENT)) {
      const rise = this.evaluation.evaluate();
      change += rise;
      if (rise <= 0) break;
      this.switches++;
    }
    return change;
  }

  /** Switches each node of one side to its best move under the current values. Returns whether any switched. */
  private improve(side: number): boolean {
    const { component, resources } = this;
    const { opponent, firstMove, choice, value } = component.nodes;
    const { firstEdge, movingChance } = component.moves;
    const { previous } = this.workspace.sized(component.size);
    const sign = side === OPPONENT ? -1 : 1;
    const tolerance = RESOLUTION * this.evaluation.scale;
    let switched = false;
    let sawTie = false;
    for (let node = 0; node < component.size; node++) {
      const current = choice[node];
      previous[node] = current;
      if (opponent[node] !== side || current === NO_MOVE) continue;
      resources.tick();
      let best = 0;
      for (let move = firstMove[node]; move < firstMove[node + 1]; move++) {
        if (move === current) continue;
        const excess = sign * excessOf(component, move);
        if (Math.abs(excess) <= tolerance * movingChance[move]) {
          // A move that leaves at once cannot be repeated, so its advantage counts only against its own node's value.
          const canRepeat = movingChance[move] > 0 && firstEdge[move + 1] > firstEdge[move];
          if (canRepeat || excess < -RESOLUTION * Math.abs(value[node])) sawTie = true;
        } else if (excess < best) {
          best = excess;
          choice[node] = move;
          switched = true;
        }
      }
    }
    this.sawTie[side] = sawTie;
    return switched;
  }

  /** Throws for the loop in which play is trapped, unless its gain may be rounding. */
  private refuseLoop(mayBeRounding: boolean): void {
    const loop = trappedLoop(this.component, this.attractor);
    const losses = loop.map((move) => this.refinement.originalLoss(move));
    if (!losses.some((loss) => loss < 0)) return;
    if (!mayBeRounding || gainsAlone(this.component, this.evaluation, loop, losses))
      throw this.component.gainingCycle(loop);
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

  /** Throws if any cycle gains. It solves the game in which both sides minimise, stay inside, and may stop at any node. */
  refuseGainingCycles(): void {
    const { component, evaluation, attractor } = this;
    component.nodes.value.fill(0, 0, component.size);
    for (let round = 0; round < GAIN_ROUNDS; round++) {
      if (round > 0) this.refinement.subtractValues();
      evaluation.evaluate();
      while (this.gainMore()) {
        if (isTrapped(component, attractor, false)) {
          this.refuseLoop(round > 0);
          if (!this.undoTrappedSwitches()) break;
        }
        if (evaluation.evaluate() >= 0) break;
      }
      if (evaluation.scale <= RESOLUTION) break;
    }
    this.refinement.restore();
  }

  /** Switches any node, of either side, to a move that stays inside and gains more. Returns whether any switched. */
  private gainMore(): boolean {
    const { component } = this;
    const { choice } = component.nodes;
    const { owner, exitChance, movingChance } = component.moves;
    this.workspace.sized(component.size).previous.set(choice.subarray(0, component.size));
    let switched = false;
    for (let move = 0; move < component.moveCount; move++) {
      this.resources.tick();
      if (exitChance[move] > 0 || move === choice[owner[move]]) continue;
      if (excessOf(component, move) >= -RESOLUTION * this.evaluation.scale * movingChance[move]) continue;
      choice[owner[move]] = move;
      switched = true;
    }
    return switched;
  }
}
