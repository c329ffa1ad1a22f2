import { t } from '@/lib/language/messages';

/** How a condition's value is typed. `words` are parted by commas or spaces, which `lines` may contain. */
type Entry = 'text' | 'words' | 'lines' | 'audience' | 'flag';

interface Kind {
  label: string;
  entry: Entry;
  example?: string;
}

const URL_EXAMPLE = 'https://example.com/docs/*';

/** Every condition, by its place under `when`. A flag has its value as the second part. */
export const CONDITIONS = {
  'recipient_domains.in': {
    label: t('Recipient domain is'),
    entry: 'words',
    example: 'example.com, example.org',
  },
  'recipient_domains.not_in': { label: t('Recipient domain is not'), entry: 'words', example: 'example.com' },
  'recipients.lte': { label: t('Recipient count is at most'), entry: 'text', example: '3' },
  'recipients.gt': { label: t('Recipient count is more than'), entry: 'text', example: '3' },
  'recipients_known.true': { label: t('Every recipient was approved before'), entry: 'flag' },
  'recipients_known.false': { label: t('A recipient is new'), entry: 'flag' },
  'amount.lte': { label: t('Amount is at most'), entry: 'text', example: '20 USD' },
  'amount.gt': { label: t('Amount is more than'), entry: 'text', example: '20 USD' },
  'payee.in': { label: t('Payee is'), entry: 'lines', example: t('One name on each line') },
  'payee.not_in': { label: t('Payee is not'), entry: 'lines', example: t('One name on each line') },
  'payee_known.true': { label: t('The payee was approved before'), entry: 'flag' },
  'payee_known.false': { label: t('The payee is new'), entry: 'flag' },
  'items.lte': { label: t('Item count is at most'), entry: 'text', example: '10' },
  'items.gt': { label: t('Item count is more than'), entry: 'text', example: '10' },
  'bytes.lte': { label: t('Size is at most'), entry: 'text', example: '5 MB' },
  'bytes.gt': { label: t('Size is more than'), entry: 'text', example: '5 MB' },
  'audience.in': { label: t('Audience is'), entry: 'audience' },
  'audience.not_in': { label: t('Audience is not'), entry: 'audience' },
  'url.in': { label: t('Address matches'), entry: 'lines', example: URL_EXAMPLE },
  'url.not_in': { label: t('Address does not match'), entry: 'lines', example: URL_EXAMPLE },
} satisfies Record<string, Kind>;
export type ConditionKey = keyof typeof CONDITIONS;

export const kindOf = (key: ConditionKey): Kind => CONDITIONS[key];
export const isFlag = (key: ConditionKey): boolean => kindOf(key).entry === 'flag';
export const partsOf = (key: ConditionKey): [string, string] => key.split('.') as [string, string];

/** Those that a rule does not have yet. A flag cannot be both yes and no. */
export function conditionsLeft(used: ConditionKey[]): ConditionKey[] {
  const clashes = (a: ConditionKey, b: ConditionKey): boolean =>
    a === b || (isFlag(a) && partsOf(a)[0] === partsOf(b)[0]);
  return (Object.keys(CONDITIONS) as ConditionKey[]).filter(
    (key) => !used.some((other) => clashes(key, other)),
  );
}
