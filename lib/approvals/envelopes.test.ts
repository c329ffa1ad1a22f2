import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, it } from 'vitest';
import { classify } from '@/lib/action/classify';
import { database, readShelf } from '@/lib/ledger/database';
import { Ledger } from '@/lib/ledger/ledger';
import { envelopeVersions, latestReceipts, storedEnvelopes, waitingEnvelopes } from '@/lib/ledger/queries';
import type { EnvelopeEdit } from '@/lib/messages/envelopes';
import { readEnvelope } from '@/lib/policy/read-envelope';
import { Envelopes } from './envelopes';
import { RECENT_KEPT, RecentActions } from './envelopes-replay';
import { Standing } from './standing';
import { verifierOf } from './step-up/secrets';
import { ProofNeeded, StepUp } from './step-up/step-up';

const read = (fields: string) => readEnvelope(`{name: App, sites: app.test, ${fields}}`).envelopes[0]!;
const STRICT = read('extends: strict');
const OPEN = read('rules: [{verb: publish, decision: allow}]');

const request = (method: string, url: string, body = {}) =>
  classify(
    {
      type: 'request',
      channel: 'fetch',
      method,
      url: new URL(url, 'http://app.test').href,
      headers: { 'content-type': 'application/json' },
      body: { bytes: new TextEncoder().encode(JSON.stringify(body)), missing: 'none' },
      pageUrl: 'http://app.test/inbox?search=divorce',
      agentActed: true,
    },
    {},
  );
const publish = await request('POST', '/api/posts/1/publish');
const draft = await request('POST', '/api/drafts', { subject: 'Notes' });

/** A worker that has just started on the stored records. */
async function worker() {
  const ledger = await Ledger.open();
  const standing = await Standing.load(ledger);
  const envelopes = await Envelopes.load(ledger, standing, new StepUp(ledger));
  return {
    ledger,
    envelopes,
    decisions: () => [draft, publish].map((action) => standing.judge(action).decision),
    save: async (...edits: EnvelopeEdit[]) => envelopes.save(edits, (await envelopes.plan(edits)).digest),
    async enrol() {
      const verifier = await verifierOf('a passphrase for tests');
      const alice = {
        version: 1,
        type: 'passphrase',
        id: 'a',
        name: 'Alice',
        createdAt: 0,
        verifier,
        misses: 0,
        missedAt: 0,
      } as const;
      await ledger.commit({ credentials: { a: alice } });
    },
  };
}

beforeEach(() => database.delete({ disableAutoOpen: false }));

describe('saving', () => {
  it('gives each change a version and a receipt, and outlives the worker', async () => {
    const { save } = await worker();
    await save({ id: 'e', base: 0, envelope: STRICT });
    await save({ id: 'e', base: 1, envelope: STRICT });
    await save({ id: 'e', base: 1, envelope: null });
    await save({ id: 'e', base: 0, envelope: OPEN });
    expect(
      (await envelopeVersions()).map(({ revision, kind, deleted }) => [revision, kind, deleted]),
    ).toEqual([
      [3, 'widening', false],
      [2, 'widening', true],
      [1, 'narrowing', false],
    ]);
    expect(await latestReceipts(10)).toHaveLength(3);
    expect((await worker()).decisions()).toEqual(['allow', 'allow']);
  });

  it('takes one of two saves from the same version', async () => {
    const { save } = await worker();
    await save({ id: 'e', base: 0, envelope: read('extends: balanced') });
    const results = await Promise.allSettled(
      [STRICT, OPEN].map((envelope) => save({ id: 'e', base: 1, envelope })),
    );
    expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect(await storedEnvelopes()).toMatchObject([{ revision: 2 }]);
  });

  it('refuses a name that is taken, and a change other than the one reviewed', async () => {
    const { save, envelopes } = await worker();
    const { digest } = await envelopes.plan([{ id: 'e', base: 0, envelope: STRICT }]);
    await expect(envelopes.save([{ id: 'e', base: 0, envelope: OPEN }], digest)).rejects.toThrow(
      'Review it again',
    );
    await save({ id: 'e', base: 0, envelope: STRICT });
    await expect(save({ id: 'f', base: 0, envelope: OPEN })).rejects.toThrow('already an envelope named');
  });

  it('once enrolled, narrows freely and demands proof to widen or to delete a restriction', async () => {
    const { save, enrol, decisions } = await worker();
    await enrol();
    await save({ id: 'e', base: 0, envelope: STRICT });
    for (const envelope of [OPEN, null])
      await expect(save({ id: 'e', base: 1, envelope })).rejects.toThrow(ProofNeeded);
    expect(decisions()).toEqual(['approval_required', 'approval_required']);
  });
});

