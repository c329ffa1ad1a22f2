import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openRecord } from '@/lib/delegation/advance';
import { markersOf } from '@/lib/delegation/markers';
import { ANY_CHAT } from '@/lib/delegation/target';
import { fromTemplate } from '@/lib/delegation/templates';
import type { CommitClass } from '@/lib/policy/bounds';
import { degradationOf, partIn } from './degradation';

async function recordOf(commit_class: CommitClass = 'W0', maxChars = 8000) {
  const envelope = fromTemplate('research', 'Find out why the sky is blue', 'dlg-sky', 0);
  envelope.authority.commit_class = commit_class;
  const outcome = await openRecord([], envelope, { ...ANY_CHAT, maxChars }, 0);
  if (!outcome.ok) throw new Error(outcome.reason);
  return outcome.record;
}

const without = (text: string, label: string) => text.replace(new RegExp(`^.*${label}:.*$`, 'm'), '');

describe('what a stage loses', () => {
  test.each([
    ['W0', 'approval_required'],
    ['W3', 'step_up_required'],
    ['W4', 'deny'],
  ] as const)(
    'a lost budget under %s is %s, and a whole prompt asks nothing more',
    async (reach, decision) => {
      const record = await recordOf(reach);
      const [prompt] = record.prompt as [string];
      expect(degradationOf([], record, 'wire', 0, prompt)).toBeNull();
      expect(degradationOf([], record, 'wire', 0, without(prompt, 'Max turns'))).toMatchObject({
        decision,
        lost: ['budget'],
      });
    },
  );

  test('an optional field may go while the total stays within the threshold', async () => {
    const record = await recordOf();
    expect(degradationOf([], record, 'wire', 0, without(record.prompt[0]!, 'Provenance'))).toBeNull();
  });

  test('a part is not asked about for what an earlier part lost', async () => {
    const record = await recordOf('W0', 700);
    const cut = without(record.prompt[0]!, 'Root intent');
    expect(degradationOf([], record, 'wire', 0, cut)?.lost).toEqual(['intent']);
    record.seen.wire = record.prompt.with(0, cut);
    expect(degradationOf([], record, 'wire', 1, record.prompt[1]!)).toBeNull();
    expect(degradationOf([], record, 'wire', 1, '')?.lost).not.toContain('intent');
  });
});

describe('which part a text is', () => {
  const marker = markersOf('dlg-sky').open;

  test('a part is known wherever it is cut, and however it is escaped', async () => {
    const record = await recordOf('W0', 700);
    fc.assert(
      fc.property(fc.nat(record.prompt.length - 1), fc.integer({ min: 60, max: 700 }), (part, length) => {
        const text = record.prompt[part]!.slice(0, length).replace(/[:_]/g, '\\$&');
        expect(partIn(record, marker, text)).toBe(part);
      }),
    );
  });

  test('the person’s own words are no part', async () => {
    const record = await recordOf();
    for (const text of ['', 'I am', 'Go ahead, and deliver when you have finished. Thank you.'])
      expect(partIn(record, marker, text)).toBeNull();
  });
});
