import type { AnswerCommand, PAGE_LIMITS, Question } from '@/lib/messages/page-call';

type Verdict = AnswerCommand['verdict'];
/** Returns whether the call was carried out. */
type Settle = (verdict: Verdict, reason: string) => boolean;

/** A page's line to the gate. */
export interface Line {
  isGuarded(): boolean;
  /** A number for a socket or a tool's run. */
  newSource(): number;
  ask(source: number, question: Question, settle: Settle): void;
  /** The socket has closed or the run is over. What it still had waiting is forgotten. */
  end(source: number): void;
}

interface Waiting {
  source: number;
  report: string;
  settle: Settle;
}

/**
 * Runs in every document and worker before its own scripts, so it uses nothing from outside itself. Those scripts
 * can later replace any built-in method, so it keeps the ones that it needs, and objects with no prototype.
 */
export function openLine(
  outName: string,
  inName: string,
  limits: typeof PAGE_LIMITS,
  guards: ((line: Line) => void)[],
): void {
  const globals = globalThis as unknown as Record<string, ((text?: string) => void) | undefined>;
  const out = globals[outName];
  Reflect.deleteProperty(globals, outName);
  if (Object.hasOwn(globals, inName)) return globals[inName]?.();
  // The browser's own pages and extensions' are left as they are.
  if (!out || /^(chrome|devtools)/.test(origin)) return;

  const { stringify } = JSON;
  const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
  const waiting = Object.create(null) as Record<string, Waiting>;
  let guarded = true;
  let last = 0;
  let calls = 0;
  let size = 0;

  const reportOf = (fields: object): string => stringify({ __proto__: null, key, ...fields });
  const take = (call: string): Waiting | undefined => {
    const taken = waiting[call];
    if (!taken) return;
    delete waiting[call];
    calls--;
    size -= taken.report.length;
    return taken;
  };
  const refuseAll = (reason: string): void => {
    for (const call in waiting) take(call)?.settle('refuse', reason);
  };
  const greet = (): void => {
    guarded = true;
    out(reportOf({ type: 'hello' }));
    for (const call in waiting) out(waiting[call]?.report);
  };

  // Anybody can call it. Without the key, which only the tap is told, it can only make the page ask again.
  const answer = (given?: string, call = '', verdict: Verdict | 'leave' = 'refuse', reason = ''): unknown => {
    if (given === undefined) return greet();
    if (given !== key) return false;
    if (verdict !== 'leave') return take(call)?.settle(verdict, reason) ?? false;
    guarded = false;
    return refuseAll('NOT sent. Ambit stopped guarding this tab while it waited.');
  };
  Object.defineProperty(globals, inName, { value: answer });
  // A page in the back/forward cache cannot be answered, and the tap has forgotten it.
  addEventListener('pageshow', ({ persisted, isTrusted }) => {
    if (!persisted || !isTrusted || !guarded) return;
    refuseAll('NOT sent. Its page was left while it waited.');
    greet();
  });

  const line: Line = {
    isGuarded: () => guarded,
    newSource: () => ++last,
    ask(source, question, settle) {
      if (!guarded) return void settle('release', '');
      const call = ++last;
      const isLong = question.kind !== 'connect' && (question.text?.length ?? 0) > limits.text;
      const told = { __proto__: null, ...question, ...(isLong && { text: null }) };
      const report = reportOf({ type: 'ask', call, source, question: told });
      if (calls >= limits.calls || size + report.length > limits.waiting)
        return void settle('hangUp', 'NOT sent. Too much in this page is waiting for Ambit.');
      waiting[call] = { source, report, settle };
      calls++;
      size += report.length;
      out(report);
    },
    end(source) {
      for (const call in waiting) if (waiting[call]?.source === source) take(call);
      if (guarded) out(reportOf({ type: 'end', source }));
    },
  };
  for (const guard of guards) guard(line);
  greet();
}
