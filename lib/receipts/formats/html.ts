import type { Checkpoint } from '@/lib/receipts/checkpoint';
import { decidedOf, fileNamesOf, siteOf } from '@/lib/receipts/filter';
import { countReceipts, describeExtent } from '@/lib/receipts/findings';
import type { Receipt } from '@/lib/receipts/receipt';
import { describeRecipients, describeSpent, Runs, type RunSummary } from '@/lib/receipts/runs';
import { resultOf, visible, type Writer } from './writer';

const START = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Ambit report</title>
<style>
:root { color-scheme: light dark; font: 14px/1.45 system-ui, sans-serif }
main { display: flex; flex-direction: column; max-width: 70rem; margin: 2rem auto; padding: 0 1rem }
header { order: -1 }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .4rem .75rem .4rem 0; border-bottom: 1px solid #8884; text-align: start; vertical-align: top }
bdi, code { overflow-wrap: anywhere }
td:last-child { min-width: 9rem }
time { white-space: nowrap }
th, small { color: light-dark(#5a6272, #a0a8b7) }
small { display: block }
.allowed { color: light-dark(#126e46, #63d19e) }
.asked, .unknown { color: light-dark(#8a5000, #f0bb62) }
.denied { color: light-dark(#b5232c, #ff979a) }
</style>
<main>
<section>
<h2>Receipts</h2>
<table>
<tr><th>No.<th>Time (UTC)<th>Result<th>What<th>Site
`;

const text = (value: string): string =>
  `<bdi>${visible(value).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)}</bdi>`;

const time = (iso: string): string => `<time>${iso.slice(0, 19).replace('T', ' ')}</time>`;

function detailsOf(receipt: Receipt): string[] {
  if (receipt.type === 'outcome') return receipt.status ? [`Status ${receipt.status}`] : receipt.reasons;
  if (receipt.type !== 'decision') return [];
  const files = fileNamesOf(receipt).map((name) => `File: ${name}`);
  return [...receipt.reasons, ...files, ...(receipt.note ? [`Note: ${receipt.note}`] : [])];
}

function receiptRow(receipt: Receipt): string {
  const decided = decidedOf(receipt);
  const details = detailsOf(receipt).map((line) => `<small>${text(line)}</small>`);
  return (
    `<tr><td>${receipt.seq}<td>${time(receipt.timestamp)}` +
    `<td class="${decided ?? ''}">${decided ?? resultOf(receipt).replaceAll('_', ' ')}` +
    `<td>${text(receipt.summary)}${details.join('')}<td>${text(siteOf(receipt) ?? '')}\n`
  );
}

function runRow(run: RunSummary): string {
  const counts = [run.done, run.asked, run.denied, run.unknown].map((count) => `<td>${count}`).join('');
  const started = time(new Date(run.startedAt).toISOString());
  return `<tr><td>${started}${counts}<td>${text(describeSpent(run))}<td>${text(describeRecipients(run))}\n`;
}

/** It can be written only after the receipts, and the style sheet shows it above them. */
function overview(checkpoint: Checkpoint, count: number, runs: RunSummary[]): string {
  const extent = describeExtent(checkpoint).map((line) => `<p><strong>${text(line)}</strong>`);
  return `</table>
</section>
<header>
<h1>Ambit report</h1>
<p>${countReceipts(count)}, as of ${time(checkpoint.timestamp)} UTC.
${extent.join('\n')}
<p><small>This page is for reading, and proves nothing. The JSON Lines export can be verified. The chain ends in
<code>${checkpoint.last_hash}</code>, under the key <code>${checkpoint.key}</code>.</small>
<h2>Runs</h2>
<table>
<tr><th>Started (UTC)<th>Done<th>Asked<th>Denied<th>Unknown<th>Spent<th>Sent to
${runs.map(runRow).join('')}</table>
</header>
</main>
`;
}

export function html(): Writer {
  const runs = new Runs();
  let count = 0;
  return {
    start: START,
    page(receipts) {
      for (const receipt of receipts) runs.add(receipt);
      count += receipts.length;
      return receipts.map(receiptRow).join('');
    },
    end: (checkpoint) => overview(checkpoint, count, [...runs.summaries.values()]),
  };
}
