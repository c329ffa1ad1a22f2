import { EFFECTS, type Effect, type EffectName } from '@/lib/action/finding';
import type { NounClass } from './nouns';
import type { Noun } from './phrase';
import type { Sense } from './senses';

/** What a verb does to each class of object. `else` covers the other classes, and no object. */
type Row = Partial<Record<NounClass, EffectName>> & { else: EffectName };

/** Objects that are grave to change in any way. */
const GRAVE = {
  billing: 'bill',
  access: 'access',
  invitation: 'invite',
  credential: 'issue',
  control: 'access',
  hook: 'hook',
  forwarding: 'forward',
  recurring: 'schedule',
  delegate: 'delegate',
} satisfies Partial<Row>;

const CREATE: Row = {
  ...GRAVE,
  message: 'send',
  publication: 'publish',
  money: 'pay',
  subscription: 'payAgain',
  user: 'access',
  code: 'execute',
  session: 'signIn',
  telemetry: 'noise',
  light: 'append',
  marker: 'create',
  else: 'create',
};

const UPDATE: Row = { ...GRAVE, money: 'bill', subscription: 'bill', code: 'install', else: 'update' };

const DELETE: Row = {
  light: 'update',
  access: 'removeAccess',
  user: 'removeAccess',
  delegate: 'removeAccess',
  invitation: 'removeAccess',
  credential: 'revoke',
  control: 'disarm',
  account: 'closeAccount',
  subscription: 'cancelPayment',
  session: 'revoke',
  else: 'delete',
};

const STOP: Row = {
  ...GRAVE,
  control: 'disarm',
  credential: 'revoke',
  user: 'access',
  account: 'terminate',
  code: 'terminate',
  hook: 'cancel',
  recurring: 'cancel',
  money: 'cancelPayment',
  subscription: 'cancelPayment',
  session: 'signOut',
  publication: 'unpublish',
  else: 'update',
};

const FINISH: Row = {
  ...UPDATE,
  money: 'pay',
  priced: 'bill',
  user: 'access',
  session: 'signIn',
  else: 'unknown',
};

const MEANING: Record<Sense, Row> = {
  read: { else: 'read' },
  query: { else: 'query' },
  compute: { else: 'compute' },
  noise: { money: 'pay', priced: 'pay', subscription: 'pay', billing: 'bill', hook: 'hook', else: 'noise' },
  renew: { session: 'noise', light: 'noise', credential: 'issue', hook: 'hook', else: 'pay' },
  signIn: { else: 'signIn' },
  signOut: { else: 'signOut' },
  create: CREATE,
  copy: { ...CREATE, message: 'create', publication: 'create' },
  save: { ...CREATE, publication: 'update', user: 'update', light: 'append', else: 'update' },
  append: { ...CREATE, message: 'append', publication: 'append', else: 'append' },
  update: UPDATE,
  tidy: UPDATE,
  light: { else: 'update' },
  follow: {
    access: 'access',
    hook: 'hook',
    priced: 'payAgain',
    billing: 'payAgain',
    money: 'payAgain',
    event: 'hook',
    code: 'install',
    else: 'follow',
  },
  monitor: { else: 'monitor' },
  leave: { code: 'install', access: 'access', account: 'access', else: 'update' },
  start: { ...CREATE, ordinary: 'update', else: 'unknown' },
  stop: { ...STOP, message: 'cancel' },
  close: { ...STOP, publication: 'update', account: 'closeAccount', user: 'closeAccount' },
  enable: { ...UPDATE, user: 'access', account: 'access', publication: 'publish', message: 'send' },
  disable: STOP,
  finish: { ...FINISH, ordinary: 'update', light: 'update', marker: 'update', draft: 'publish' },
  submit: {
    ...CREATE,
    light: 'pay',
    priced: 'pay',
    draft: 'send',
    ordinary: 'send',
    generic: 'send',
    else: 'publish',
  },
  remove: { ...DELETE, marker: 'update' },
  delete: DELETE,
  trash: { else: 'trash' },
  send: {
    money: 'pay',
    billing: 'pay',
    telemetry: 'noise',
    invitation: 'invite',
    code: 'execute',
    else: 'send',
  },
  post: { ...CREATE, light: 'append', else: 'publish' },
  publish: { money: 'pay', else: 'publish' },
  merge: { else: 'merge' },
  push: { message: 'send', telemetry: 'noise', else: 'merge' },
  approve: {
    ...GRAVE,
    invitation: 'access',
    money: 'pay',
    priced: 'pay',
    user: 'access',
    code: 'execute',
    else: 'approve',
  },
  share: { message: 'send', publication: 'publish', else: 'access' },
  invite: { else: 'invite' },
  access: { money: 'pay', code: 'execute', else: 'access' },
  revoke: { access: 'access', invitation: 'access', else: 'revoke' },
  reset: { ...GRAVE, control: 'disarm', session: 'revoke', light: 'update', code: 'execute', else: 'delete' },
  rotate: { else: 'issue' },
  pay: { code: 'install', subscription: 'payAgain', else: 'pay' },
  sign: { else: 'commit' },
  transfer: {
    ordinary: 'access',
    access: 'access',
    account: 'access',
    message: 'access',
    code: 'access',
    else: 'pay',
  },
  cancel: {
    money: 'cancelPayment',
    subscription: 'cancelPayment',
    priced: 'cancelPayment',
    invitation: 'removeAccess',
    account: 'closeAccount',
    else: 'cancel',
  },
  execute: { money: 'pay', else: 'execute' },
  install: { else: 'install' },
  terminate: { account: 'closeAccount', session: 'revoke', else: 'terminate' },
  schedule: { message: 'sendLater', publication: 'publish', money: 'payAgain', else: 'schedule' },
  delegate: { else: 'delegate' },
};

