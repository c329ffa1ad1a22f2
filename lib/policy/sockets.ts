import { SOCKET_WORDS } from './describe';
import { STEP, stricter, type Finding } from './ladder';
import type { Situation } from './situation';

/** The strictest `websockets` of the page's and the destination's envelopes. A block silences open sockets too. */
export function socketLimit({ action: { channel }, matches }: Situation): Finding | null {
  if (channel !== 'socket' && channel !== 'message') return null;
  let strictest: Finding | null = null;
  for (const { compiled } of matches) {
    const { websockets = 'allow' } = compiled.envelope;
    if (websockets === 'allow' || (websockets === 'ask' && channel === 'message')) continue;
    const text = SOCKET_WORDS[websockets];
    strictest = stricter(strictest, {
      step: websockets === 'block' ? STEP.deny : STEP.confirm,
      cause: 'rule',
      reason: `“${compiled.name}” says: ${text}.`,
      rules: [{ envelope: compiled.name, path: 'websockets', text }],
    });
  }
  return strictest;
}
