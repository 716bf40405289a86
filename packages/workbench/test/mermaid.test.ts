// @vitest-environment happy-dom
import mermaid from 'mermaid';
import { defineSpec, each, graph, int, toMermaid } from 'turnwise';
import { expect, test } from 'vitest';

/** Every state leads to every later one. */
const ladder = (render?: (s: { rung: number }) => string) =>
  defineSpec({
    state: { rung: int(0, 50) },
    start: { rung: 0 },
    actions: {
      climb: each(50, {
        when: (s, rung) => rung >= s.rung,
        apply(s, rung) {
          s.rung = rung + 1;
        },
      }),
    },
    won: (s) => s.rung === 50,
    render,
  });

test.each([
  ['many moves', ladder(), 60],
  ['long labels', ladder((s) => `${s.rung} ${'#'.repeat(600)}`), 20],
  ['labels full of syntax', ladder((s) => `"${s.rung}" --> <b>|end|</b> %% \`x\` $$y$$ ]) }}`), 8],
])('Mermaid, with its default limits, takes a graph with %s', async (_, spec, maxNodes) => {
  const text = toMermaid(graph(spec, { maxNodes }));
  expect(await mermaid.parse(text)).toMatchObject({ diagramType: expect.stringMatching(/^flowchart/) });
  // Mermaid tests its limit on characters only when it draws.
  expect(text.length).toBeLessThanOrEqual(50_000);
  expect(text).toMatch(/Only the \d\d? states nearest.*==>/s);
});
