import { Delegations } from '@/lib/approvals/delegations';
import { Denials } from '@/lib/approvals/denials';
import { Envelopes } from '@/lib/approvals/envelopes';
import { RecentActions } from '@/lib/approvals/envelopes-replay';
import { Proposals } from '@/lib/approvals/proposals';
import { Run } from '@/lib/approvals/run';
import { Standing } from '@/lib/approvals/standing';
import { StepUp } from '@/lib/approvals/step-up/step-up';
import { TicketBook } from '@/lib/approvals/ticket-book';
import { Ledger } from '@/lib/ledger/ledger';
import { Chats } from '@/lib/webai/chats';
import { Conversations } from '@/lib/webai/conversations';
import { chatGate } from './chat-gate';
import { Covers } from './covers';
import { Desk } from './desk';
import { Driving } from './driving';
import { Flights } from './flights';
import { Holding } from './holding';
import { Notices } from './notices';
import type { Tap } from './tap';

/** The gate's state, loaded from the ledger each time the worker starts. */
export interface Parts {
  tap: Tap;
  ledger: Ledger;
  standing: Standing;
  stepUp: StepUp;
  run: Run;
  envelopes: Envelopes;
  delegations: Delegations;
  proposals: Proposals;
  chats: Chats;
  recent: RecentActions;
  book: TicketBook;
  denials: Denials;
  driving: Driving;
  holding: Holding;
  covers: Covers;
  flights: Flights;
  notices: Notices;
  desk: Desk;
}

export async function loadParts(tap: Tap, opened?: Ledger): Promise<Parts> {
  const ledger = opened ?? (await Ledger.open());
  const standing = await Standing.load(ledger);
  const stepUp = new StepUp(ledger);
  const holding = new Holding(tap);
  const covers = new Covers(tap);
  const book = await TicketBook.load(ledger);
  const delegations = await Delegations.load(ledger, standing, stepUp);
  const conversations = await Conversations.load(ledger);
  const chats = new Chats({ gate: chatGate(() => all, tap), standing, book, delegations, conversations });
  const parts = {
    tap,
    ledger,
    standing,
    stepUp,
    run: await Run.load(ledger, standing),
    envelopes: await Envelopes.load(ledger, standing, stepUp),
    delegations,
    proposals: await Proposals.load(ledger),
    chats,
    recent: await RecentActions.load(ledger),
    book,
    denials: await Denials.load(ledger),
    driving: await Driving.load(ledger, tap),
    holding,
    covers,
    flights: new Flights(ledger, standing, holding, chats, covers),
    notices: new Notices(tap),
  };
  const all: Parts = { ...parts, desk: new Desk(parts) };
  return all;
}
