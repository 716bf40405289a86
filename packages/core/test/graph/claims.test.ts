import { alphaBeta, type Engine, solve } from 'turnwise';
import { specOfTable, testEngine } from 'turnwise/testing';
import { expect, test } from 'vitest';
import widening from '../../../../examples/engines/widening';
import pig from '../../../../examples/pig';
import { hardCases } from '../../../testing/src/hard-cases';
import { tampering } from '../support/tampering';

/** Textbook alpha-beta. With `settlesBounds`, it takes what a cut-off returns for the node's value. */
const textbook = (settlesBounds: boolean): Engine => ({
  name: 'textbook',
  refuses: alphaBeta.refuses,
  search(space) {
    const graph = space.graph();
    const open = new Set<number>();
    function lossAt(node: number, alpha: number, beta: number): number {
      if (graph.isSettled(node) || open.has(node)) return graph.value(node);
      open.add(node);
      graph.expand(node);
      const sign = graph.isOpponent(node) ? -1 : 1;
      let [best, choice] = [graph.worst, -1];
      for (let move = graph.firstMove(node); move < graph.endMove(node) && alpha < beta; move++) {
        const own = graph.loss(move);
        const loss = own + lossAt(graph.target(graph.firstOutcome(move)), alpha - own, beta - own);
        if (Number.isNaN(loss)) return loss;
        if (choice < 0 || sign * loss < sign * best) [best, choice] = [loss, move];
        [alpha, beta] = sign > 0 ? [alpha, Math.min(beta, best)] : [Math.max(alpha, best), beta];
      }
      open.delete(node);
      if (settlesBounds) graph.settle(node, best, choice);
      return best;
    }
    lossAt(graph.root, -Infinity, Infinity);
  },
});

const refuted = specOfTable(hardCases['a reply that is refuted before its value is known']);

test('an engine that only expands what its proof needs gets the value from core', () => {
  expect(solve(refuted, { engine: textbook(false) })).toMatchObject({
    status: 'solved',
    value: 3,
    stats: { expanded: 2 },
  });
});

test('an engine that settles cut-off bounds gets no verdict, and fails the kit', () => {
  expect(() => solve(refuted, { engine: textbook(true) })).toThrow(/Engine textbook settled .* prove only/);
  expect(() => testEngine(textbook(true), { mayGiveUp: true })).toThrow(/Engine textbook settled .* prove only/);
});

test('an engine that lies is blamed, inside a cycle too', () => {
  const spec = pig.spec({ goal: 6 });
  expect(() => solve(spec, { engine: tampering((_graph, _node, _value, move) => [-42, move]) })).toThrow(
    /engine's, not the game's/,
  );
  // "Every state wins for certain" agrees with each node's own moves here, and is false all the same.
  const circle = specOfTable({ objective: 'winChance', places: [{ moves: [{ to: 0 }, { to: ['won', 'lost'] }] }] });
  const dreamer: Engine = {
    ...tampering(undefined),
    search(space) {
      const graph = space.graph();
      for (let node = graph.root; node < graph.size; node++) {
        graph.expand(node);
        graph.settle(node, -1, graph.firstMove(node));
      }
    },
  };
  expect(() => solve(circle, { engine: dreamer })).toThrow(/at the loss -1, but its moves give -0.5/);
});

test('true claims are accepted, and the engine to copy conforms', () => {
  const spec = pig.spec({ goal: 6 });
  const honest = tampering((_graph, _node, value, move) => [value, move]);
  expect(solve(spec, { engine: honest }).value).toBeCloseTo(solve(spec).value, 12);
  expect(testEngine(widening)).toMatchObject({ gaveUp: 0, refused: 0 });
});
