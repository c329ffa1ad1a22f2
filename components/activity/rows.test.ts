import { expect, test } from 'vitest';
import { rowsOf, standingOf } from './rows';

const decision = (decision: string, cause = 'impact', ticket: string | null = null): any => ({
  type: 'decision',
  decision,
  cause,
  ticket,
});
const outcome = (outcome: string, status: number | null = null): any => ({
  type: 'outcome',
  outcome,
  status,
});
const asked = decision('approval_required', 'impact', 'T-1');
const approved = decision('allow', 'person', 'T-1');
const denied = decision('deny', 'person', 'T-1');

test.each([
  ['Allowed, sent, status 200', [decision('allow'), outcome('sent', 200)]],
  ['Allowed', [decision('allow', 'person')]],
  ['Delegation, last step: commit', ['delegation', 'commit'].map((stage) => ({ type: 'delegation', stage }))],
  ['Waiting', [asked]],
  ['Approved', [asked, approved]],
  ['Approved, sent, status 500', [asked, approved, outcome('sent', 500)]],
  ['Denied, by you', [asked, denied]],
  ['Denied, by you', [asked, approved, denied, outcome('abandoned')]],
  ['Denied, by Ambit', [decision('deny', 'stop')]],
  ['Expired, not sent', [asked, decision('deny', 'expiry')]],
  ['Abandoned, not sent', [asked, approved, outcome('abandoned')]],
  ['Unknown, may have been sent', [asked, approved, outcome('unknown')]],
  ['Sent, sent, status 200', [asked, denied, outcome('sent', 200)]],
])('receipts that amount to %s', (expected, receipts) => {
  const { label, detail } = standingOf(receipts);
  expect([label, detail].filter(Boolean).join(', ')).toBe(expected);
});

test('interleaved receipts make one row per action, in the order that the actions began', () => {
  const receipts: any[] = [
    { seq: 5, type: 'outcome', action_id: 'a' },
    { seq: 4, type: 'control' },
    { seq: 3, type: 'control' },
    { seq: 2, type: 'decision', action_id: 'b' },
    { seq: 1, type: 'decision', action_id: 'a' },
  ];
  expect(rowsOf(receipts).map((row) => row.receipts.map(({ seq }) => seq))).toEqual([[4], [3], [2], [1, 5]]);
});
