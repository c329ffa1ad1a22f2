import { finding } from '@/lib/action/finding';
import { CLASS_OF } from '@/lib/action/grammar/nouns';
import type { Detector } from './detector';

const TALK = /^(channel|room|chat|conversation|thread|dm)$/;
const SHOWN = /^(photo|video|media|link)$/;
const TEXT = /^(body|content|raw|message|(html_)?text)$/;
const TOLD = /^(contact|history|activity)$/;

/** A record whose fields show that it is something said to others. */
export const content: Detector = {
  examines: ['write', 'unknown'],
  detect({ key, value, depth }, { named }) {
    const { noun = '', word = '', verbs } = named;
    if (value === '' || depth > 1 || named.signIn || noun === 'draft') return null;
    const isNew = verbs[0] === 'create';
    // A topic with a body opens a discussion, and one without only names a subject.
    const isSaid =
      (TOLD.test(noun) && (key === 'message' || (key === 'comment' && noun !== 'contact'))) ||
      (/^(topic|status)$/.test(noun) && TEXT.test(key));
    if (isNew && isSaid) return finding('send', 'It comes with a message', 'message');
    // To add a post to a list takes its id, and no text.
    if (verbs[0] === 'append' && (TEXT.test(key) || key === 'title')) {
      if (CLASS_OF.get(noun) === 'publication') return finding('publish', 'It comes with a message', noun);
      if (/^(comment|reply|chatmessage)$/.test(noun)) return finding('send', 'It comes with a message', noun);
    }
    if (depth > 0) return null;
    if (
      isNew &&
      /^(type|kind|collection)$/.test(key) &&
      /(^|\.)((blog)?post|comment|tweet|reply)$/.test(value)
    ) {
      return finding('publish', `The field ${key} makes it a post`, 'post');
    }
    if (isNew && key === 'message' && SHOWN.test(noun))
      return finding('publish', 'It comes with a message', noun);
    // With no verb, `POST /rooms/7` may as well speak in the room as edit it.
    if (TALK.test(noun) && (word === '' || isNew) && /^(message|text|msg|body)$/.test(key)) {
      return finding('send', `The field ${key} holds something said there`, 'message');
    }
    const accuses = word === 'flag' && /^(reason|email|comment|message)$/.test(key);
    const reviews = /^(rating|rate)$/.test(noun || word) && /^(review|comment)(_text)?$/.test(key);
    return accuses || reviews ? finding('send', `The field ${key} is read by others`, 'report') : null;
  },
};
