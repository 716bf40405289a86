import { Graph, layout } from '@dagrejs/dagre';
import { restsOn, showMix, showNamedWorth } from '@turnwise/core/internal';
import { type GraphEdge, graph, graphNote } from 'turnwise';
import { percent } from '../ui/words';
import { specOf } from './game';
import { TESTER } from './grade';
import { onProgress } from './progress';
import type { Setup } from './protocol';

/** Of the monospace font in which the page draws the graph. */
const CHARACTER_WIDTH = 6.7;
const LINE_HEIGHT = 14;
const LONGEST_LINE = 36;
const MOST_LINES = 10;
/** With more edges than this for each node, a drawing is a tangle. */
const MOST_EDGES_A_NODE = 3;
/** A wider drawing is turned on its side, where the states of one turn make a list. */
const WIDEST = 1500;

/** The state graph, with a place for every node, edge and label. */
export function drawGraph(setup: Setup, maxNodes: number, wantsEveryEdge: boolean) {
  const spec = specOf(setup);
  const states = graph(spec, { maxNodes, hints: setup.hints, maxStates: 2_000_000, onProgress });
  const sheet = new Graph({ multigraph: true }).setGraph({
    nodesep: 14,
    edgesep: 10,
    ranksep: 36,
    marginx: 8,
    marginy: 8,
  });

  const nodes = states.nodes.map(({ id, label, value, best, opponent, cut, ending, mix, opponentMix }) => {
    const mixes = mix && opponentMix ? [`you: ${showMix(mix)}`, `opponent: ${showMix(opponentMix)}`] : [];
    const lines = [...linesOf(label, spec.render !== undefined), ...mixes.flatMap((text) => linesOf(text, true))];
    const worth = value === undefined || ending ? '' : showNamedWorth(spec, value);
    const width = 16 + CHARACTER_WIDTH * Math.max(worth.length, ...lines.map((line) => line.length));
    const box = { x: 0, y: 0, width, height: 10 + LINE_HEIGHT * (lines.length + (worth ? 1 : 0)) };
    sheet.setNode(`${id}`, box);
    return { box, lines, worth, best, opponent, cut, ending };
  });
  const isTangled = states.edges.length > MOST_EDGES_A_NODE * nodes.length;
  const edges = (isTangled && !wantsEveryEdge ? spanningTree(states.edges) : states.edges).map((edge, at) => {
    const label = labelOf(edge);
    const route = { x: 0, y: 0, points: [] as { x: number; y: number }[], labelpos: 'c' as const };
    const size = { width: CHARACTER_WIDTH * label.length, height: LINE_HEIGHT, weight: edge.best ? 8 : 1 };
    sheet.setEdge(`${edge.from}`, `${edge.to}`, Object.assign(route, size), `${at}`);
    return { route, label, best: edge.best };
  });

  layout(sheet);
  if ((sheet.graph().width ?? 0) > WIDEST) layout(sheet.setGraph({ ...sheet.graph(), rankdir: 'LR' }));
  const { width = 0, height = 0 } = sheet.graph();
  return {
    width,
    height,
    lineHeight: LINE_HEIGHT,
    nodes,
    edges,
    isTangled,
    note: graphNote({ ...states, assumes: [] }),
    caveat: restsOn(states.assumes, TESTER),
  };
}

/** One edge into each node, on a shortest way from the start: best play where it can be, and then the likeliest. */
function spanningTree(edges: readonly GraphEdge[]): GraphEdge[] {
  const ranked = edges.toSorted((a, b) => Number(b.best) - Number(a.best) || b.probability - a.probability);
  const wayInto = new Map<number, GraphEdge | undefined>([[0, undefined]]);
  for (const node of wayInto.keys()) {
    for (const edge of ranked) if (edge.from === node && !wayInto.has(edge.to)) wayInto.set(edge.to, edge);
  }
  return [...wayInto.values()].filter((edge) => edge !== undefined);
}

function labelOf({ label, probability }: GraphEdge): string {
  return label.slice(0, LONGEST_LINE) + (probability < 1 ? ` ${percent(probability, 0)}` : '');
}

/** A game's own picture keeps its lines. A list of fields is wrapped into a squarish box, to keep the graph narrow. */
function linesOf(label: string, isPicture: boolean): string[] {
  const width = isPicture ? LONGEST_LINE : Math.min(LONGEST_LINE, Math.ceil(2.4 * Math.sqrt(label.length)));
  const piece = new RegExp(`.{1,${width}}(?:, |$)|.{1,${width}} |.{${width}}`, 'g');
  const pieces = label.split('\n').flatMap((line) => line.match(piece) ?? '');
  const lines = isPicture ? pieces : pieces.map((line) => line.replace(/,? $/, ''));
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), '…'] : lines;
}
