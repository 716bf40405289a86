import { javascript } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { basicSetup } from 'codemirror';
import { typescriptHelp } from './typescript';

// Colours are CSS variables, so the editor follows the site into dark mode.
const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.operator], color: 'var(--code-keyword)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--code-literal)' },
  { tag: [tags.string, tags.special(tags.string)], color: 'var(--code-string)' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: 'var(--code-function)' },
  { tag: tags.typeName, color: 'var(--code-function)' },
  { tag: tags.derefOperator, color: 'inherit' },
  { tag: tags.comment, color: 'var(--code-comment)' },
]);

const panel = { background: 'var(--vp-c-bg-elv)', color: 'inherit', borderColor: 'var(--vp-c-divider)' };

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: '13.5px', background: 'var(--vp-c-bg)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--vp-font-family-mono)', lineHeight: '1.6' },
  '.cm-content': { padding: '10px 0' },
  // The rest of a wrapped line is indented, so that it does not look like a line of its own.
  '.cm-line': { paddingLeft: 'calc(6px + 6ch)', textIndent: '-6ch' },
  '.cm-gutters': { background: 'var(--vp-c-bg)', color: 'var(--vp-c-text-3)', border: 'none' },
  '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
  '&.cm-focused .cm-activeLine': { background: 'rgb(128 128 128 / 8%)' },
  '.cm-cursor': { borderColor: 'var(--vp-c-text-1)' },
  '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
    background: 'rgb(20 184 166 / 25%)',
  },
  '.cm-tooltip, .cm-panels, .cm-textfield, .cm-button, .cm-foldPlaceholder': panel,
  '.cm-tooltip': { maxWidth: 'min(560px, 90vw)', borderRadius: '6px', boxShadow: 'var(--vp-shadow-2)' },
  '.cm-type, .cm-diagnostic': { maxHeight: '220px', overflow: 'auto', padding: '6px 10px', fontSize: '13px' },
  '.cm-type code': { display: 'block', padding: 0, background: 'none', color: 'inherit', whiteSpace: 'pre-wrap' },
  '.cm-lintRange-error': { backgroundColor: 'var(--vp-c-danger-soft)' },
});

/** Tab is left alone, so that it moves the focus out of the editor as it does everywhere else. */
export const extensions: Extension = [
  basicSetup,
  EditorView.lineWrapping,
  javascript({ typescript: true }),
  syntaxHighlighting(highlighting),
  typescriptHelp,
  theme,
];
