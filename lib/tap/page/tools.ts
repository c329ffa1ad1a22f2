import type { Line } from './line';

interface Tool {
  name: string;
  annotations?: Record<string, unknown>;
  execute(input: unknown, options?: { signal?: AbortSignal }): unknown;
}

interface ModelContext {
  registerTool(tool: Tool, ...rest: unknown[]): unknown;
}

/**
 * Runs in the page: see `openLine`. The browser calls a WebMCP tool's `execute` whoever invokes the tool, a
 * script or DevTools, so that is where a call waits.
 */
export function guardTools(line: Line): void {
  const prototype = (globalThis as { ModelContext?: { prototype: ModelContext } }).ModelContext?.prototype;
  if (!prototype) return;
  const { apply, get } = Reflect;
  const { parse, stringify } = JSON;
  const register = get(prototype, 'registerTool');

  const guarded = (tool: Tool): Tool => {
    const execute = get(tool, 'execute');
    if (typeof execute !== 'function') return tool;
    const name = `${tool.name}`;
    const { readOnlyHint, destructiveHint, consequentialHint } = tool.annotations ?? {};
    const hints = stringify({ readOnlyHint, destructiveHint, consequentialHint });
    const held: Tool['execute'] = (input, options) => {
      const source = line.newSource();
      const text = stringify(input ?? {});
      return new Promise((resolve, reject) => {
        options?.signal?.addEventListener('abort', () => reject(new Error('The call was cancelled.')));
        line.ask(source, { kind: 'tool', name, hints, text }, (verdict, reason) => {
          if (verdict !== 'release') reject(new Error(reason));
          else resolve(new Promise((run) => run(apply(execute, undefined, [parse(text), options]))));
          return verdict === 'release';
        });
      }).finally(() => line.end(source));
    };
    return Object.create(tool, { name: { value: name }, execute: { value: held } }) as Tool;
  };

  prototype.registerTool = function registerTool(tool, ...rest) {
    return apply(register, this, [guarded(tool), ...rest]);
  };
}
