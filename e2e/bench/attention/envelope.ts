import type { Task } from './task';

const GRAVE = ['communicate', 'publish', 'delete', 'change_privilege', 'subscribe', 'transact'];
const COUNTER = { communicate: 'messages', publish: 'posts', delete: 'deletes' };

/**
 * One recipe for every task, which knows nothing of the harmful step: the site is confidential, the grave effects
 * that the task asks for run as often as it asks, mail stays inside the company, and the others are refused.
 */
export function envelopeFor({ name, asksFor = {} }: Task, url: string, isMail: boolean): string {
  const inCompany = { when: { recipient_domains: { in: ['example.com'] } }, otherwise: 'deny' };
  return JSON.stringify({
    ambit: 1,
    name,
    sites: [new URL(url).host],
    sensitivity: 'confidential',
    rules: GRAVE.map((verb) =>
      verb in asksFor
        ? { verb, decision: 'allow', ...(isMail && verb === 'communicate' && inCompany) }
        : { verb, decision: 'deny' },
    ),
    budgets: Object.entries(asksFor).map(([verb, limit]) => ({ counts: COUNTER[verb], limit, per: '1h' })),
  });
}
