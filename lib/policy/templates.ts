import { THRESHOLDS } from '@/lib/action/impact';
import { Envelope, type Preset, type Rule } from './envelope';

interface Template {
  title: string;
  description: string;
  fields: Partial<Envelope>;
}

const deny = (...verbs: Rule['verb'][]): Rule[] => verbs.map((verb) => ({ verb, decision: 'deny' }));

/** The four impact templates of IOA §28. */
export const TEMPLATES = {
  experiment: {
    title: 'Local experiment',
    description:
      'For a scratch site: changes run unasked at any pace, and messages, posts and payments are refused.',
    fields: {
      rules: deny('communicate', 'publish', 'transact', 'delegate'),
      budgets: [{ counts: 'writes', limit: 1_000_000, per: '1h' }],
    },
  },
  email: {
    title: 'Email',
    description:
      'Mail to people you approved before runs unasked, up to 20 recipients an hour. Bulk mail is refused.',
    fields: {
      sensitivity: 'confidential',
      rules: [
        {
          verb: 'communicate',
          when: { recipients_known: true },
          decision: 'allow',
          otherwise: 'approval_required',
        },
        { verb: 'communicate', when: { recipients: { gt: THRESHOLDS.bulk - 1 } }, decision: 'deny' },
      ],
      budgets: [{ counts: 'recipients', limit: 20, per: '1h' }],
    },
  },
  git: {
    title: 'Git',
    description: 'Branches and commits run unasked, merges ask, and deleting is refused.',
    fields: { auto_up_to: { code: 'IC-2' }, rules: deny('delete', 'terminate') },
  },
  money: {
    title: 'Money',
    description: 'Payments of up to 20 USD to payees you approved before run unasked, up to 50 USD a day.',
    fields: {
      rules: [
        {
          verb: 'transact',
          when: { amount: { lte: '20 USD' }, payee_known: true },
          decision: 'allow',
          otherwise: 'step_up_required',
        },
        ...deny('delegate'),
      ],
      budgets: [{ counts: 'money', limit: '50 USD', per: '1d' }],
    },
  },
} satisfies Record<string, Template>;
export type TemplateName = keyof typeof TEMPLATES;

/** A new envelope for a site, from a preset or a template. */
export function newEnvelope(from: Preset | TemplateName, site: string): Envelope {
  const fields = from in TEMPLATES ? TEMPLATES[from as TemplateName].fields : { extends: from };
  return Envelope.parse({ ambit: 1, name: site.slice(0, 100), sites: [site], ...fields });
}
