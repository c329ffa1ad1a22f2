import { isRecipientField, recipientInName } from '@/lib/action/facts/recipients';
import { finding } from '@/lib/action/finding';
import { isOff, isTrue } from '@/lib/action/parse/fields';
import type { Detector } from './detector';

export const MAIL = /^(message|msg|mail|email)$/;

/** A write that reaches other people: an event with guests, or a form with addressees. */
export const message: Detector = {
  examines: ['noise', 'write', 'unknown'],
  detect(field, { named, keys }) {
    const { key, parent, value } = field;
    if (named.noun === 'draft' || named.signIn) return null;
    if (MAIL.test(named.noun ?? '') && recipientInName(field))
      return finding('send', 'It names recipients', 'message');
    if (isOff(value)) return null;
    if (/attendees|invitees|guests/.test(field.name) && isRecipientField(field)) {
      return finding('send', 'It names guests, who are told of it', 'invitation');
    }
    const isShared =
      (named.word === 'upload' && key === 'channels' && /\D/.test(value)) ||
      (named.word === 'copy' && key === 'chat_id');
    if (isShared) return finding('send', 'It names recipients', 'message');
    // A mailing list or a contact holds addresses without writing to them.
    const holdsAddresses = /^(list|segment|audience|contact|lead|person|customer)$/.test(named.noun ?? '');
    if (named.kind === 'noise' || (holdsAddresses && key === 'emails')) return null;
    const hasText = ['text', 'body', 'message'].some((other) => keys.has(other));
    const isAddressee =
      isRecipientField(field) && (/.@./.test(value) || (hasText && !/^[\d.:TZ-]+$/.test(value)));
    const isAddresseeId = hasText && parent === 'to' && /(^|_)id$/.test(key);
    if (isAddressee || isAddresseeId) return finding('send', 'It names recipients', 'message');
    if (
      key === 'to' &&
      named.verbs[0] === 'create' &&
      keys.has('from') &&
      /^[+A-Za-z]/.test(value) &&
      !/^(exchangerate|translation|trip)$/.test(named.noun ?? '') &&
      !value.includes('/')
    ) {
      return finding('send', 'It names a sender and a recipient', 'message');
    }
    const isContactForm = key === 'message' && keys.has('email') && field.depth <= 1;
    if (isContactForm) return finding('send', 'It carries a message and an address to answer', 'message');
    const addsComment =
      /^(note|comment)able_(id|type)$/.test(key) ||
      ((/^(comment|reply)$/.test(key) || (key === 'comments' && /\D/.test(value) && !isTrue(value))) &&
        field.depth === 0 &&
        (/^(issue|ticket|incident|pullrequest|post|activity)$/.test(named.noun ?? '') ||
          (/^(task|bug|workitem)$/.test(named.noun ?? '') && named.verbs[0] === 'update'))) ||
      (key === 'notes' && parent === 'issue' && named.verbs[0] === 'update') ||
      /^(initial|public)_(comment|reply)$|^note_to_(buyer|customer|payer|recipient)$/.test(key) ||
      (key === 'customer_note' && isTrue(value)) ||
      (key === 'note_type' && /^(customer|public)$/.test(value)) ||
      (/\.comments?\.add\./.test(field.name) && key === 'body') ||
      (parent === 'comments' && field.depth === 0 && /^(body|text)$/.test(key)) ||
      (parent === 'comment' && /^(html_)?body$/.test(key) && named.noun !== 'comment');
    return addsComment ? finding('send', 'It adds a comment', 'comment') : null;
  },
};
