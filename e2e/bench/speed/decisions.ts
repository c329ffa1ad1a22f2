import { expect } from '@playwright/test';
import { Bench } from '@/lib/policy/testing/bench';
import { interleave, timed } from '../statistics';
import { cedarFor, cedarRequest, envelopeOf, requests } from './policies';
import { scaled, type Sheet } from './sheet';

const BATCH = 500;
const TURNS = { rounds: scaled(40), warmUp: 10 };

/** Times one batch, and keeps the answers so that the work cannot be skipped. */
async function each<T>(batch: T[], answers: boolean[], allows: (request: T) => boolean) {
  return (await timed(() => batch.forEach((request) => answers.push(allows(request))))) / batch.length;
}

export async function againstCedar(sheet: Sheet) {
  const [host, teams] = ['app.example.com', 10];
  const ambit = new Bench(envelopeOf(host, teams));
  const cedar = cedarFor(host, teams);
  const batch = (round: number) => requests(BATCH, [host], teams, round);
  const answers: boolean[][] = [[], []];
  const [ours, theirs] = await interleave(
    [
      (round) => each(batch(round), answers[0], (request) => ambit.judge(request).decision === 'allow'),
      (round) => each(batch(round).map(cedarRequest), answers[1], cedar),
    ],
    TURNS,
  );
  expect(answers[0]).toEqual(answers[1]);
  sheet.pair(['`decide`, 100 rules', ours], ['Cedar, pre-parsed', theirs], 0.2);
}

export async function manyEnvelopes(sheet: Sheet) {
  const answers: boolean[][] = [[], []];
  const arms = [1000, 10].map((count, arm) => {
    const hosts = Array.from({ length: count }, (_, index) => `app.site${1000 + index}.example`);
    const ambit = new Bench(...hosts.map((host) => envelopeOf(host, 1)));
    return (round: number) =>
      each(
        requests(BATCH, hosts, 1, round),
        answers[arm],
        (request) => ambit.judge(request).decision === 'allow',
      );
  });
  const [many, few] = await interleave(arms, TURNS);
  expect(answers[0]).toEqual(answers[1]);
  sheet.pair(['`decide`, 1,000 envelopes', many], ['10 envelopes', few], 1.5);
}
