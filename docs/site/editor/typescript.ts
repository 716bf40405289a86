import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { type EditorView, hoverTooltip, type Tooltip } from '@codemirror/view';
import { type Remote, wrap } from 'comlink';
import type { LanguageService, Remark } from './language-service';

let loading: Promise<{ service: Remote<LanguageService> }> | undefined;

/** TypeScript is large, so it is fetched when an editor first needs it, and it works in a thread of its own. */
function typescript(): NonNullable<typeof loading> {
  loading ??= import('virtual:typescript-source').then(({ default: source }) => ({
    service: wrap(new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })))),
  }));
  return loading;
}

export async function typeErrors(code: string): Promise<Remark[]> {
  return (await typescript()).service.errors(code);
}

async function complete(context: CompletionContext): Promise<CompletionResult | null> {
  const word = context.matchBefore(/[\w$]*/);
  if (!word || !(context.explicit || context.matchBefore(/[A-Za-z_$][\w$]*\.?|[)\]]\./))) return null;
  const options = await (await typescript()).service.completions(context.state.doc.toString(), context.pos);
  return { from: word.from, options, validFor: /^[\w$]*$/ };
}

async function describe(view: EditorView, at: number): Promise<Tooltip | null> {
  const code = view.state.doc.toString();
  const found = await (await typescript()).service.describe(code, at);
  if (!found) return null;
  const dom = Object.assign(document.createElement('div'), { className: 'cm-type' });
  dom.append(Object.assign(document.createElement('code'), { textContent: found.message }), found.comment);
  return { pos: found.from, end: found.to, create: () => ({ dom }) };
}

/** Completion and hover text. */
export const typescriptHelp: Extension = [autocompletion({ override: [complete] }), hoverTooltip(describe)];
