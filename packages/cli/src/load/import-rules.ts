// A Babel plugin for jiti, with two rules that TypeScript has and CommonJS lacks.
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { PluginObj, template } from '@babel/core';
import type { Jiti } from 'jiti';
import { shortPath } from '../errors';

interface ImportRuleOptions {
  readonly file: string;
  /** It resolves imports as that file does. */
  readonly resolver: Jiti;
}

export function importRules(babel: { template: typeof template }, { file, resolver }: ImportRuleOptions): PluginObj {
  return {
    visitor: {
      // Before jiti turns the imports into calls.
      Program(program) {
        if (file.includes('node_modules')) return;
        program.traverse({
          StringLiteral({ node, parentPath: parent, key }) {
            const isSpecifier = key === 'source' || (parent.isCallExpression() && parent.get('callee').isImport());
            if (isSpecifier)
              node.value = sourceOf(node.value, file) ?? aliasedSourceOf(node.value, resolver) ?? node.value;
          },
        });
      },

      // A misspelt import is an error. As `undefined`, it could quietly change the answer.
      ImportDeclaration(path) {
        const from = path.node.source.value;
        const names = path.node.specifiers.flatMap((specifier) => {
          const uses = path.scope.getBinding(specifier.local.name)?.referencePaths ?? [];
          // What is only exported again may be a type.
          if (specifier.type === 'ImportNamespaceSpecifier' || uses.every((use) => use.parentPath?.isExportSpecifier()))
            return [];
          const imported = specifier.type === 'ImportSpecifier' ? specifier.imported : { name: 'default' };
          return 'name' in imported ? imported.name : imported.value;
        });
        for (const name of names) {
          const all = path.scope.generateUid('all');
          const message = `${from} has no export named '${name}'\n  At: ${shortPath(file)}:${path.node.loc?.start.line}`;
          path.insertAfter(
            babel.template.statements.ast(`import * as ${all} from ${JSON.stringify(from)};
              if (!(${JSON.stringify(name)} in ${all})) throw new SyntaxError(${JSON.stringify(message)});`),
          );
        }
      },
    },
  };
}

/** `./rules` and `./rules.js` mean `rules.ts`, even where an old build has left a `rules.js` beside it. */
function sourceOf(specifier: string, importer: string): string | undefined {
  const sources = [specifier.replace(/(?<=\.[cm]?)js$/, 'ts'), `${specifier}.ts`, `${specifier}/index.ts`];
  return sources.find((path) => /^\..*\.[cm]?ts$/.test(path) && existsSync(resolve(dirname(importer), path)));
}

/** The same for an import by an alias, such as `@/rules`. */
function aliasedSourceOf(specifier: string, resolver: Jiti): string | undefined {
  const url = resolver.esmResolve(specifier, { try: true });
  if (!url || !/^file:.*\.[cm]?js$/.test(url) || url.includes('node_modules')) return undefined;
  const source = fileURLToPath(url).replace(/js$/, 'ts');
  return existsSync(source) ? source : undefined;
}
