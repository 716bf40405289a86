import { Comment, CommentTag, Converter } from 'typedoc';

/** Names that serve another function, or a program that draws its own pictures. */
const HELPERS = new Set([
  ...['defaultMaxMemory', 'showPath', 'showValue', 'sizeLimits', 'unknownName', 'valueNames', 'whyNoPathSearch'],
  ...['whyNoPlan'],
  ...['graphNote', 'heatColour', 'sweepGrid', 'SweepGrid', 'SweepCell', 'CellKind'],
  ...['paramsAt', 'sweepPoint', 'sweepRow', 'sweepSize', 'validateSweep'],
]);

/** The tasks of the main entry, in the order of the page. A name belongs to the first that matches its source file. */
const TASKS = [
  ['Write a game', /^(spec\/(?!errors)|params\/)/],
  ['Solve', /^(search|engines)\/(?!analysis-options)|^(solve|typical-line)/],
  ['Play by hand', /^play\/(?!strategy)|^(analyse|move-values|round-values)/],
  ['Check rules and hints', /^(check|audit|explore|report\/check)/],
  ['Simulate and learn', /^(simulate|learn|mcts|bot|kit)\//],
  ['Save and load a player', /^saved\//],
  ['Sweep parameters', /^(report\/)?(sweep|tune)/],
  ['Draw a graph', /^(diagram|report\/graph)/],
  ['Explain and compare', /^(explain|measure|evaluate|compare|plain-data|play\/strategy|search\/analysis-options)/],
  ['Errors', /^spec\/errors/],
];

/**
 * A typedoc plugin. It groups the main entry by task, with helpers last.
 *
 * @param {import('typedoc').Application} app
 */
export function load(app) {
  app.on('bootstrapEnd', () => {
    app.options.setValue('groupOrder', [
      ...TASKS.map(([task]) => task),
      ...app.options.getValue('groupOrder'),
      'Helpers',
    ]);
  });

  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const entry of project.children) {
      for (const member of entry.children) {
        const file = project.getSymbolIdFromReflection(member).packagePath.replace(/^.*?src\//, '');
        const task = entry.name === 'turnwise' && (TASKS.find(([, files]) => files.test(file))?.[0] ?? 'Helpers');
        const group = HELPERS.has(member.name) ? 'Helpers' : task;
        if (group) putIn(group, member);
      }
    }
  });
}

function putIn(group, member) {
  const documented = member.signatures?.[0] ?? member;
  documented.comment ??= new Comment();
  documented.comment.blockTags.push(new CommentTag('@group', [{ kind: 'text', text: group }]));
}
