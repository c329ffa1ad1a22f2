import { create } from 'zustand';
import type { Demand, Proofs } from '@/lib/messages/step-up';

interface Asking {
  demand: Demand;
  /** `null` cancels. */
  reply: (proofs: Proofs | null) => void;
  /** The worker is checking what was given. */
  checking: boolean;
}

/** The demand that the step-up dialog shows. */
export const useAsking = create<Asking | null>(() => null);

export function stopAsking(): void {
  useAsking.setState(null, true);
}

/** The dialog stays open after the reply, since a refused proof brings a new demand. */
export function collectProofs(demand: Demand): Promise<Proofs | null> {
  useAsking.getState()?.reply(null);
  return new Promise((resolve) => {
    const reply = (proofs: Proofs | null): void => {
      useAsking.setState(proofs && { demand, reply, checking: true }, true);
      resolve(proofs);
    };
    useAsking.setState({ demand, reply, checking: false }, true);
  });
}
