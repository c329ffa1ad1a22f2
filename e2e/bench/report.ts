import { cpus, loadavg } from 'node:os';

/** In the form that Prettier gives a Markdown table, so that it can go into docs/benchmarks.md as it is. */
export function printTable(head: string[], rows: string[][]): void {
  const widths = head.map((_, column) => Math.max(3, ...[head, ...rows].map((row) => row[column].length)));
  const line = (cells: string[]) =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log(`\n${[head, rule, ...rows].map(line).join('\n')}\n`);
}

/** Three significant digits, in a unit that suits. */
export function duration(ms: number): string {
  const [value, unit] = ms < 0.5 ? [ms * 1000, 'µs'] : [ms, 'ms'];
  return `${Number(value.toPrecision(3)).toLocaleString('en')} ${unit}`;
}

export const load = (): string => loadavg()[0].toFixed(1);

export const machine = (): string =>
  `${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}, load ${load()}`;
