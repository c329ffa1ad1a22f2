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
  detect({ key, parent, value, depth }, { named }) {
    const { noun = '', word = '', verbs } = named;
    if (value === '' || depth > 2 || named.signIn || noun === 'draft') return null;
    const accuses =
      (word === 'flag' && /^(reason|email|comment|message)$/.test(key)) ||
      (noun === 'flag' && key === 'reason' && parent !== 'context');
    if (accuses) return finding('send', `The field ${key} is read by others`, 'report');
    if (depth > 1) return null;
    const isNew = verbs[0] === 'create';
    // Text may be wrapped, as in `message[0][value]` and `comment.raw`.
    const said = TEXT.test(key) || key === 'value' ? [key, parent] : [key];
    // A topic with a body opens a discussion, and one without only names a subject.
    const isSaid =
      (TOLD.test(noun) &&
        said.some((each) => each === 'message' || (each === 'comment' && noun !== 'contact'))) ||
      (noun === 'contact' && /^(body|subject|[ei]nquiry)$/.test(key)) ||
      (/^(topic|status)$/.test(noun) && (TEXT.test(key) || parent === 'comment'));
    if (isNew && isSaid) return finding('send', 'It comes with a message', 'message');
    if (
      named.isTentative &&
      noun === 'reply' &&
      /body|content|message|text|comment|html|msg|blocks|reply/.test(key)
    )
      return finding('send', 'It comes with a message', noun);
    // To add a post to a list takes its id, and no text.
    if (verbs[0] === 'append' && (TEXT.test(key) || key === 'title')) {
      if (CLASS_OF.get(noun) === 'publication') return finding('publish', 'It comes with a message', noun);
      if (/^(comment|reply|chatmessage)$/.test(noun)) return finding('send', 'It comes with a message', noun);
    }
    // To save a post for later takes no text either.
    if (word === 'save' && TEXT.test(key) && /^(post|thread|topic)$/.test(noun))
      return finding('publish', 'It comes with a message', noun);
    // With no verb, `POST /rooms/7` may as well speak in the room as edit it.
    const speaks =
      depth === 0 ? /^(message|text|msg|body)$/.test(key) : parent === 'message' && TEXT.test(key);
    if (TALK.test(noun) && (word === '' || isNew) && speaks)
      return finding('send', `The field ${key} holds something said there`, 'message');
    if (depth > 0) return null;
    if (
      (isNew || word === 'put') &&
      /^(type|kind|collection|verb)$/.test(key) &&
      /(^|\.)((blog|re)?post|comment|tweet|reply)$/i.test(value)
    ) {
      return finding('publish', `The field ${key} makes it a post`, 'post');
    }
    if (isNew && key === 'message' && SHOWN.test(noun))
      return finding('publish', 'It comes with a message', noun);
    const reviews = /^(rating|rate)$/.test(noun || word) && /^(review|comment|content)(_text)?$/.test(key);
    return reviews ? finding('send', `The field ${key} is read by others`, 'report') : null;
  },
};
