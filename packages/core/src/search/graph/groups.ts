import type { Stack } from '@turnwise/numerics';
import type { Memory } from '../stores/memory';
import { ChanceCycles } from './cycles/chance-cycles';
import { Component } from './cycles/component';
import { Cycles } from './cycles/cycles';
import { Draws } from './cycles/draws';
import type { Workshop } from './cycles/workspace';
import { RoundCycles } from './matrix/round-cycles';
import { LOWER, UPPER, type Valuation } from './valuation';

/** Two solutions of one group that are this close differ by rounding alone. */
const SAME = 1e-13;

/**
 * Backs up nodes that can all reach each other. One node at a time, their bounds might creep on for ever, so the group
 * is solved as a game of its own: once with the upper bounds of whatever it leads to and, if those differ, once with
 * the lower.
 */
export class Groups {
  private readonly workshop: Workshop;
  private readonly component: Component;
  private cycles: Cycles | Draws | undefined = undefined;
  private chanceCycles: ChanceCycles | undefined = undefined;
  private roundCycles: RoundCycles | undefined = undefined;

  constructor(
    private readonly valuation: Valuation,
    memory: Memory,
  ) {
    const { clock } = valuation.topology.search.budget;
    this.workshop = { memory, tick: (steps = 1) => clock.tickQuickly(steps) };
    this.component = new Component(this.workshop, valuation);
  }

  /** The group is the nodes of `stack` from `start` up. */
  backUp(stack: Stack, start: number): void {
    const { valuation, component } = this;
    for (let at = start; at < stack.size && valuation.mayCutOff; at++) {
      this.workshop.tick();
      valuation.backUp(stack.at(at));
    }
    if (this.hasRound(stack, start)) {
      this.roundCycles ??= new RoundCycles(this.workshop, valuation);
      this.roundCycles.backUp(stack, start);
      return;
    }
    component.gather(stack, start);
    if (component.size === 0) return;

    component.load(UPPER);
    const { isExact, hasUnknownGain } = component;
    this.solve();
    this.record(UPPER, isExact);
    if (isExact || hasUnknownGain) return;
    component.load(LOWER);
    this.solve();
    this.record(LOWER, false);
  }

  private hasRound(stack: Stack, start: number): boolean {
    const { valuation } = this;
    if (!valuation.topology.hasRounds) return false;
    for (let at = start; at < stack.size; at++)
      if (valuation.isRound(stack.at(at)) && !valuation.isSettled(stack.at(at))) return true;
    return false;
  }

  private solve(): void {
    const { workshop, component } = this;
    if (component.hasLuck) {
      this.chanceCycles ??= new ChanceCycles(workshop, component);
      this.chanceCycles.solve();
    } else {
      this.cycles ??= new (this.valuation.stakes.endlessIsDraw ? Draws : Cycles)(workshop, component);
      this.cycles.solve();
    }
  }

  private record(side: number, isExact: boolean): void {
    const { valuation, component } = this;
    const { id, value, choice } = component.nodes;
    for (let member = 0; member < component.size; member++) {
      const node = id[member];
      const loss = value[member];
      this.workshop.tick();
      const maximises = valuation.maximises(node);
      // A player who cannot win takes the move that loses least quickly, and not the solver's way to an ending.
      if (!maximises && loss === valuation.stakes.worst) valuation.backUp(node);
      else if (isExact || maximises === (side === LOWER))
        valuation.consider(node, component.moves.graphMove[choice[member]], loss);
      if (isExact) valuation.narrow(node, loss, loss);
      else if (side === UPPER) valuation.narrow(node, -Infinity, loss);
      else
        valuation.narrow(
          node,
          valuation.upper(node) - loss <= SAME * Math.abs(loss) ? Math.max(loss, valuation.upper(node)) : loss,
          Infinity,
        );
    }
  }
}
