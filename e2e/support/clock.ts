import { expect } from '@playwright/test';

/** Sets the worker's clock this far from the real one, until the worker stops. */
export async function setClock(
  browser: { inWorker(code: string): Promise<unknown> },
  { days }: { days: number },
) {
  const shift = days * 86_400_000;
  const now = await browser.inWorker(`Date.now = () => new Date().getTime() + ${shift}; Date.now()`);
  expect(Math.round(((now as number) - Date.now()) / 3_600_000) - days * 24).toBeCloseTo(0);
}
