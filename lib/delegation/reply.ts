import { z } from 'zod';
import { fold } from '@/lib/policy/formats/document';
import { Field, type Delegation } from './delegation';
import { MARKER, squeeze } from './markers';
import { entriesOf, type Entry } from './reply-entries';
import { TERMS, valuesOf, type Term } from './terms';

/** All that a reply can do. It cannot grant, widen, verify or commit. */
export const ReplyMove = z.enum([
  'accept',
  'partial_accept',
  'counter_offer',
  'reject',
  'checkpoint',
  'escalate',
  'deliver',
]);
export type ReplyMove = z.infer<typeof ReplyMove>;

export const MAX_REPLY_CHARS = 200_000;

/** Everything in it is the delegate's claim. */
export const Reply = z.object({
  /** `unstructured` is for the person to classify. An `echo` or an `incomplete` one is not a reply. */
  kind: z.enum([...ReplyMove.options, 'unstructured', 'echo', 'incomplete']),
  /** Without its thinking. */
  text: z.string(),
  reason: z.string().nullable(),
  accepted: z.string().nullable(),
  declined: z.string().nullable(),
  /** The fields that it repeats back correctly. */
  repeated: z.array(Field),
  /** The terms that it states otherwise: a counter-offer's difference. Nothing applies them but the person. */
  differences: z.array(
    z.object({ path: z.string(), label: z.string(), offered: z.string(), proposed: z.string() }),
  ),
  /** The output contract's fields that it gives. */
  output: z.array(z.object({ name: z.string(), value: z.string() })),
});
export type Reply = z.infer<typeof Reply>;

const STATUSES: [ReplyMove, RegExp][] = [
  ['partial_accept', /^(partial(ly)?([ _-]?accept(ed|ance)?)?|accept(ed)? (in part|partial(ly)?))\b/],
  ['counter_offer', /^(counter(ed|[ _-]?(offer|proposal))?|accept(ed)? with (changes|conditions))\b/],
  ['accept', /^accept(ed|ing)?\b/],
  ['reject', /^(reject(ed)?|declined?|refused?)\b/],
  ['checkpoint', /^(checkpoint|in[ _-]progress)\b/],
  ['escalate', /^escalat(ed?|ing|ion)\b/],
  ['deliver', /^(deliver(ed|ing|y)?|completed?|done)\b/],
];

function moveOf(value: string): ReplyMove | undefined {
  const words = value
    .trim()
    .split('\n', 1)[0]!
    .toLowerCase()
    .replace(/^[^\p{L}]+/u, '')
    .replace(/[*`]|_+$/g, '');
  if (/^accept(ed)? ?(and|&|\+|,) ?deliver(ed)?\W*$/.test(words)) return 'deliver';
  const [move, pattern] = STATUSES.find(([, each]) => each.test(words)) ?? [];
  // A list of the choices is our own form, copied.
  const next = pattern && /^ ?(?:[,|/]|or\b) ?(.*)/.exec(words.replace(pattern, ''))?.[1];
  return next && STATUSES.some(([, each]) => each.test(next)) ? undefined : move;
}

const STATUS_KEYS = ['status', 'decision', 'replystatus', 'delegationstatus'];
const ID_KEYS = ['id', 'delegationid'];
const REASON_KEYS = ['reason', 'progress', 'note'];

const LIMITS = TERMS.filter(({ field, free }) => !free && field !== 'id' && field !== 'root_id');
const NEGOTIABLE = [...LIMITS, ...TERMS.filter(({ path }) => path === 'task.goal')];
const keysOf = ({ label, path }: Term): string[] => [label, path, path.split('.').at(-1)!].map(fold);

/** Drops our own free text from a reply, so that an echo of a goal cannot pass for an answer. */
function withoutQuotes(text: string): string {
  const labels = TERMS.filter(({ free }) => free).map(({ label }) => label);
  const quoted = new RegExp(
    `AMBX\\d{4}\\s*(?:${labels.join('|')}|Continued)\\\\?:[^]*?(?:ENDX\\d{4}|$)`,
    'g',
  );
  return text.replace(quoted, '\n').replace(MARKER, '\n');
}

const comparable = (value: string): string =>
  fold(squeeze(value).replace(/["'`[\]]|\*\*/g, '')).replace(/\.$/, '');

