import type { Cdp } from './cdp';

/** The page decides the value, so one that could crowd the gate's link is not passed on. */
const MAX_VALUE_CHARS = 1_500_000;

export async function evaluate(cdp: Cdp, session: string | undefined, expression: string): Promise<unknown> {
  if (!session) throw new Error('The tab has closed.');
  const params = { expression, returnByValue: true, silent: true };
  const { result, exceptionDetails } = await cdp.send('Runtime.evaluate', params, session);
  if (exceptionDetails) throw new Error('The page could not be read. Check the selectors of its chat site.');
  if (JSON.stringify(result.value ?? null).length > MAX_VALUE_CHARS)
    throw new Error(`The page's answer is longer than the limit of ${MAX_VALUE_CHARS} characters.`);
  return result.value;
}
