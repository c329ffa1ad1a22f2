import { create } from 'zustand';
import { worded } from '@/lib/language/worded';

/** Why the person's last step failed, until they dismiss it or take another. */
export const useFailure = create<string | null>(() => null);

/** The person gave the step up, so there is nothing to tell them. */
export class Cancelled extends Error {}

export function dismissFailure(): void {
  useFailure.setState(null, true);
}

/** What went wrong, in the person's language. */
export function messageOf(error: unknown): string {
  return worded(error instanceof Error ? error.message : String(error));
}

export async function attempt(step: () => Promise<unknown>): Promise<boolean> {
  dismissFailure();
  try {
    await step();
    return true;
  } catch (error) {
    if (!(error instanceof Cancelled)) useFailure.setState(messageOf(error), true);
    return false;
  }
}
