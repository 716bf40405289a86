import { canAvoid, SEATS, type Seat, type SequenceForm } from '@turnwise/numerics';
import type { NodeId } from '../search/contract';
import { ROOT } from '../search/graph/state-registry';
import type { Column } from '../search/stores/memory';
import { sidesIn } from '../spec/ask';
import type { Ending } from '../spec/game-spec';
import { Interner } from './interner';
import { Knowledge, NOTHING } from './knowledge';
import type { ObservedGraph } from './observed-graph';

/** A way in which the game ends: after these sequences of the two sides, with this chance if both are chosen. */
export type OnEnding = (ending: Ending, sequences: readonly number[], chance: number, turns: number) => void;

/** Each choice's share, if a fixed strategy chooses there. It is asked once in each information set. */
export type FixedChoice = (side: Seat, entry: number, node: NodeId) => readonly number[] | undefined;

/**
 * The extensive form of a game with a `view`, built breadth first into its sequence form. A history is a state with what
 * each side knows there. Lines of play that agree in all three are one history, so dice that nobody sees cost little.
 */
export class GameTree {
  readonly knowledge: readonly Knowledge[];
  /** Keyed by a node and each side's entry of `knowledge`. */
  readonly histories: Interner;
  /** By history: its chance, if both sides choose to go there. */
  readonly chances: Column<Float64Array>;
  /** Keyed by a sequence of each side. */
  private readonly terms: Interner;
  private readonly losses: Column<Float64Array>;
  /** The player's sequences that risk a defeat for which nothing makes up. */
  private readonly fatal = new Set<number>();
  private readonly hasOpponent: boolean;
  private readonly reached = new Map<NodeId, number>();
  private turns = 0;

  constructor(
    readonly graph: ObservedGraph,
    private readonly onEnding?: OnEnding,
    private readonly fixed?: FixedChoice,
  ) {
    const { budget, problem } = graph.search;
    this.knowledge = SEATS.map((side) => new Knowledge(graph, side));
    this.histories = new Interner(budget, 3);
    this.chances = budget.memory.floats();
    this.terms = new Interner(budget, 2);
    this.losses = budget.memory.floats();
    this.hasOpponent = sidesIn(problem.rules).length > 1;
  }

  /** Builds it. The player's sequences that cannot keep clear of an infinite loss are barred: perhaps even the empty one. */
  build(): SequenceForm {
    const { graph, histories } = this;
    const { counters } = graph.search;
    graph.expand(ROOT);
    this.play(graph.firstMove(ROOT), 1, [NOTHING, NOTHING], [NOTHING, NOTHING]);
    for (let history = 0, layerEnd = 0; history < histories.size; history++) {
      if (history === layerEnd) [layerEnd, this.turns] = [histories.size, this.turns + 1];
      this.expand(history);
      counters.stored = Math.max(counters.stored, histories.size);
    }
    const sides = [this.knowledge[0].treeplex(), this.knowledge[1].treeplex()] as const;
    for (const sequence of this.fatal) sides[0].barred[sequence] = 1;
    canAvoid(sides[0], sides[0].barred);
    return { sides, terms: this.terms.size, pairs: this.terms.keys, losses: this.losses.data };
  }

  private expand(history: number): void {
    const { graph, knowledge } = this;
    const { keys } = this.histories;
    const node = keys[3 * history];
    const entries = [keys[3 * history + 1], keys[3 * history + 2]];
    const chance = this.chances.data[history];
    graph.expand(node);
    const chooses = SEATS.map((side) => graph.isToChoose(node, side));
    const first = graph.firstMove(node);
    const count = graph.endMove(node) - first;
    const shares = SEATS.map((side) => {
      if (!chooses[side]) return undefined;
      const fixed = knowledge[side].meet(entries[side], node) && count > 0 && this.fixed?.(side, entries[side], node);
      if (fixed) knowledge[side].fixed.set(entries[side], fixed);
      return knowledge[side].fixed.get(entries[side]);
    });
    // With no move, the player has lost. Nothing is left to choose, so that follows from its earlier choices.
    if (count === 0) this.end('lost', this.sequencesAfter(entries, [NOTHING, NOTHING]), chance, this.turns - 1);
    const columns = chooses[1] ? graph.choiceCount(node, 1) : 1;
    for (let move = 0; move < count; move++) {
      const choices = [chooses[0] ? Math.floor(move / columns) : NOTHING, chooses[1] ? move % columns : NOTHING];
      const share = (shares[0]?.[choices[0]] ?? 1) * (shares[1]?.[choices[1]] ?? 1);
      if (share > 0) this.play(first + move, chance * share, entries, choices);
    }
  }

  private play(move: number, chance: number, entries: readonly number[], choices: readonly number[]): void {
    const { graph, knowledge, histories, reached } = this;
    const sequences = this.sequencesAfter(entries, choices);
    reached.clear();
    this.lose(sequences, graph.spread(move, chance, reached));
    for (const [node, weight] of reached) {
      const ending = graph.endingAt(node);
      if (ending) {
        this.end(ending, sequences, weight, this.turns);
        continue;
      }
      histories.key[0] = node;
      histories.key[1] = knowledge[0].after(entries[0], choices[0], node);
      histories.key[2] = this.hasOpponent ? knowledge[1].after(entries[1], choices[1], node) : NOTHING;
      addTo(histories, this.chances, weight);
    }
  }

  private sequencesAfter(entries: readonly number[], choices: readonly number[]): number[] {
    return SEATS.map((side) => this.knowledge[side].sequenceOf(entries[side], choices[side]));
  }

  private end(ending: Ending, sequences: readonly number[], chance: number, turns: number): void {
    const loss = this.graph.search.problem.rules.stakes.endings[ending];
    if (loss === Infinity) this.fatal.add(sequences[0]);
    else this.lose(sequences, chance * loss);
    this.onEnding?.(ending, sequences, chance, turns);
  }

  private lose(sequences: readonly number[], loss: number): void {
    if (loss === 0) return;
    this.terms.key.set(sequences);
    addTo(this.terms, this.losses, loss);
  }
}

/** Adds to the sum of the key in hand. */
function addTo(keys: Interner, sums: Column<Float64Array>, amount: number): void {
  const { size } = keys;
  const id = keys.intern();
  if (id < size) sums.data[id] += amount;
  else sums.reserve(id + 1)[id] = amount;
}
