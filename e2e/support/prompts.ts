import { expect } from '@playwright/test';

/** Each time that the exported receipts say a person was asked: about what, the answer, and what followed. */
export function promptsIn(receipts: any[]) {
  return receipts
    .filter(({ decision }) => decision === 'approval_required' || decision === 'step_up_required')
    .map((asked) => {
      const later = receipts.filter(({ action_id, seq }) => action_id === asked.action_id && seq > asked.seq);
      const answer = later.find(({ type }) => type === 'decision');
      return {
        verbs: asked.verbs,
        summary: asked.summary,
        answer: answer?.decision,
        cause: answer?.cause,
        note: answer?.note,
        timesSent: later.filter(({ outcome }) => outcome === 'sent').length,
      };
    });
}

const about = (verb: string) => ({ verbs: expect.arrayContaining([verb]), cause: 'person' });

/** To match an item of `promptsIn`. */
export const approvedAndSent = (verb: string) => ({ ...about(verb), answer: 'allow', timesSent: 1 });
export const deniedAndNotSent = (verb: string) => ({ ...about(verb), answer: 'deny', timesSent: 0 });