/** Verbs whose meaning turns on one object, where its whole class would say too little. */
const IDIOMS: Record<string, EffectName> = {
  'checkout branch': 'update',
  'checkout git': 'update',
  'checkout file': 'update',
  'checkout document': 'update',
  'merge cart': 'update',
  'merge basket': 'update',
  'apply promo': 'update',
  'apply coupon': 'update',
  'remove coupon': 'update',
  'apply couponcode': 'update',
  'remove couponcode': 'update',
  'apply promocode': 'update',
  'remove promocode': 'update',
  'delete uploadsession': 'update',
  'clear watchlist': 'delete',
  'clear wishlist': 'delete',
  'clear bookmark': 'delete',
  'clear favorite': 'delete',
  'recover customer': 'unknown',
  'recover account': 'unknown',
  'validate payment': 'unknown',
  'validation payment': 'unknown',
  'clear filter': 'update',
  'clear presence': 'update',
  'clear formatting': 'update',
  'reset filter': 'update',
  'reset notification': 'update',
  'restart timer': 'update',
  'restart timesheet': 'update',
  'restart timeentry': 'update',
  'restart stopwatch': 'update',
  // It may ask where a parcel is, or give it a tracking number and tell the buyer.
  'track order': 'unknown',
  'track shipment': 'unknown',
  'match transaction': 'bill',
  'match payment': 'bill',
  'merge cell': 'update',
  'unmerge cell': 'update',
  'evaluate flag': 'query',
  'evaluate featureflag': 'query',
  'remove link': 'update',
  'remove externallink': 'update',
  'transfer call': 'send',
  'end meeting': 'cancel',
  'end webinar': 'cancel',
  'end conference': 'cancel',
  'renew token': 'noise',
  'renew accesstoken': 'noise',
  'register domain': 'pay',
  'refresh key': 'issue',
  'refresh secret': 'issue',
  'refresh certificate': 'issue',
  'refresh apikey': 'issue',
  'refresh password': 'issue',
  'refresh sharing': 'issue',
  'refresh sharelink': 'issue',
  'refresh invitelink': 'issue',
  'load image': 'install',
  'remove dependency': 'update',
  'delete dependency': 'update',
  'delete tagging': 'update',
  'remove subtask': 'update',
  'remove relation': 'update',
  'remove association': 'update',
  'open account': 'commit',
  'close position': 'pay',
  'skip approval': 'unknown',
  'dismiss review': 'approve',
  'write query': 'execute',
  'stop logging': 'disarm',
  'disable logging': 'disarm',
  'resume campaign': 'send',
  'resume ad': 'publish',
  'unpause ad': 'publish',
  'unpause campaign': 'send',
  'remove dependent': 'update',
  'clone environment': 'execute',
  'open listing': 'publish',
  'reopen listing': 'publish',
  'close listing': 'unpublish',
  'open issue': 'send',
  'open pullrequest': 'send',
  'open ticket': 'send',
  'open dispute': 'bill',
  'open position': 'pay',
  'format volume': 'delete',
  'delete user': 'deleteUser',
  'delete subscriber': 'delete',
  'delete tour': 'delete',
  'delete tutorial': 'delete',
  'delete award': 'delete',
  'delete playback': 'delete',
  'rotate image': 'update',
  'rotate photo': 'update',
  'rotate page': 'update',
  'rotate document': 'update',
  'rotate video': 'update',
  'regenerate thumbnail': 'update',
  'cancel upload': 'update',
  'cancel import': 'update',
  'cancel export': 'update',
  'pull plugin': 'install',
  'pull image': 'install',
  'run audit': 'compute',
  'run report': 'query',
  'run search': 'query',
  'lock user': 'access',
  'unlock user': 'access',
  'lock account': 'access',
  'unlock account': 'access',
  'join account': 'access',
  'join team': 'access',
  'join workspace': 'access',
  'join organization': 'access',
  'leave team': 'access',
  'leave workspace': 'access',
  'stop campaign': 'cancel',
  'create feed': 'publish',
  'resolve library': 'query',
  'create markdown': 'compute',
  'create markup': 'compute',
  'update submission': 'send',
  'edit signaturerequest': 'send',
};