describe('at launch', () => {
  it('makes no new version of the same file', async () => {
    for (const launch of ['1', '2']) await (await worker()).envelopes.adopt(launch, [OPEN, OPEN]);
    expect((await envelopeVersions()).map(({ envelope }) => envelope.name).sort()).toEqual([
      'App',
      'App (2)',
    ]);
  });

  it('does not undo the person’s change when the worker restarts', async () => {
    const first = await worker();
    await first.envelopes.adopt('1', [OPEN]);
    await first.save({ id: (await storedEnvelopes())[0]!.id, base: 1, envelope: STRICT });
    const second = await worker();
    await second.envelopes.adopt('1', [OPEN]);
    expect(second.decisions()).toEqual(['approval_required', 'approval_required']);
  });

  it.each([
    [
      'a rule',
      'rules: [{verb: publish, decision: allow}, {verb: create, decision: deny}, {verb: update, decision: deny}]',
      'deny',
    ],
    ['a preset', 'extends: read-only, rules: [{verb: publish, decision: allow}]', 'deny'],
    [
      'a budget',
      'rules: [{verb: publish, decision: allow}], budgets: [{counts: writes, limit: 0, per: 1h}]',
      'approval_required',
    ],
  ])('holds back a widening, and applies %s that restricts meanwhile', async (_, fields, decision) => {
    const first = await worker();
    await first.enrol();
    expect(await first.envelopes.adopt('1', [read(fields)])).toEqual(['App']);
    expect(await storedEnvelopes()).toEqual([]);

    const { envelopes, decisions } = await worker();
    expect(await envelopes.adopt('2', [])).toEqual(['App']);
    expect(decisions()).toEqual([decision, 'approval_required']);
    await envelopes.discardWaiting();
    expect(decisions()).toEqual(['allow', 'approval_required']);
    expect(await waitingEnvelopes()).toEqual([]);
    expect(await latestReceipts(10)).toHaveLength(2);
  });
});

describe('recent actions', () => {
  it('keep no text, subject, query or secret', async () => {
    const { ledger } = await worker();
    const token = `ghp_${'a1B2'.repeat(9)}`;
    const mail = { to: 'bob@example.org', subject: 'Diagnosis', text: 'Biopsy', token };
    const action = await request('POST', '/api/Zx81kQ09fj3/messages/send?ref=lawsuit', mail);
    const content = /Diagnosis|Biopsy|lawsuit|divorce|Zx81kQ09fj3/g;
    expect([...new Set(JSON.stringify(action).match(content))].sort()).toEqual([
      'Biopsy',
      'Diagnosis',
      'Zx81kQ09fj3',
      'divorce',
      'lawsuit',
    ]);
    const recent = await RecentActions.load(ledger);
    recent.add('1', action);
    await recent.compare([], []);
    const kept = JSON.stringify(await readShelf('recentActions'));
    expect(kept).toContain('bob@example.org');
    expect(kept.match(content)).toBeNull();
    expect(kept).not.toContain(action.facts.secrets[0]!.masked);
  });

  it('keep no value that raised a doubt', async () => {
    const { ledger } = await worker();
    const action = await request('PUT', '/api/invoices/7', { payment_instructions: 'Pay to DE00' });
    expect(JSON.stringify(action)).toContain('DE00');
    const recent = await RecentActions.load(ledger);
    recent.add('1', action);
    await recent.compare([], []);
    const kept = JSON.stringify(await readShelf('recentActions'));
    expect(kept).toContain('Update invoice 7');
    expect(kept).not.toContain('DE00');
  });

  it('are bounded, and are replayed in order against budgets', async () => {
    const { ledger } = await worker();
    const recent = await RecentActions.load(ledger);
    for (let count = 0; count < RECENT_KEPT + 20; count++) recent.add(String(count), draft);
    const { replayed, changed } = await recent.compare(
      [],
      [read(`budgets: [{counts: writes, limit: ${RECENT_KEPT - 2}, per: 1h}]`)],
    );
    expect(replayed).toBe(RECENT_KEPT);
    expect(changed.map(({ before, after }) => [before, after])).toEqual(
      Array(2).fill(['allow', 'approval_required']),
    );
  });
});
