import type { CdpMessage } from '@/lib/cli/browser/pipe';

/** A command that the endpoint will not pass on. The message tells the agent why. */
export class Refusal extends Error {}

export const DRIVEN =
  'The owner is driving this tab, or one linked to it. Use another tab, or wait until they hand it back.';

export function refusalReply(method: string, reason: string): CdpMessage {
  const message = `Ambit refused ${method}: ${reason}`;
  if (method !== 'Runtime.evaluate' && method !== 'Runtime.callFunctionOn')
    return { error: { code: -32000, message } };
  // Playwright reports any protocol error here as a navigation, and retries. It shows a thrown error as it is.
  const exception = {
    type: 'object',
    subtype: 'error',
    className: 'Error',
    description: `Error: ${message}`,
  };
  const exceptionDetails = { exceptionId: 1, text: 'Uncaught', lineNumber: 0, columnNumber: 0, exception };
  return { result: { result: exception, exceptionDetails } };
}
