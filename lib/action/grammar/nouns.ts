import { indexWords } from '@/lib/action/parse/words';
import { EVERYDAY } from './everyday';

/** The objects of APIs in the singular, by what is at stake, spelt as people write them with `_` for a space. */
const NOUNS = {
  /** Says little alone: the noun before it decides, as in `webhook/config`. */
  generic: `setting config configuration option preference pref item entry object data value field property
    attribute metadata meta rule detail name title description type mode URL request resource record content
    body limit mapping context scheme parameter default kind variation placement structure`,
  ordinary: EVERYDAY,
  /** Has a price, yet moves no money. */
  priced: `product price plan coupon discount promotion promotion_code tax_rate shipping_rate invoice
    invoice_item line_item promo_code discount_code coupon_code tax_code price_rule price_list
    shipping_method quote estimate expense budget deal opportunity bill price_book cost margin catalog_price
    selling_plan receivable promo promo_rule promotional_code tax_rule sales_rule`,
  draft: 'draft autosave',
  /** Taking one away loses nothing. */
  light: `star starred like favorite favourite bookmark pin reaction vote follow follower following watcher
    watch watchlist wishlist cart basket bag cookie_consent onboarding tour tooltip tutorial cart_item
    cart_line order_form assignee saved lock mute snooze rating subscriber recent award pinned muting muted
    hidden followed liked dismissed unread played playback watch_later read_later reading_list read_marker
    read_receipt upvote downvote heart clap kudo thumbs-up favorited bookmarked watching viewed seen want
    wish watched gift_message cursor pointer last_seen last_active voted`,
  /** Light on an item, and ordinary as a definition of its own. */
  marker: 'label tag flag subissue emoji',
  event: 'event appointment',
  message: `message msg mail email SMS MMS DM comment reply answer review feedback chat completion prompt
    issue pull_request merge_request pull pr ticket discussion inquiry enquiry complaint broadcast campaign
    newsletter announcement call fax letter response incident abuse friend_request reviewer submission
    application conversation_message direct_message voicemail signature_request notice mailing transmission
    testimonial contribution appeal petition nudge mention whisper WhatsApp postcard outbox blast ecard
    kudos shoutout rfq push_notification approval verification chat_message group_chat contact_form
    support_case case escalation outreach digest single_send referral endorsement friendship
    connection_request join_request follow_request warning abuse_report spam_report remark RSVP registrant
    registration greeting text_message correspondence communication mailer drip telegram pm im`,
  publication: `post tweet toot release gist article listing publication ad advert reel package blog_post
    status_page livestream classified preprint skeet press_release job_posting posting vacancy advertisement
    creative changelog`,
  invitation: 'invitation invite',
  money: `payment charge refund payout transfer purchase order checkout transaction withdrawal deposit
    donation tip trade payment_intent top-up reversal wire remittance settlement loan booking reservation
    credit_note money fund disbursement payroll bill_pay sale credit balance redemption dispute sponsor
    pledge bid offer wager bet cashback reimbursement pay_run paycheck invoice_payment shipment fulfillment
    rental checkout_session claim fee debit ACH contract agreement funding gift_card voucher store_credit
    chargeback invoice_run payable salary wage bonus commission installment repayment escrow investment
    airtime preauth preauthorization RMA backorder shipping_label postage auction ride dividend registrar
    credit_memo usage_record meter_event debit_note debit_memo overpayment prepayment sweep tender pay-in
    remit cheque dunning write-off adjustment fulfilment lease premium swap stake coin reward
    redemption_code fundraiser garnishment trial`,
  /** Decides where money goes later. */
  billing: `billing payment_method credit_card bank_account external_account payee beneficiary mandate
    wallet setup_intent payment_link IBAN seat debit_card virtual_card payment_source payout_method license
    licence payor payer creditor counterparty prepaid paypal stripe auto-recharge issuing cardholder bank
    overdraft credit_limit spending_limit direct_deposit bank_detail bank_info credit_line payment_profile
    payment_instrument payment_term ad_campaign ad_group ad_set`,
  subscription: 'subscription autopay standing_order direct_debit recurring_payment sponsorship billing_plan',
  access: `collaboration permission role ACL grant privilege member membership collaborator contributor
    moderator mod admin owner ownership administrator maintainer policy IAM sharing share shared_link
    share_link public_link access access_level visibility privacy ban moderation guest participant scope
    entitlement consent authorization binding role_binding security_group ingress CORS restriction staff
    trust_level public_URL anonymous_access public_access user_group DNS DNS_record name_server file_link shared_folder
    invite_link access_rule allowlist IP_allowlist trust impersonation authorizer principal approver editor
    viewer operator superuser domain_transfer peering force_push access_control IP_address identity_provider
    federated federation realm LDAP SCIM OIDC idp RBAC power_level teammate subuser subaccount co-owner
    co-host organizer panelist manager super_admin whitelist blocklist blacklist denylist safelist trustee
    clearance permission_set public_share blocking blocked suspension tester beta_tester assistant
    supervisor enrollment enrolment shared_file silence allowed_origin seat_assignment approval_rule
    code_owner maintainership user_role access_group invite_code join_code join_link handover reassignment
    protected_range site_admin group_admin team_admin keyholder friend user_right perm`,
  user: 'user end_user',
  credential: `token key API_key SSH_key GPG_key deploy_key access_key key_pair secret password passwd pwd
    passphrase credential passkey certificate cert pat recovery_code backup_code service_account OAuth_app
    authenticator webauthn client_secret OAuth_client app_password private_key public_key signing_key
    secret_key API_token access_token deploy_token auth_token login_profile login_link magic_link factor
    passcode PIN_code JWT JWK keystore HMAC keyring mnemonic seed_phrase SSL TLS CSR app_key license_key
    stream_key keychain vault OAuth2_app OAuth_application pkcs DKIM OAuth`,
  control: `2fa mfa OTP TOTP twofactor twostep multi-factor security protection protected_branch firewall
    WAF audit_log audit encryption SSO SAML ruleset vulnerability_alert secret_scanning cloudtrail captcha
    antivirus guardrail lockdown tfa legal_hold retention_policy antispam rate_limit DLP`,
  code: `deployment deploy job build pipeline workflow run execution dispatch command cmd script shell
    terminal function lambda instance server VM container pod cluster droplet machine plugin extension
    add-on runner migration SQL code service app stack codespace process daemonset stateful_set replica_set
    node_pool load_balancer rollout playbook runbook invocation kernel worker firmware network subnet VPC
    swarm registry CDN disk router proxy tunnel namespace replica kubernetes autoscaling compute volume
    script_tag lambda_function daemon executor provisioner terraform helm appliance VPN VLAN NAT IP sandbox
    backfill dag hosting PHP runtime crawler scraper bot vhost node_balancer transcoder migration_job
    stack_set`,
  hook: `webhook hook callback integration webhook_endpoint connector trigger automation mirror sink
    event_subscription log_drain zap applet subscription_hook postback destination drain relay
    subscription_endpoint endpoint installation importer sync_job pubsub export_config export_configuration
    exporter`,
  forwarding: `forwarding auto-forwarding forwarder forwarding_address message_rule inbox_rule mail_rule
    auto-reply autoresponder vacation sieve send-as catch-all auto-forward out-of-office vacation_response`,
  recurring: `cron cron_job crontab schedule scheduled_task scheduler recurrence recurring repeating
    scheduled`,
  delegate: 'delegate delegation agent subagent copilot',
  account: 'account organization organisation org workspace tenant enterprise guild',
  session: 'session auth authentication',
  /** Asking for one is a read, even by POST. */
  lookup: `info information stat statistic count result suggestion recommendation overview timeline
    time_series freebusy usage insight trend health status state diff preview lookup autocomplete facet
    capability manifest feature feature_flag bootstrap player next permalink available availability
    direction matrix forecast weather total breakdown histogram leaderboard_entry estimation eligibility
    data_table oembed locator distance sentiment similarity similar ocr`,
  telemetry: `telemetry analytic metric beacon log logging pixel impression page_view rum vital web_vital
    heartbeat ping trace span crash error exception tracking tracker perf performance timing visit hit CSP
    CSP_report diagnostic measurement clickstream watch_time exposure tag_server tag_manager csrf CSRF_token`,
};
export type NounClass = keyof typeof NOUNS;

const SPELT = [...indexWords(NOUNS)].map(([spelling, nounClass]) => ({
  // APIs join words in every style, so a compound is looked up as one word.
  word: spelling.replace(/[_-]/g, '').toLowerCase(),
  spelling: spelling.replaceAll('_', ' '),
  nounClass,
}));

export const CLASS_OF: ReadonlyMap<string, NounClass> = new Map(
  SPELT.map(({ word, nounClass }) => [word, nounClass]),
);
export const SPELLING_OF: ReadonlyMap<string, string> = new Map(
  SPELT.map(({ word, spelling }) => [word, spelling]),
);

/** Whether a noun needs another to say what it is about. */
export function isVague(noun: string | undefined): boolean {
  return /^(generic|lookup)$/.test(CLASS_OF.get(noun ?? '') ?? '');
}