function stated(delegation: Delegation, entries: Entry[]): Pick<Reply, 'repeated' | 'differences'> {
  const agreed = new Set<Term>();
  const differences: Reply['differences'] = [];
  for (const term of NEGOTIABLE) {
    const said = entries.findLast(({ key }) => keysOf(term).includes(key))?.value.split(/\n\s*\n/, 1)[0];
    if (!said) continue;
    const offered = valuesOf(delegation, term);
    const items = term.free ? [said] : said.split(/[,;\n]/).map((item) => item.replace(/^\s*[-*•]\s+/, ''));
    const listOf = (values: string[]): string =>
      values.map(comparable).filter(Boolean).sort().join() || 'none';
    if (listOf(items) === listOf(offered)) agreed.add(term);
    else
      differences.push({ path: term.path, label: term.label, offered: offered.join(', '), proposed: said });
  }
  const repeated = Field.options.filter((field) => {
    const terms = TERMS.filter((term) => term.field === field && valuesOf(delegation, term).length > 0);
    return terms.every((term) => agreed.has(term)) && !differences.some(({ path }) => path.startsWith(field));
  });
  return { repeated, differences };
}

/** A delivery can have a "Status" or an "ID" of its own, which must not cut its field short. */
function endsField({ key, value }: Entry, before: Entry[]): boolean {
  const kind = [STATUS_KEYS, ID_KEYS].find((keys) => keys.includes(key));
  const inHeader = before.every((entry) => STATUS_KEYS.includes(entry.key) || ID_KEYS.includes(entry.key));
  if (!kind || inHeader) return true;
  const isOurs =
    kind === ID_KEYS ? value.includes('dlg-') : value.trim() === '' || moveOf(value) !== undefined;
  return isOurs && !before.some((entry) => kind.includes(entry.key));
}

/** Reads what a delegate wrote. `as` is the person's own classification, in place of the reply's status. */
export function parseReply(delegation: Delegation, raw: string, as?: ReplyMove): Reply {
  const text = raw
    .replace(/\r\n?/g, '\n')
    .replace(/<(think|thinking|thought|reasoning)>[^]*?(<\/\1>|$)/gi, '')
    .replace(/^[^]*<\/think>/i, '')
    .trim();
  const own = withoutQuotes(text);
  const header = [...STATUS_KEYS, ...ID_KEYS];
  const entries = entriesOf(own, [
    ...header,
    ...REASON_KEYS,
    'accepted',
    'declined',
    ...NEGOTIABLE.flatMap(keysOf),
  ]);
  const first = (keys: string[], among = entries): string | null =>
    among.find(({ key, value }) => keys.includes(key) && value !== '')?.value ?? null;

  const names = delegation.output.required_fields;
  const given = entriesOf(own, [...names.map(fold), ...header], endsField);
  const output = names.flatMap((name) => {
    const value = first([fold(name)], given);
    return value === null ? [] : [{ name, value }];
  });

  const moves = entries.flatMap(({ key, value }) => (STATUS_KEYS.includes(key) && moveOf(value)) || []);
  // An acceptance is often followed by the delivery, or by a doubt. Any other later status belongs to the content.
  const later =
    moves.includes('deliver') && (output.length > 0 || names.length === 0)
      ? 'deliver'
      : moves.find((each) => each === 'escalate');
  const move = (moves[0] === 'accept' && later) || moves[0];
  const id = /\bdlg-[\w-]+/.exec(first(ID_KEYS)?.split('\n', 1)[0] ?? '')?.[0];
  const foreign = id !== undefined && id !== delegation.id;
  const unclosed =
    ((text.match(/^[ \t]*```/gm) ?? []).length % 2 === 1 && !/\S *```[ \t]*$/m.test(text)) ||
    (/^\{\s*"/.test(text) && !text.includes('}'));
  const unfinished = text === '' || unclosed || (!move && /^\W*status\W*\w*$/i.test(text));
  const echo =
    !move && (text.search(MARKER) >= 0 || squeeze(text).includes(squeeze('I am a delegated agent')));

  return {
    kind: as ?? (echo ? 'echo' : unfinished ? 'incomplete' : move && !foreign ? move : 'unstructured'),
    text,
    reason: foreign ? `It names another delegation, ${id}.` : first(REASON_KEYS),
    accepted: first(['accepted']),
    declined: first(['declined']),
    ...stated(delegation, entries),
    output,
  };
}
