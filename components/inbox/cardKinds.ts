import { Check, Gauge, Hourglass, KeyRound, Scissors, Users, type LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { DegradationAnswer } from '@/components/delegate/chat/DegradationAnswer';
import type { Tone } from '@/components/ui/tone';
import { t } from '@/lib/language/messages';
import { isOverBudget } from '@/lib/messages/terms';
import type { Ticket } from '@/lib/messages/ticket';
import { ApprovalAnswer } from './answers/ApprovalAnswer';
import { ApprovedAnswer } from './answers/ApprovedAnswer';
import { StepUpAnswer } from './answers/StepUpAnswer';
import type { AnswerProps } from './answers/useAnswer';

interface CardKind {
  label: string;
  icon: LucideIcon;
  tone: Tone;
  Answer: ComponentType<AnswerProps>;
}

const KINDS = {
  approval: { label: t('Approval'), icon: Hourglass, tone: 'accent', Answer: ApprovalAnswer },
  approvalBudget: {
    label: t('Approval, over budget'),
    icon: Hourglass,
    tone: 'accent',
    Answer: ApprovalAnswer,
  },
  budget: { label: t('Over budget'), icon: Gauge, tone: 'warn', Answer: ApprovalAnswer },
  stepUp: { label: t('Step-up'), icon: KeyRound, tone: 'grave', Answer: StepUpAnswer },
  stepUpBudget: { label: t('Step-up, over budget'), icon: KeyRound, tone: 'grave', Answer: StepUpAnswer },
  twoPerson: { label: t('Needs two people'), icon: Users, tone: 'danger', Answer: StepUpAnswer },
  degradation: { label: t('Prompt loses terms'), icon: Scissors, tone: 'warn', Answer: DegradationAnswer },
  approved: { label: t('Approved'), icon: Check, tone: 'good', Answer: ApprovedAnswer },
} satisfies Record<string, CardKind>;

/** The strongest proof that is due decides, so a spent budget never makes a payment easier to approve. */
export function cardKindOf(ticket: Ticket): CardKind {
  const { state, verdict } = ticket;
  if (state === 'approved') return KINDS.approved;
  if (ticket.chat?.degradation && verdict.cause === 'delegation') return KINDS.degradation;
  if (verdict.rung === 'two_person') return KINDS.twoPerson;
  if (verdict.decision === 'step_up_required')
    return isOverBudget(ticket) ? KINDS.stepUpBudget : KINDS.stepUp;
  // What would be asked about anyway must not pass for one more of the routine.
  if (verdict.cause === 'budget') return KINDS.budget;
  return isOverBudget(ticket) ? KINDS.approvalBudget : KINDS.approval;
}
