import { DAY } from '@/lib/policy/envelope';
import { Delegation, USUAL_IMPACT } from './delegation';

interface Template {
  title: string;
  description: string;
  /** Whom it suits. One for an agent covers no site until it is given targets. */
  suits: 'chat' | 'agent';
  authority: Pick<Delegation['authority'], 'actions' | 'commit_class'>;
  budget: Delegation['budget'];
  output: Delegation['output'];
}

const READING: Template['authority'] = { actions: ['read', 'query', 'compute'], commit_class: 'W0' };

export const TEMPLATES = {
  research: {
    title: 'Research',
    description: 'Find something out, with sources. Nothing is changed.',
    suits: 'chat',
    authority: READING,
    budget: { turns: 6, time: '30m' },
    output: { artifact_type: 'report', required_fields: ['findings', 'sources', 'open_gaps'] },
  },
  draft: {
    title: 'Draft',
    description: 'Write or summarise a text for you to review. Nothing is sent or published.',
    suits: 'chat',
    authority: READING,
    budget: { turns: 4, time: '30m' },
    output: { artifact_type: 'text', required_fields: ['draft'] },
  },
  browse: {
    title: 'Browse only',
    description: 'An agent may read the sites that you name, and change nothing.',
    suits: 'agent',
    authority: READING,
    budget: { time: '1h' },
    output: { artifact_type: 'report', required_fields: ['findings'] },
  },
  edit: {
    title: 'Edit',
    description: 'An agent may make up to 50 changes that can be undone, on the sites that you name.',
    suits: 'agent',
    authority: { actions: [...READING.actions, 'create', 'update', 'append'], commit_class: 'W1' },
    budget: { time: '1h', writes: 50 },
    output: { artifact_type: 'report', required_fields: ['changes'] },
  },
  comment: {
    title: 'Comment',
    description: 'An agent may send up to five comments or messages, on the sites that you name.',
    suits: 'agent',
    authority: { actions: [...READING.actions, 'communicate'], commit_class: 'W2' },
    budget: { time: '1h', messages: 5 },
    output: { artifact_type: 'report', required_fields: ['changes'] },
  },
} satisfies Record<string, Template>;
export type TemplateName = keyof typeof TEMPLATES;

/** A whole delegation from its goal alone, lasting a day. */
export function fromTemplate(
  name: TemplateName,
  goal: string,
  id: string,
  now: number,
  targets?: string[],
): Delegation {
  const { suits, authority, budget, output } = TEMPLATES[name];
  return Delegation.parse({
    ambit_delegation: 1,
    id,
    root_id: id,
    delegate: suits === 'chat' ? 'web-ai' : 'browser-agent',
    intent: goal,
    state: { ref: 'this task', version: '1' },
    task: { goal },
    authority: {
      ...authority,
      targets: targets ?? (suits === 'chat' ? ['*'] : []),
      expires: new Date(now + DAY).toISOString().replace(/\.\d+/, ''),
    },
    budget,
    risk: {
      max_impact: USUAL_IMPACT[authority.commit_class],
      forbidden_actions: ['transact', 'publish', 'delete'],
    },
    verification: { methods: ['output_contract', 'human_review'] },
    output,
    termination: ['success', 'budget_exhaustion', 'timeout', 'revoke'],
  });
}
