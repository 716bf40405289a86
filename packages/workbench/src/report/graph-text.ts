import { valueNames } from '@turnwise/core';
import { brief, restsOn, showMix } from '@turnwise/core/internal';
import type { GameGraph } from '../diagram/diagram';
import type { GraphEdge, GraphNode } from '../diagram/graph-builder';
import { fitted } from './graph-fit';
import { safeLines } from './safe-text';

const BEST = '#0b62c4';
const FILLS = {
  won: '#c9ecd0',
  lost: '#f6cfcb',
  ended: '#f5e9bd',
  best: '#dceafb',
  hopeless: '#e6e6e6',
  plain: '#ffffff',
};

/** What a reader must know about a graph that rests on hints, is partial or has no best line. Empty if there is nothing to say. */
export function graphNote<S>({ status, reason, complete, nodes, assumes }: GameGraph<S>): string {
  const count = nodes.filter(({ state }) => state).length;
  const centre = status === 'solved' ? 'best line' : 'start';
  return [
    restsOn(assumes),
    status === 'stopped' && `The search stopped (${reason}), so no best line is marked.`,
    status === 'unsolvable' && 'No win is certain, so no best line is marked.',
    !complete && `Only the ${count} states nearest to the ${centre} are drawn. Dashed ones have more moves.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/**
 * A graph in Graphviz's DOT language.
 *
 * @param graph What `graph` returned.
 * @example
 * writeFileSync('game.dot', toDot(graph(spec)));
 */
export function toDot<S>(graph: GameGraph<S>): string {
  const quote = (text: string): string =>
    `"${safeLines(text).replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;').replaceAll('\n', '\\n')}"`;
  const marked = `, color="${BEST}", penwidth=2.5`;
  const note = graphNote(graph);
  return [
    'digraph game {',
    ...(note ? [`  label=${quote(note)}; labelloc=t; fontname=Helvetica;`] : []),
    '  node [shape=box, style="rounded,filled", fontname=Helvetica, fontsize=11];',
    '  edge [color="#888888", fontname=Helvetica, fontsize=10];',
    ...graph.nodes.map((node) => {
      const shape = node.ending ? ', shape=oval' : node.opponent ? ', shape=hexagon' : '';
      const style = `${shape}${node.cut ? ', style="rounded,filled,dashed"' : ''}${node.best ? marked : ''}`;
      return `  n${node.id} [label=${quote(nodeText(graph, node))}, fillcolor="${fillOf(node)}"${style}];`;
    }),
    ...arrowsOf(graph).map(
      (edge) => `  n${edge.from} -> n${edge.to} [label=${quote(edge.label)}${edge.best ? marked : ''}];`,
    ),
    '}\n',
  ].join('\n');
}

/** Mermaid refuses a larger diagram, and only the page that shows it can raise these. */
const MERMAID_LIMITS = { maxEdges: 500, maxTextSize: 50_000 };

/**
 * A graph as a Mermaid flowchart. It leaves out the farthest states of one that Mermaid's default limits would refuse.
 *
 * @param graph What `graph` returned.
 * @example
 * writeFileSync('game.mmd', toMermaid(graph(spec)));
 */
export function toMermaid<S>(graph: GameGraph<S>): string {
  return flowchart(withinMermaid(graph));
}

/** As much of a graph as Mermaid draws. */
export function withinMermaid<S>(graph: GameGraph<S>): GameGraph<S> {
  const { maxEdges, maxTextSize } = MERMAID_LIMITS;
  return fitted(graph, (part) => arrowsOf(part).length <= maxEdges && flowchart(part).length <= maxTextSize);
}

function flowchart<S>(graph: GameGraph<S>): string {
  // Mermaid reads HTML, Markdown and maths inside labels, so all but plain characters are written as entities.
  const quote = (text: string): string =>
    `"${safeLines(text || ' ')
      .replace(
        /[^\p{L}\p{N} \n.,=/+:%-]|:(?! )|%(?=%)|(?<=^|\n)[+-]|(?<=(?:^|\n)\d+)\./gu,
        (character) => `#${character.codePointAt(0)};`,
      )
      .replaceAll('\n', '<br>')}"`;
  const note = graphNote(graph);
  const bestEdges = arrowsOf(graph).flatMap(({ best }, at) => (best ? [at] : []));
  return [
    'flowchart TD',
    ...(note ? [`  note[${quote(note)}]`, '  style note fill:none,stroke:none'] : []),
    ...graph.nodes.flatMap((node) => {
      const [open, close] = node.ending ? ['([', '])'] : node.opponent ? ['{{', '}}'] : ['(', ')'];
      const stroke = node.best ? `${BEST},stroke-width:2.5px` : '#888888';
      return [
        `  n${node.id}${open}${quote(nodeText(graph, node))}${close}`,
        `  style n${node.id} color:#000000,fill:${fillOf(node)},stroke:${stroke}${node.cut ? ',stroke-dasharray:4 3' : ''}`,
      ];
    }),
    ...arrowsOf(graph).map((edge) => `  n${edge.from} ${edge.best ? '==>' : '-->'}|${quote(edge.label)}| n${edge.to}`),
    ...(bestEdges.length > 0 ? [`  linkStyle ${bestEdges.join(',')} stroke:${BEST}`] : []),
    '',
  ].join('\n');
}

function nodeText<S>(graph: GameGraph<S>, node: GraphNode<S>): string {
  const { mix, opponentMix } = node;
  return (
    valueText(graph, node) + (mix && opponentMix ? `\nyou: ${showMix(mix)}\nopponent: ${showMix(opponentMix)}` : '')
  );
}

function valueText<S>({ objective }: GameGraph<S>, { label, value }: GraphNode<S>): string {
  if (value === undefined) return label;
  if (value === null) return `${label}\nno certain win`;
  return `${label}\n${valueNames[objective]} ${brief(value)}${objective === 'winChance' ? '' : ' to come'}`;
}

/** Moves that lead from one state to the same place share an arrow, unless one of them is the best. */
function arrowsOf<S>({ edges }: GameGraph<S>): GraphEdge[] {
  const arrows = new Map<string, GraphEdge>();
  for (const edge of edges) {
    const key = `${edge.from} ${edge.to} ${edge.best}`;
    const earlier = arrows.get(key);
    arrows.set(key, { ...edge, label: (earlier ? `${earlier.label}\n` : '') + edgeText(edge) });
  }
  return [...arrows.values()];
}

function edgeText({ label, probability }: GraphEdge): string {
  return probability > 1 - 1e-12 ? label : `${label} ${brief(probability * 100)}%`.trimStart();
}

function fillOf<S>({ ending, best, value }: GraphNode<S>): string {
  return FILLS[ending ?? (best ? 'best' : value === null ? 'hopeless' : 'plain')];
}
