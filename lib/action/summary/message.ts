import { EFFECTS } from '@/lib/action/finding';
import { CLASS_OF } from '@/lib/action/grammar/nouns';
import { peopleOf, placeOf, whereOf, type Scene } from './scene';
import { sayNoun, withArticle } from './spoken';

const POSTED = /^(comment|reply|review|answer|issue|pull|pullrequest|mergerequest|discussion)$/;
const MAIL = /^(message|draft|mail|email)$/;
/** These send the thing itself, where "notify" or "remind" only sends word of it. */
const SENDS_IT = /^(send|resend|e?mail|deliver|submit|resubmit|forward|schedule)$/;

export function sayMessage(scene: Scene): string {
  const { findings, facts, target } = scene;
  const [{ says, word, noun = 'message' }] = findings;
  const people = peopleOf(scene);
  const to = people === null ? '' : ` to ${people}`;
  const isMail = facts.recipients?.every((each) => each.includes('@')) && MAIL.test(noun);
  if (isMail) return `${word === 'forward' && says === EFFECTS.send.says ? 'Forward' : says} mail${to}`;
  if (word !== undefined && target.name !== null && target.noun === noun && !isAddressee(noun)) {
    if (SENDS_IT.test(word)) return `${says} ${whereOf(scene)}${to}`;
    if (word === 'reply' && MAIL.test(noun))
      return `${says} ${withArticle(word)} to ${people ?? whereOf(scene)}`;
    if (/^(comment|reply|answer)$/.test(word)) return `Post ${withArticle(word)} on ${whereOf(scene)}`;
    if (/^(notify|remind|nudge|escalate)$/.test(word))
      return `${says} a message about ${whereOf(scene)}${to}`;
  }
  const thing = withArticle(sayNoun(isAddressee(noun) ? 'message' : noun));
  if (people !== null) return `${says} ${thing}${to}`;
  if (isAddressee(noun) && target.name !== null)
    return `${says} ${thing} ${target.noun === noun ? 'to' : 'on'} ${whereOf(scene)}`;
  return `${POSTED.test(noun) ? 'Post' : says} ${thing} on ${placeOf(scene)}`;
}

/** Nobody sends a channel. */
function isAddressee(noun: string): boolean {
  return (
    /^(chat|channel|room|conversation|contact|customer|group|team)$/.test(noun) ||
    /^(user|access|account)$/.test(CLASS_OF.get(noun) ?? '')
  );
}
