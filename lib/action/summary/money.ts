import { SENSE_OF } from '@/lib/action/grammar/senses';
import { indexWords } from '@/lib/action/parse/words';
import { namesOtherVerb } from './certainty';
import { sayVerb } from './own-verb';
import { sayDeed, sayObject, type Scene } from './scene';
import { sayAmount } from './spoken';

/** Money does not always go to the site. These verbs and nouns say which way it moves. */
const MOVE_OF = indexWords({
  Refund: 'refund reimburse reimbursement creditnote creditmemo',
  Charge: 'charge capture',
  Transfer: 'transfer wire remit remittance',
  Withdraw: 'withdraw withdrawal payout cashout',
  Deposit: 'deposit topup',
  Donate: 'donate donation',
  Bid: 'bid placebid',
  Bet: 'bet wager',
});
/** What a shopper pays the site itself with. */
const PURCHASE = /^(payment|paymentintent|order|checkout|checkoutsession|purchase|cart|basket|money)$/;

export function sayPayment(scene: Scene): string {
  const { findings, word, facts, target, site } = scene;
  const { amount, payee } = facts;
  const [{ noun, word: written }] = findings;
  const again = sayAgain(scene);
  const move = MOVE_OF.get(word ?? '') ?? (namesOtherVerb(findings[0]) ? undefined : MOVE_OF.get(noun ?? ''));
  if (payee !== null) return `${move === 'Refund' ? move : 'Pay'} ${sayAmount(amount)} to ${payee}${again}`;
  const isPurchase = noun === undefined || again !== '' || PURCHASE.test(noun);
  // With no sum and no word for paying, only the kind of thing says that money is at stake.
  if (
    amount === null &&
    !isPurchase &&
    (move === undefined || target.name !== null) &&
    SENSE_OF.get(written ?? '') !== 'pay'
  ) {
    const verb = /^(send|publish)$/.test(word ?? '') ? word : target.count === 1 ? 'change' : 'create';
    return sayDeed(sayVerb(verb ?? ''), scene) + sayStake(scene);
  }
  const sum = `${move ?? 'Pay'} ${sayAmount(amount)}`;
  const isFor = target.name === null ? !isPurchase && move === undefined : !MOVE_OF.has(target.noun ?? '');
  if (isFor)
    return `${sum} ${/^(Refund|Charge)$/.test(move ?? 'Charge') ? 'for' : 'on'} ${sayObject(scene)}${again}`;
  return `${sum} ${move === undefined ? 'to' : 'on'} ${site}${again}`;
}

/** Follows a verb such as "approve" or "ship", which does not say that money is at stake. */
export function sayStake(scene: Scene): string {
  const { amount, payee, recipients } = scene.facts;
  const to = payee === null || recipients?.includes(payee) ? '' : ` to ${payee}`;
  return `, which may move ${amount === null ? 'money' : sayAmount(amount)}${to}${sayAgain(scene)}`;
}

function sayAgain({ findings }: Scene): string {
  return findings[0].verbs.includes('schedule') ? ', repeatedly' : '';
}
