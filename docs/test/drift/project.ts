import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import ts from 'typescript';
import base from '../../../tsconfig.base.json' with { type: 'json' };

export const root = fileURLToPath(new URL('../../..', import.meta.url));

/** A reader's project in a temporary folder, with Turnwise installed and a subfolder for each page. */
export class Project {
  private readonly home = realpathSync(mkdtempSync(join(tmpdir(), 'turnwise-docs-')));
  private readonly parsed = new Map<string, ts.SourceFile | undefined>();
  private isBuilt = false;

  constructor() {
    this.write(join(this.home, 'package.json'), '{ "type": "module" }');
    mkdirSync(join(this.home, 'node_modules/.bin'), { recursive: true });
    for (const name of ['immer', 'valibot', 'vitest', '@types']) {
      symlinkSync(join(root, 'node_modules', name), join(this.home, 'node_modules', name));
    }
  }

  folderFor(page: string): string {
    const folder = join(this.home, page.replace(/\W/g, '-'));
    this.write(join(folder, 'package.json'), '{ "type": "module" }');
    cpSync(join(root, 'examples'), join(folder, 'examples'), { recursive: true });
    return folder;
  }

  write(file: string, text: string): void {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }

  /** Runs a shell command, and returns all that it prints. */
  run(command: string, cwd: string): string {
    this.build();
    const PATH = [join(this.home, 'node_modules/.bin'), join(root, 'node_modules/.bin'), process.env.PATH];
    const env = { PATH: PATH.join(delimiter), NO_COLOR: '1', LANG: 'C.UTF-8' };
    const script = `exec 2>&1\n${command.replace(/\bnpx (?=turnwise|vitest)/g, '')}`;
    const { stdout, error } = spawnSync('sh', ['-c', script], { cwd, env, encoding: 'utf8', timeout: 60_000 });
    if (error) throw error;
    return stdout.replaceAll(`${cwd}/`, '');
  }

  /** Runs TypeScript, and returns what it prints. Throws if it fails. */
  runModule(contents: string, cwd: string): string {
    this.build();
    const stdin = { contents, loader: 'ts', resolveDir: cwd } as const;
    buildSync({ stdin, bundle: true, packages: 'external', format: 'esm', outfile: join(cwd, 'main.mjs') });
    return execFileSync(process.execPath, ['main.mjs'], {
      cwd,
      env: {},
      encoding: 'utf8',
      stdio: 'pipe',
      timeout: 60_000,
    });
  }

  /** Compiles these files, each with the code given for it. */
  typeErrors(modules: ReadonlyMap<string, string>): string[] {
    const files = [...modules.keys()];
    const settings = { ...base.compilerOptions, allowImportingTsExtensions: true, moduleDetection: 'force' };
    const options = { ...ts.convertCompilerOptionsFromJson(settings, root).options, pathsBasePath: root };
    const host = ts.createCompilerHost(options);
    const parse = host.getSourceFile;
    host.getSourceFile = (name, version) => {
      const code = modules.get(name);
      if (code !== undefined) return ts.createSourceFile(name, code, version);
      // The standard library and Turnwise's source are the same for every page.
      if (!this.parsed.has(name)) this.parsed.set(name, parse(name, version));
      return this.parsed.get(name);
    };
    const program = ts.createProgram(files, options, host);
    return files
      .map((file) => program.getSourceFile(file))
      .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)])
      .map(({ file, start = 0, messageText }) => {
        const line = (file?.getLineAndCharacterOfPosition(start).line ?? 0) + 1;
        return `Line ${line}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
      });
  }

  remove(): void {
    rmSync(this.home, { recursive: true });
  }

  private build(): void {
    if (this.isBuilt) return;
    const installed = join(this.home, 'node_modules/turnwise');
    const tsup = join(root, 'node_modules/.bin/tsup');
    execFileSync(tsup, ['--no-dts', '--silent', '--out-dir', join(installed, 'dist')], { cwd: root });
    cpSync(join(root, 'package.json'), join(installed, 'package.json'));
    symlinkSync(join(root, 'node_modules'), join(installed, 'node_modules'));
    const launcher = `#!/bin/sh\nexec "${process.execPath}" "${installed}/dist/cli.js" "$@"\n`;
    writeFileSync(join(this.home, 'node_modules/.bin/turnwise'), launcher, { mode: 0o755 });
    this.isBuilt = true;
  }
}
