/** What `--agent` takes. It is safe in an address, a shell and a configuration file as it is. */
export const AGENT_NAME = /^[a-z0-9][a-z0-9_-]{0,31}$/;
export const AGENT_NAME_RULE = 'A name is up to 32 letters from a to z, digits, hyphens and underscores.';

/** Everything on the plain endpoint, taken as one agent. No connection can have this name. */
const UNNAMED = 'Any unnamed agent';

/** A name as people type it, or `null` if it cannot be one. */
export function readAgentName(typed: string): string | null {
  const name = typed.trim().replace(/^@/, '').toLowerCase();
  return AGENT_NAME.test(name) ? name : null;
}

/** How cards, receipts and delegations show an agent. No `User-Agent` header gives a name with an `@`. */
export const shownName = (name: string | null): string => (name === null ? UNNAMED : `@${name}`);

/** Whether the name was proved by its endpoint's key, and not chosen by the agent. */
export const isNamed = (shown: string): boolean => shown.startsWith('@');

/** Whom the person means, as cards show it. `null` if it would bind nobody, as a name without its `@` would. */
export function readDelegate(typed: string, connected: string[]): string | null {
  const text = typed.trim();
  if (connected.includes(text)) return text;
  if (!isNamed(text)) return AGENT_NAME.test(text) ? null : text;
  const name = readAgentName(text);
  return name && shownName(name);
}

/** Whether `agent` is `whom`, or one of those whom it stands for. */
export function goesBy(agent: string, whom: string): boolean {
  return agent === whom || (whom === UNNAMED && !isNamed(agent));
}
