import { setOf } from '@/lib/action/parse/words';
import { CLASS_OF } from './nouns';

/** Verbs that are harmless on nearly any object. */
export const GENTLE = setOf(`rename reorder sort rearrange archive snooze dismiss acknowledge ack mark hide
  collapse expand ignore mute categorize prioritize organize rank stash stage skip previous seek shuffle
  crop highlight annotate distinguish reposition rate read select choose undo redo move draft autosave
  upload copy duplicate clone mkdir trash lock play reopen resolve optin optout spoiler leave restore`);

/** Verbs that tidy a list in one product, and set something going or cut it off in the next. */
export const WEIGHTY = setOf(`enable activate turnon reactivate disable deactivate turnoff bypass start
  begin stop end halt resume confirm process finalize finalise apply provision register signup setup
  init initialize manage revert request connect initiate reinstate extend`);

/** Things that are one person's own, whatever the verb. */
export const OWN_THING =
  setOf(`timer timeentry timetracking timesheet worklog stopwatch reminder todo checklist checkitem upload
  uploadsession playback player notification preference pref theme dnd snooze presence onboarding tour tutorial
  note view layout sidebar tab cart basket coupon couponcode promocode progress lesson workout habit export history draft label tag filter
  style formatting`);

/** Harmless in one product and grave in the next: a rule may forward mail, and a device may be a lock. */
export const TWO_FACED = setOf(`rule request action zone redirect device alias emailaddress env envvar
  environmentvariable backup number monitor tenant verification approval submission
  application session auth authentication resource provider connection target yaml system limit quota sender door
  vehicle database bucket snapshot console feature featureflag experiment license stream operation
  consumer oncall`);

/** The same, but only to make one: a new report may accuse somebody, and a new thread is a message. */
export const TWO_FACED_WHEN_NEW = setOf(`report thread conversation notification question link story mailbox
  signature recipient alert inbox episode podcast feed recording identity block client check statusmessage`);

/** Holders that settle which face a word has: the question of a form asks nobody yet. */
export const PLAIN_IN: ReadonlyMap<string, ReadonlySet<string>> = new Map(
  Object.entries({
    question: 'form survey quiz poll exam assessment',
    block: 'page doc document dashboard template layout content',
    link: 'issue task card product workitem',
    emailaddress: 'contact lead prospect candidate vendor supplier company',
    bucket: 'planner board',
    zone: 'shipping tax delivery',
    snapshot: 'doc document page note dashboard',
    rule: 'category format validation ranking',
    number: 'reference serial invoice page version',
    signature: 'email mail',
    client: 'project invoice quote estimate workspace company entity',
    resource: 'course lesson calendar task',
    target: 'goal sale budget',
    report:
      'saved custom expense usage cost balance revenue tax analytic performance value series metric statistic',
  }).map(([word, holders]) => [word, setOf(holders)]),
);

/** Things whose form has both "Save" and "Submit", and the second gives them to somebody. */
export const HANDED_IN = setOf(`timesheet timeentry timeoff absence expensereport report assignment homework
  coursework quiz exam assessment survey form poll paper manuscript essay document page story statement
  contact lead question topic thread translation`);

/** Words that make any name more than it looks, wherever they stand in it. */
export const ALARMING = setOf(`public publicly private anonymous permanent permanently force forced hard
  global live prod production visible everyone admin admins owner owners ownership removed deleted banned
  blocked suspended suppressed spam abuse fraud fraudulent uncollectible paid unpaid shipped sent delivered
  fulfilled signed verified approved rejected accepted published shared invited trusted allowed legal compliance
  retention hold terms tos gdpr kyc auto automatic automated maintenance emergency lost stolen frozen
  moderation default bypass override`);

/** Parts of a product in which an ordinary word is seldom ordinary. */
export const GRAVE_SECTION =
  setOf(`admin administration moderation moderator system sys root superuser oauth oauth2
  openid auth authentication identity provisioning networking infrastructure infra compliance legal treasury banking
  issuing`);

/** Things that many people share, so that their settings decide what those people may do. */
export const SHARED =
  setOf(`org organization organisation workspace tenant enterprise account team group company
  site room channel space community forum guild instance store shop domain`);

/** Things that people belong to. */
export const GATHERING = setOf(
  'workspace channel group team room conversation chat space community guild class classroom',
);

/** Things that people are let into, to work on them together. */
export const JOINT_WORK = setOf('project board course folder repo repository drive');

/** Roughly how much goes with a thing, counted in messages. It only orders the parts of a batch. */
export function sizeOf(noun = ''): number {
  const nounClass = CLASS_OF.get(noun) ?? '';
  if (SHARED.has(noun) || /^(database|server|cluster|vm|disk|volume|bucket)$/.test(noun)) return 100;
  if (JOINT_WORK.has(noun)) return 20;
  return /^(|message|draft|light|marker)$/.test(nounClass) ? 1 : 2;
}

/** What products call the people who can be let into something. */
export const PERSON = setOf(`person people employee student learner teacher instructor tutor coach mentor
  contractor freelancer intern technician representative stakeholder`);

/** These only describe what holds them, however grave that is. */
export const ANNOTATION = setOf(`note attachment metadata name title description image file document thumbnail
  history evidence avatar logo icon photo picture metafield customfield memo annotation category tag label
  duedate color position`);
