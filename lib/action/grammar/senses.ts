import { indexWords } from '@/lib/action/parse/words';

/** The verbs of APIs, by what they mean. Two words that act as one are written together: `signin`. */
const SENSES = {
  read: `get read fetch retrieve list show view load describe inspect download export browse open cat head
    tail peek display pull poll stream scan enumerate lookup has is exists can whoami snapshot screenshot
    diff blame ls prefetch preload hydrate introspect getall loadmore explain whois echo listall navigate scrape`,
  query: `search query find filter count suggest autocomplete typeahead aggregate grep glob match recommend
    locate runquery runreport queries geocode reversegeocode discover explore facet searches lookups msearch
    mget scroll paged paginated`,
  compute: `calculate calc compute estimate preview render validate check lint parse format translate detect
    compare analyze analyse simulate summarize summarise tokenize classify spellcheck dryrun predict
    recognize measure decode encode extract think thinking embeddings encrypt wait rerank transcribe
    precheck preflight simulation calculation validation estimation unfurl sanitize evaluatequery prediction
    diagnose calculations checksum`,
  noise: `ping heartbeat keepalive track log beacon collect ingest typing touch refresh pong prewarm warmup negotiate noop`,
  renew: 'renew prolong',
  signIn: 'login signin logon authenticate reauthenticate',
  signOut: 'logout signout logoff',
  create: `create new add insert make generate init initialize register compose draft mkdir mkcol commit
    record define setup request provision signup instantiate presign`,
  copy: 'upload import copy clone duplicate fork',
  save: 'save write put store upsert remember autosave persist formpost',
  append: 'append prepend attach link associate connect',
  update: `update edit modify change set patch replace assign configure customize manage adjust increment
    decrement switch toggle sync convert recover pause resume reschedule transition revert rebase detach
    dissociate disassociate resize fill swap group split amend alter tweak correct recolor retitle reassign
    relabel unset reparent findreplace`,
  tidy: `rename move reorder sort rearrange select choose archive lock snooze dismiss acknowledge ack mark
    hide collapse expand ignore mute categorize prioritize organize rank undo redo stash stage skip play
    previous seek shuffle crop highlight annotate distinguish reposition postpone rate reopen resolve
    restore optin optout compress unzip undelete minimize maximize reprioritize resequence pick retire incomplete important keep unread
    uncompress moveup movedown clockin clockout punchin punchout`,
  light: `star like favorite favourite bookmark pin react vote upvote downvote dislike heart label tag flag
    sticky seen clap applaud`,
  follow: 'follow subscribe sub join watch',
  monitor: 'monitor observe',
  leave: 'leave',
  start: `start begin initiate`,
  stop: 'stop end halt',
  close: 'close',
  enable: `enable activate turnon reactivate activation`,
  disable: `disable deactivate turnoff bypass deactivation`,
  finish: 'complete finish finalize finalise confirm apply process verify extend',
  submit: 'submit place',
  remove: 'remove rm clear discard disconnect',
  delete: `delete del destroy purge erase wipe drop expunge truncate prune empty flush obliterate shred nuke
    forget redact rmdir deregister anonymize evict clean cleanup harddelete unsend vacuum deletion
    removal erasure scrub anonymise overwrite`,
  trash: 'trash softdelete recycle bin',
  send: `send reply forward notify broadcast comment message email mail sms text dm respond answer call dial
    remind nudge announce contact mention poke escalate deliver replyall rsvp ask tell say speak ring buzz
    warn refer greet thank`,
  post: 'post',
  publish: `publish tweet retweet retweets repost reposts reblog crosspost boost release golive expose
    makepublic publicize reshare renote syndicate distribute unveil`,
  merge: `merge squash cherrypick automerge mergeto`,
  push: 'push',
  approve: `approve reject decline deny endorse accept refuse rejection acceptance moderate`,
  share: 'share',
  invite: 'invite',
  access: `grant promote demote elevate ban block kick suspend silence impersonate authorize authorise allow
    permit friend restrict protect sudo chmod chown assume trust enroll deprovision lockout unfriend
    masquerade freeze unfreeze takedown shadowban deputize offboard banish expel`,
  revoke: `revoke invalidate expire deauthorize revocation`,
  reset: 'reset',
  rotate: 'rotate regenerate reissue mint roll reveal',
  pay: `pay buy purchase checkout charge refund withdraw deposit donate tip capture payout topup redeem sell
    trade wire remit settle fund book reserve order placebid stake reverse disburse pledge sponsor rent
    upgrade downgrade preorder reorderitem cashout buynow recharge liquidate lend borrow repay reimburse
    payin unstake ship fulfill fulfil exchange prepay autorenew writeoff recredit`,
  sign: 'sign esign countersign',
  transfer: 'transfer',
  cancel: `cancel void abort cancellation cancelation hangup retract recall rescind`,
  execute: `run exec execute eval evaluate invoke trigger dispatch deploy launch restart reboot rerun retry
    redeploy rollback rollout build spawn scale migrate replay failover redeliver fire rerequest rebuild
    reimage reinstall resync respawn poweron powercycle wake reprocess enqueue reindex retest train finetune
    reload recrawl recreate reprovision autofix`,
  install: 'install uninstall',
  terminate: `terminate kill shutdown poweroff decommission deallocate drain termination`,
  schedule: 'schedule',
  delegate: 'delegate handoff',
};
export type Sense = keyof typeof SENSES;

export const SENSE_OF = indexWords(SENSES);

/** The verb that a method stands for. */
export const METHOD_SENSE: Record<string, Sense> = {
  PUT: 'update',
  PATCH: 'update',
  MERGE: 'update',
  PROPPATCH: 'update',
  MOVE: 'update',
  LOCK: 'update',
  UNLOCK: 'update',
  COPY: 'create',
  MKCOL: 'create',
  MKCALENDAR: 'create',
  DELETE: 'delete',
};
