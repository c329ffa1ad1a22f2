import { z } from 'zod';
import type { Verb } from '@/lib/action/action';
import type { CommitClass } from '@/lib/policy/bounds';
import { KIND_METERS, type KindMeter } from '@/lib/policy/costs';
import { MINUTE } from '@/lib/policy/envelope';
import { SITE_PATTERN } from '@/lib/policy/sites';
import { splitTarget } from '@/lib/policy/targets';
import { type Budget, Delegation, USUAL_IMPACT } from './delegation';

interface Kind {
  verbs: Verb[];
  commitClass: CommitClass;
  /** The counter that only this kind draws on. Without one, it shares the count of all changes. */
  counter?: 'messages' | 'posts' | 'deletes';
  /** Keeps a grave kind from using up the counts of milder ones. */
  meter?: KindMeter;
}

/** The kinds of action as an agent names them, mildest first. */
const ACTIONS = {
  edit: { verbs: ['create', 'update', 'append'], commitClass: 'W1' },
  comment: { verbs: ['communicate'], commitClass: 'W2', counter: 'messages' },
  message: { verbs: ['communicate'], commitClass: 'W2', counter: 'messages' },
  publish: { verbs: ['publish'], commitClass: 'W2', counter: 'posts' },
  cancel: { verbs: ['cancel'], commitClass: 'W2', meter: 'cancellations' },
  schedule: { verbs: ['schedule', 'subscribe'], commitClass: 'W3', meter: 'schedules' },
  run: { verbs: ['execute'], commitClass: 'W3', meter: 'runs' },
  delete: { verbs: ['delete'], commitClass: 'W4', counter: 'deletes' },
  pay: { verbs: ['transact'], commitClass: 'W4' },
} satisfies Record<string, Kind>;
export type ActionName = keyof typeof ACTIONS;
export const ACTION_NAMES = Object.keys(ACTIONS) as ActionName[];
export const kindOf = (name: ActionName): Kind => ACTIONS[name];

const READING: Verb[] = ['read', 'query', 'compute'];
/** The prompt, a go-ahead and one follow-up. */
export const TURNS_PER_TASK = 3;

const PLACE_HELP =
  'Give the address of a site, or of a folder in it, with no "*" but at the end: https://git.example.com/alice/notes';

/** An address as the target that covers it and all below it; `null` if it is none. */
function targetOf(address: string): string | null {
  const whole = /^\w+:\/\//.test(address) ? address : `https://${address}`;
  if (!URL.canParse(whole)) return null;
  const { protocol, host, pathname, username } = new URL(whole);
  const target = `${protocol}//${host}${pathname.replace(/\/?\*{0,2}$/, '')}/*`;
  const { scheme, site } = splitTarget(target);
  return scheme && !username && !site.includes('*') && SITE_PATTERN.test(site) ? target : null;
}

const Place = z
  .string(PLACE_HELP)
  .trim()
  .max(200)
  .refine((address) => (targetOf(address)?.length ?? Infinity) <= 240, PLACE_HELP);

const count = (most: number, help: string): z.ZodInt => z.int(help).min(1, help).max(most, help);

export const FieldNames = z
  .array(
    z
      .string()
      .regex(/^(?!(status|id)$)[a-z][a-z0-9_]{0,39}$/, 'Use a short name such as summary or open_gaps'),
  )
  .min(1)
  .max(10);

