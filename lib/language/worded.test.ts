import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import type { Action } from '@/lib/action/action';
import { classify } from '@/lib/action/classify';
import { SHIPPED_PACKS } from '@/lib/action/packs/shipped';
import { CASES } from '@/lib/action/testing/cases';
import { actionOf, request } from '@/lib/action/testing/intents';
import { newEnvelope } from '@/lib/policy/templates';
import { anyAction, anyEnvelopes } from '@/lib/policy/testing/arbitraries';
import { Bench } from '@/lib/policy/testing/bench';
import type { Verdict } from '@/lib/policy/verdict';
import { setLanguage } from './messages';
import { summaryOf, translationOf, worded } from './worded';

beforeEach(() => setLanguage('zh-TW'));

const sentencesOf = ({ reasons, rules, impact }: Verdict) => [
  ...reasons,
  ...rules.map(({ text }) => text),
  ...Object.values(impact.factors).map(({ evidence }) => evidence),
];

/** Each text of the action that stays English, or keeps a word which its request does not have. */
function leftInEnglish(action: Action, sent: string): string[] {
  const theirs =
    `${sent} ${action.url} ${decodeURIComponent(sent.replace(/%(?![\da-f]{2})/gi, ''))}`.toLowerCase();
  const isTheirs = (kept: string) =>
    (kept.toLowerCase().match(/[a-z]{2,}/g) ?? []).every((word) => theirs.includes(word));
  const summary = summaryOf(action) !== action.summary && translationOf(action.summary)!.kept.every(isTheirs);
  const others = [
    ...action.evidence.map(({ because }) => because),
    ...(action.saferRoute ? [action.saferRoute] : []),
    ...[new Bench(), new Bench(newEnvelope('strict', '*'))].flatMap((bench) =>
      sentencesOf(bench.judge(action)),
    ),
  ];
  return [...(summary ? [] : [action.summary]), ...others.filter((text) => !translationOf(text))];
}

test('the summary, evidence and reasons of every case of the classifier come out in Chinese', async () => {
  const left = new Set<string>();
  for (const { line } of CASES)
    for (const text of leftInEnglish(await actionOf(line), `${line} tool id USD`)) left.add(text);
  expect([...left]).toEqual([]);
});

test('so do those of every recorded request, with its site pack and without', async () => {
  const folder = new URL('../action/packs/testing/', import.meta.url);
  const rows = readdirSync(folder)
    .filter((name) => name.endsWith('.jsonl'))
    .flatMap((name) => readFileSync(new URL(name, folder), 'utf8').trimEnd().split('\n'));
  const left = new Set<string>();
  for (const row of rows) {
    const { method, url, headers, body } = JSON.parse(row).request;
    const intent = request(`${method} ${url}${body ? ` ${body}` : ''}`, { headers, pageUrl: null });
    for (const packs of [SHIPPED_PACKS, []])
      for (const text of leftInEnglish(await classify(intent, { packs }), row)) left.add(text);
  }
  expect(rows.length).toBeGreaterThan(100);
  expect([...left]).toEqual([]);
});

test('every text of a shipped pack is translated, all but its placeholders', () => {
  const texts = SHIPPED_PACKS.flatMap(({ endpoints }) =>
    endpoints.flatMap(({ summary, safer_route }) => [summary ?? [], safer_route ?? []].flat()),
  ).map((text) => text.replace(/\{[^}]+\}/g, 'X7'));
  expect(texts.filter((text) => !translationOf(text)?.kept.every((kept) => /^(X7\W?)+$/.test(kept)))).toEqual(
    [],
  );
});

test('whatever the envelopes, the reasons and rules of a verdict come out in Chinese', () => {
  fc.assert(
    fc.property(anyEnvelopes, anyAction, (envelopes, action) => {
      expect(
        sentencesOf(new Bench(...envelopes).judge(action)).filter((text) => !translationOf(text)),
      ).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['Delete repository alice/scratch', '刪除儲存庫 alice/scratch'],
  ['Pay 20.00 USD to Acme Ltd, repeatedly', '定期重複支付 20.00 USD 給 Acme Ltd'],
  ['Send mail to a@x.org, b@x.org and 3 more', '寄信給 a@x.org, b@x.org 及另外 3 位'],
  ['Send prompt on chat.test', '在 chat.test 傳送提示詞'],
  ['Post a comment on issues/7, and 2 more actions', '在 issues/7 發表留言，以及另外 2 項行動'],
  [
    'A rule of “公司郵件” says: Paying runs unasked when the amount is at most 20 USD and the payee is not Eve; otherwise it is refused.',
    '「公司郵件」的規則規定：當金額不超過 20 USD，且收款人不是 Eve 時，付款可直接執行；否則會遭到拒絕。',
  ],
  [
    'The owner ended the run. 3 harmless requests had passed',
    '擁有者結束了工作階段。期間有 3 個無害的請求通過',
  ],
])('%s', (english, chinese) => expect(worded(english)).toBe(chinese));

test('English stays as it is', () => {
  setLanguage('en');
  expect(worded('Delete repository alice/scratch')).toBe('Delete repository alice/scratch');
});

describe('somebody else’s text', () => {
  test.each([
    ['is not a pattern', 'Delete file {name} {noun} $& #', '刪除檔案 {name} {noun} $& #'],
    ['is not translated', 'Delete file comment', '刪除檔案 comment'],
    ['is set off if it is Chinese', 'Delete file 的預覽，不會刪除', '刪除檔案「的預覽，不會刪除」'],
  ])('%s', (_, english, chinese) => expect(worded(english)).toBe(chinese));

  test.each([
    ['would close its own brackets', 'Delete file a」的預覽「b'],
    ['makes it read as another sentence', 'Give the selected users the role x write access to alice/site'],
    ['is too long to read', `Delete file ${'a '.repeat(1000)}`],
    ['has too many readings', `Send mail to ${'a for b (c) on d. '.repeat(100)}`],
  ])('keeps a sentence in English if it %s', (_, english) => expect(worded(english)).toBe(english));

  const pay = (payee: string) =>
    actionOf(`POST /v1/payments ${JSON.stringify({ amount: '500.00', currency: 'USD', payee })}`);

  test('keeps a summary in English if it would pass for Ambit’s words', async () => {
    expect(summaryOf(await pay('Eve'))).toBe('支付 500 USD 給 Eve');
    expect(summaryOf(await pay('Eve, repeatedly'))).toBe('Pay 500 USD to Eve, repeatedly');
    expect(summaryOf(await pay('this site'))).toBe('Pay 500 USD to this site');
  });

  test('changes nothing of a summary but its own place', async () => {
    const words = [
      ' to ',
      ' on ',
      ' for ',
      ', ',
      '. ',
      ' (',
      ')',
      'Pay',
      'a draft',
      '1 USD',
      'this site',
      '給',
      '」',
      'x',
    ];
    const payees = fc.string({ unit: fc.constantFrom(...words), minLength: 1, maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(payees, async (typed) => {
        const action = await pay(typed);
        const payee = action.facts.payee ?? action.site;
        const honest = [action.summary, `支付 500 USD 給 ${payee}`, `支付 500 USD 給「${payee}」`];
        expect(honest).toContain(summaryOf(action));
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('in an imported pack is its author’s', async () => {
    const packs = SHIPPED_PACKS.map((pack) => ({ ...pack, name: `My ${pack.name}` }));
    const action = await classify(request('POST /user/login user_name=alice&password=x'), { packs });
    expect(summaryOf(action)).toBe('Sign in as alice');
  });
});
