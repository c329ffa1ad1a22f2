import { EFFECTS, isDoubtedWrite } from '@/lib/action/finding';
import { CLASS_OF } from '@/lib/action/grammar/nouns';
import { isUndone } from './certainty';
import { sayMessage } from './message';
import { sayPayment, sayStake } from './money';
import { ownVerbOf } from './own-verb';
import { endsInPlural } from './route';
import { peopleOf, placeOf, sayDeed, sayObject, sayRole, whereOf, type Scene } from './scene';
import { sayNoun } from './spoken';

const PERHAPS = ', and perhaps more';
const TOWARDS: Record<string, string> = { share: 'with', transfer: 'to', assign: 'to' };
/** To change one of these is plainly to change access. */
const ACCESS = /^(access|accesslevel|permission|perm|acl|privilege|sharing|share)$/;
const ROLE = /^(admin|administrator|mod|moderator|owner|maintainer|editor|viewer|superuser|manager)$/;

/** One line to decide on. `others` counts the further effects of the same request. */
export function summarise(given: Scene, endpoint: string, others: number): string {
  const more = others > 0 ? `, and ${others} more ${others === 1 ? 'action' : 'actions'}` : '';
  const scene = { ...given, site: given.site || 'this site' };
  const { findings, site } = scene;
  if (findings[0].kind !== 'unknown') return headline(scene) + (more || (scene.readable ? '' : PERHAPS));
  // An edit that is understood must not lend its words to a part that is not.
  if (others > 0 || findings.some((each) => each.kind === 'unknown' && !isDoubtedWrite(each)))
    return `${EFFECTS.unknown.says} to ${site}: ${endpoint}${more}`;
  // Where the name itself is in doubt, "update" alone would be too mild.
  const isPlain = findings.every(({ kind, doubted }) => kind !== 'unknown' || doubted !== undefined);
  return `${headline(scene)}${PERHAPS}${isPlain ? '' : `: ${endpoint}`}`;
}

function headline(scene: Scene): string {
  const { findings, word, facts, site } = scene;
  const [lead] = findings;
  const { kind, says, verbs, signIn, noun } = lead;
  if (kind === 'noise' || signIn || verbs[0] === 'discover') return `${says} ${site}`;
  if (kind === 'read') return `${says} ${facts.target === null ? site : sayObject(scene)}`;

  const own = ownVerbOf(lead, word);
  // What is transferred may be a sum, or a thing.
  const isSum =
    word === 'transfer' &&
    (says === EFFECTS.pay.says
      ? facts.amount !== null || CLASS_OF.get(noun ?? 'money') === 'money'
      : facts.amount !== null && noun === 'account');
  if (isSum || (says === EFFECTS.pay.says && own === undefined)) return sayPayment(scene);
  const deed = own === undefined ? inEffectsWords(scene) : inOwnWords(own, scene);
  const hidesMoney =
    facts.amount !== null || (verbs[0] === 'transact' && (own !== undefined || says === EFFECTS.bill.says));
  return hidesMoney ? deed + sayStake(scene) : deed;
}

function inEffectsWords(scene: Scene): string {
  const { findings, word, facts, target, site } = scene;
  const [{ says, verbs, operation, word: written }] = findings;
  const people = peopleOf(scene);
  const isEdit = target.count === 1 && written === undefined && /^(PUT|PATCH)$/.test(operation.method);
  if (verbs[0] === 'communicate' && says !== EFFECTS.approve.says) return sayMessage(scene);
  switch (says) {
    case EFFECTS.invite.says:
      return `Invite ${people ?? 'someone'} on ${site}${sayRole(facts.role)}`;
    case EFFECTS.forward.says:
      return `${says} ${people ? `to ${people}` : `from ${site}`}`;
    case EFFECTS.access.says:
      return sayAccess(scene);
    case EFFECTS.publish.says: {
      const isUnsure = written === 'publish' && isUndone(written, operation.fields);
      return sayDeed(isUnsure ? 'Publish or withdraw' : says, scene);
    }
    case EFFECTS.execute.says:
      return word === 'create' ? `${sayDeed('Create', scene)}, which may run code` : sayDeed(says, scene);
    case EFFECTS.install.says:
      return facts.target === null ? `${says} code on ${site}` : sayDeed(says, scene);
    case EFFECTS.bill.says: {
      const isNew = operation.method === 'POST' && target.count === undefined && written === undefined;
      return sayDeed(
        /^(create|add)$/.test(word ?? '') || (isNew && endsInPlural(operation.segments)) ? 'Add' : says,
        scene,
      );
    }
    case EFFECTS.hook.says:
    case EFFECTS.schedule.says:
      if (isEdit) return sayDeed('Change', scene);
      return target.thing === 'schedule' ? `Set up a schedule on ${placeOf(scene)}` : sayDeed(says, scene);
    default:
      return sayDeed(says, scene);
  }
}

function inOwnWords(verb: string, scene: Scene): string {
  const { findings, facts, target } = scene;
  const [{ word = '', verbs }] = findings;
  const isPerson = /^(user|access)$/.test(CLASS_OF.get(target.noun ?? '') ?? '') && target.name !== null;
  // Nobody bans a room.
  if (/^(ban|unban|kick)$/.test(word) && !isPerson)
    return `${verb} ${peopleOf(scene) ?? 'someone'} on ${whereOf(scene)}`;
  const deed = sayDeed(verb, scene, TOWARDS[word]);
  if (word === 'share' && facts.audience === 'public') return `${deed}, open to anyone`;
  return verbs.includes('delete') ? `${deed}, which erases data` : deed;
}

function sayAccess(scene: Scene): string {
  const { facts, target } = scene;
  const { says } = EFFECTS.access;
  const { noun = 'access', name } = target;
  const people = peopleOf(scene);
  if (people !== null) {
    const role = sayRole(facts.role ?? (ROLE.test(noun) ? sayNoun(noun) : null));
    return `${says} for ${people}${role} on ${people === name ? placeOf(scene) : whereOf(scene)}`;
  }
  const role = sayRole(facts.role);
  return name !== null || ACCESS.test(noun)
    ? `${says}${role} on ${whereOf(scene)}`
    : `${says}${role}: ${sayObject(scene)}`;
}