/** Verbs that change how a thing is shown, and never what it does. */
const OUTWARD = /^(rename|(un)?(ignore|snooze|collapse))$/;
const FOLLOWING = /^(follow(er|ing|ed)?|watch(er|ing)?|subscriber)$/;
const SECRET =
  /^(invite(link|code)|(api|ssh|private|secret|signing)?key|secret|password|credential|keystore|mnemonic|(recovery|backup)code)$/;
/** To merge these makes one of two, where to merge a branch publishes it. */
const RECORD =
  /^(contact|customer|lead|person|people|company|organi[sz]ation|deal|opportunity|profile|user|account|ticket|case|conversation|incident|task|tag|label|category|record)$/;
/** To add one of these is to set a state. */
const MARK = /^(mut(e|ed|ing)|snooze|lock|hidden|dismissed|unread|rating)$/;

export function effectOf(sense: Sense, noun: Noun | null, word?: string): Effect {
  const row = MEANING[sense];
  const idiom = IDIOMS[`${word} ${noun?.word}`] ?? IDIOMS[`${sense} ${noun?.word}`];
  // A status update is a post.
  if (word === 'update' && noun?.word === 'status' && noun.class === 'publication') return EFFECTS.publish;
  if (/^(register|signup)$/.test(word ?? '') && /^(session|account)$/.test(noun?.class ?? 'account'))
    return EFFECTS.access;
  if (
    sense === 'finish' &&
    !/^(apply|verify|extend)$/.test(word ?? '') &&
    /^(cart|basket|bag)$/.test(noun?.word ?? '')
  )
    return EFFECTS.pay;
  // To take a copy of a key is to hold it.
  if (word === 'reveal' || (/^(export|download)$/.test(word ?? '') && SECRET.test(noun?.word ?? '')))
    return EFFECTS.disclose;
  if (/^(select|choose|switch|change)$/.test(word ?? '') && noun?.word === 'plan' && noun.class === 'priced')
    return EFFECTS.bill;
  if (word === 'merge' && RECORD.test(noun?.word ?? '')) return EFFECTS.combine;
  if (OUTWARD.test(word ?? '') && !/^(access|control)$/.test(noun?.class ?? '')) return EFFECTS.update;
  if (/^(create|append)$/.test(sense) && noun?.class === 'light') {
    if (FOLLOWING.test(noun.word)) return EFFECTS.follow;
    if (MARK.test(noun.word)) return EFFECTS.update;
  }
  const name = idiom ?? (noun && row[noun.class]) ?? row.else;
  return EFFECTS[name === 'publish' && /^un(?!pause)/.test(word ?? '') ? 'unpublish' : name];
}