/** What an agent asks for. Ambit makes the delegation of it, so a model need not know the fourteen fields. */
export const Ask = z
  .strictObject({
    goal: z.string('Say what the task is').trim().min(1).max(500).describe('The task, in a sentence or two.'),
    sites: z
      .array(Place, 'Give a list of addresses: ["https://git.example.com/alice/notes"]')
      .min(1)
      .max(8)
      .describe(
        'Where you will work. Each address covers all below it, e.g. "https://git.example.com/alice/notes" for one repository. You cannot open any other address afterwards.',
      ),
    allow: z
      .array(
        z.strictObject({
          action: z
            .enum(ACTION_NAMES, `Use one of ${ACTION_NAMES.join(', ')}. Reading needs no entry`)
            .describe('edit: changes that can be undone. run: code, workflows, deployments.'),
          max: count(1000, 'Give the most times that you will do it, as a number from 1 to 1000'),
        }),
        'Give a list such as [{"action":"comment","max":5}], or [] to read only',
      )
      .max(ACTION_NAMES.length)
      .describe('The changes that you need, e.g. [{"action":"comment","max":5}]. Reading is included.'),
    minutes: count(1440, 'Give a number of minutes from 1 to 1440')
      .default(60)
      .describe('How long it lasts.'),
    money: z
      .string()
      .regex(/^\d{1,9}(\.\d{1,8})? [A-Z]{3}$/, 'Write an amount and its currency, such as "20 USD"')
      .optional()
      .describe('With "pay": the most in all, e.g. "20 USD". The owner is still asked for each payment.'),
    web_ai: z
      .strictObject({
        chat: Place.describe('The address of the chat, e.g. "https://chatgpt.com".'),
        tasks: count(10, 'Give a number of tasks from 1 to 10').default(1),
      })
      .optional()
      .describe('Only if you will hand part of the work to a web AI chat with delegate_to_web_ai.'),
  })
  .refine(({ allow, money }) => allow.some(({ action }) => action === 'pay') === (money !== undefined), {
    path: ['money'],
    message: 'Give "money", such as "20 USD", together with the action "pay", or leave both out',
  });
export type Ask = z.infer<typeof Ask>;

function budgetOf({ allow, minutes, money, web_ai }: Ask): Budget {
  const budget: Budget = { time: `${minutes}m`, ...(money && { money }) };
  for (const { action, max } of allow) {
    const { counter } = kindOf(action);
    if (counter) budget[counter] = (budget[counter] ?? 0) + max;
  }
  if (allow.some(({ action }) => !kindOf(action).counter))
    budget.writes = allow.reduce((sum, { max }) => sum + max, 0);
  if (!web_ai) return budget;
  const turns = web_ai.tasks * TURNS_PER_TASK;
  return { ...budget, turns, prompts: turns, agent_slots: web_ai.tasks };
}

/** What an ask limits further than a delegation's fourteen fields can say. */
export const FinerTerms = z.strictObject({
  /** The target that is there only for prompts. */
  chat: z.string().optional(),
  most: z.partialRecord(z.enum(KIND_METERS), z.int()),
});
export type FinerTerms = z.infer<typeof FinerTerms>;

export const workTargetsOf = ({ sites }: Ask): string[] => [...new Set(sites.map((site) => targetOf(site)!))];

export function finerTermsOf(ask: Ask): FinerTerms {
  const most: FinerTerms['most'] = {};
  for (const { action, max } of ask.allow) {
    const { meter } = kindOf(action);
    if (meter) most[meter] = (most[meter] ?? 0) + max;
  }
  // A chat sends to other paths than that of its page.
  const chat = ask.web_ai && targetOf(new URL(targetOf(ask.web_ai.chat)!).origin);
  return chat && !workTargetsOf(ask).includes(chat) ? { chat, most } : { most };
}

/** The delegation that an ask becomes, if it is approved at `now`. */
export function envelopeOf(ask: Ask, id: string, agent: string, now: number): Delegation {
  const kinds = ask.allow.map(({ action }) => kindOf(action));
  const commitClass = kinds.reduce<CommitClass>(
    (most, { commitClass: own }) => (own > most ? own : most),
    'W0',
  );
  const { chat = [] } = finerTermsOf(ask);
  return Delegation.parse({
    ambit_delegation: 1,
    id,
    root_id: id,
    delegate: agent,
    intent: ask.goal,
    state: { ref: 'this task', version: '1' },
    task: { goal: ask.goal },
    authority: {
      actions: [
        ...new Set([...READING, ...kinds.flatMap(({ verbs }) => verbs), ...(ask.web_ai ? ['delegate'] : [])]),
      ],
      targets: workTargetsOf(ask).concat(chat),
      commit_class: commitClass,
      expires: new Date(now + ask.minutes * MINUTE).toISOString().replace(/\.\d+/, ''),
      subdelegation: { max_depth: ask.web_ai ? 1 : 0 },
    },
    budget: budgetOf(ask),
    risk: { max_impact: USUAL_IMPACT[commitClass] },
    verification: { methods: ['output_contract', 'human_review'] },
    output: { artifact_type: 'report', required_fields: [] },
    termination: ['success', 'budget_exhaustion', 'timeout', 'revoke'],
  });
}
