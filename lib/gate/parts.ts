import { Delegations } from '@/lib/approvals/delegations';
import { Denials } from '@/lib/approvals/denials';
import { Envelopes } from '@/lib/approvals/envelopes';
import { RecentActions } from '@/lib/approvals/envelopes-replay';
import { Run } from '@/lib/approvals/run';
import { Standing } from '@/lib/approvals/standing';
import { StepUp } from '@/lib/approvals/step-up/step-up';
import { TicketBook } from '@/lib/approvals/ticket-book';
import { Ledger } from '@/lib/ledger/ledger';
import { Desk } from './desk';
import { Driving } from './driving';
import { Flights } from './flights';
import { Holding } from './holding';
import { Notices } from './notices';
import type { Tap } from './tap';

/** The gate's state, loaded from the ledger each time the worker starts. */
export interface Parts {
  ledger: Ledger;
  standing: Standing;
  stepUp: StepUp;
  run: Run;
  envelopes: Envelopes;
  delegations: Delegations;
  recent: RecentActions;
  book: TicketBook;
  denials: Denials;
  driving: Driving;
  holding: Holding;
  flights: Flights;
  notices: Notices;
  desk: Desk;
}

export async function loadParts(tap: Tap, opened?: Ledger): Promise<Parts> {
  const ledger = opened ?? (await Ledger.open());
  const standing = await Standing.load(ledger);
  const stepUp = new StepUp(ledger);
  const holding = new Holding(tap);
  const parts = {
    ledger,
    standing,
    stepUp,
    run: await Run.load(ledger, standing),
    envelopes: await Envelopes.load(ledger, standing, stepUp),
    delegations: await Delegations.load(ledger, standing, stepUp),
    recent: await RecentActions.load(ledger),
    book: await TicketBook.load(ledger),
    denials: await Denials.load(ledger),
    driving: await Driving.load(ledger, tap),
    holding,
    flights: new Flights(ledger, standing, holding),
    notices: new Notices(tap),
  };
  return { ...parts, desk: new Desk(parts) };
}
