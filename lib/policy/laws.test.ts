import Big from 'big.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classifyChange } from './change';
import { HOUR } from './envelope';
import { answerEvent, refundEvent } from './history';
import { STEP_OF } from './ladder';
import { readEnvelope } from './read-envelope';
import { toAmbitYaml } from './formats/export';
import { action, pay } from './testing/actions';
import { anyAction, anyEdit, anyEnvelope, anyEnvelopes, WIDEST_GRANT } from './testing/arbitraries';
import { Bench } from './testing/bench';
import { Verdict } from './verdict';

const RUNS = { seed: 20270104, numRuns: 500 };
const SLOW = 120_000;
const granting = { stopped: false, grants: [WIDEST_GRANT] };

test(
  'a deny rule wins over every other envelope and grant',
  () => {
    const law = fc.property(anyEnvelopes, anyEnvelope, anyAction, (others, envelope, judged) => {
      const [verb] = judged.verbs;
      fc.pre(verb !== undefined);
      const rules = [...envelope.rules, { verb, decision: 'deny' as const }];
      const bench = new Bench(...others, { ...envelope, sites: ['*'], rules });
      bench.authority = granting;
      expect(bench.outcome(judged)).toMatch(/^deny\/(rule|impact)$/);
    });
    fc.assert(law, RUNS);
  },
  SLOW,
);

test(
  'an unknown action is allowed only by observe, which records that it would have asked',
  () => {
    const law = fc.property(anyEnvelopes, anyAction, (envelopes, { url }) => {
      const bench = new Bench(...envelopes);
      bench.authority = granting;
      const verdict = Verdict.parse(bench.judge(action('unknown', url)));
      if (verdict.decision !== 'allow') return;
      expect(envelopes.map((envelope) => envelope.extends)).toContain('observe');
      expect(verdict.wouldHave).toBe('approval_required');
    });
    fc.assert(law, RUNS);
  },
  SLOW,
);

test(
  'neither trust, grants nor rules lift IC-5 above two people',
  () => {
    const law = fc.property(anyEnvelopes, anyAction, (envelopes, made) => {
      fc.pre(made.kind === 'high');
      const critical = { ...made, impactClass: 'IC-5' as const };
      const bench = new Bench(...envelopes.map((envelope) => ({ ...envelope, trust: true })));
      bench.authority = granting;
      for (let count = 0; count < 10; count++)
        bench.add(answerEvent(`B-${count}`, critical, true, bench.now));
      expect(['two_person', 'deny']).toContain(bench.judge(critical).rung);
    });
    fc.assert(law, RUNS);
  },
  SLOW,
);

test(
  'a change that is not classed as widening never allows more',
  () => {
    let narrowed = 0;
    const steps = fc.array(anyAction, { minLength: 25, maxLength: 25 });
    const law = fc.property(anyEnvelopes, anyEdit, steps, (before, edit, actions) => {
      const after = edit(before);
      if (classifyChange(before, after).widens) return;
      const [old, next] = [new Bench(...before), new Bench(...after)];
      for (const [index, judged] of actions.entries()) {
        // The first few are sent, to give budgets and composition something to count.
        const [was, is] = [old, next].map((bench) =>
          index < 3 ? bench.attempt(judged) : bench.judge(judged),
        );
        if (index < 3 && is!.decision !== 'allow' && was!.decision === 'allow') {
          old.events.pop();
          old.restart();
        }
        expect(STEP_OF[is!.decision]).toBeGreaterThanOrEqual(STEP_OF[was!.decision]);
        if (STEP_OF[is!.decision] > STEP_OF[was!.decision]) narrowed++;
      }
    });
    fc.assert(law, { ...RUNS, numRuns: 2000 });
    expect(narrowed).toBeGreaterThan(100);
  },
  SLOW,
);

test(
  'a site’s manifest never allows more',
  () => {
    const law = fc.property(anyEnvelopes, anyEnvelope, anyAction, (envelopes, manifest, judged) => {
      const without = new Bench(...envelopes).judge(judged);
      const withIt = new Bench(...envelopes, { ...manifest, self_declared: true }).judge(judged);
      expect(STEP_OF[withIt.decision]).toBeGreaterThanOrEqual(STEP_OF[without.decision]);
    });
    fc.assert(law, RUNS);
  },
  SLOW,
);

test(
  'a budget never overspends, through refunds, restarts and a clock set back',
  () => {
    const step = fc.record({
      cents: fc.integer({ min: 1, max: 2500 }),
      minutes: fc.integer({ min: -90, max: 40 }),
      then: fc.constantFrom('nothing', 'nothing', 'refund', 'restart'),
    });
    const law = fc.property(fc.array(step, { minLength: 20, maxLength: 60 }), (steps) => {
      const bench = new Bench(
        '{sites: shop.test, rules: [{verb: transact, decision: allow}], budgets: [{counts: money, limit: 50 USD, per: 1h}]}',
      );
      const sent: { at: number; value: Big }[] = [];
      for (const { cents, minutes, then } of steps) {
        bench.now += minutes * 60_000;
        const value = new Big(cents).div(100);
        const allowed = bench.attempt(pay(value.toFixed())).decision === 'allow';
        if (allowed && then === 'refund') bench.add(refundEvent(bench.lastId, bench.now));
        else if (allowed) sent.push({ at: bench.now, value });
        if (then === 'restart') bench.restart();
      }
      expect(bench.events).not.toHaveLength(0);
      for (const { at: end } of sent) {
        const window = sent.filter(({ at }) => at > end - HOUR && at <= end);
        expect(window.reduce((sum, { value }) => sum.plus(value), new Big(0)).toNumber()).toBeLessThanOrEqual(
          50,
        );
      }
    });
    fc.assert(law, { ...RUNS, numRuns: 200 });
  },
  SLOW,
);

test(
  'an envelope exported as YAML reads back the same',
  () => {
    const law = fc.property(anyEnvelope, (envelope) => {
      fc.pre(envelope.rules.every((rule) => rule.when || !rule.otherwise));
      expect(readEnvelope(toAmbitYaml([envelope]))).toEqual({ envelopes: [envelope], unmapped: [] });
    });
    fc.assert(law, { ...RUNS, numRuns: 100 });
  },
  SLOW,
);
