import { timingSafeEqual } from 'node:crypto';
import { AGENT_NAME } from '@/lib/delegation/agent-names';
import { agentPath } from '@/lib/messages/agent-setups';

interface Visit {
  /** `null` on the plain endpoint. */
  name: string | null;
  /** The start of the address that proves the name, and the rest. */
  base: string;
  path: string;
}

/** Whose endpoint an address is on; `null` if it claims a name without that name's key. */
export async function visitOf(url: string | undefined, secret: string): Promise<Visit | null> {
  const path = (url ?? '').replace(/\/?(\?.*)?$/, '');
  const [base, name] = /^\/agents\/([^/]*)\/?[^/]*/.exec(path) ?? [];
  if (base === undefined || name === undefined) return { name: null, base: '', path };
  if (!AGENT_NAME.test(name)) return null;
  const [given, due] = [Buffer.from(base), Buffer.from(await agentPath(secret, name))];
  return given.length === due.length && timingSafeEqual(given, due)
    ? { name, base, path: path.slice(base.length) }
    : null;
}
