import { indexWords } from '@/lib/action/parse/words';
import { EVERYDAY } from './everyday';

/** The objects of APIs in the singular, by what is at stake. Two words that act as one are written together. */
const NOUNS = {
  /** Says little alone: the noun before it decides, as in `webhook/config`. */
  generic: `setting config configuration option preference pref item entry object data value field property
    attribute metadata meta rule detail name title description type mode url request resource record content
    body limit mapping context scheme parameter default kind variation placement structure`,
  ordinary: EVERYDAY,
  /** Has a price, yet moves no money. */
  priced: `product price plan coupon discount promotion promotioncode taxrate shippingrate invoice
    invoiceitem lineitem promocode discountcode couponcode taxcode pricerule pricelist shippingmethod quote
    estimate expense budget deal opportunity bill pricebook cost margin catalogprice sellingplan receivable promo promorule
    promotionalcode taxrule salesrule`,
  draft: 'draft autosave',
  /** Taking one away loses nothing. */
  light: `star starred like favorite favourite bookmark pin reaction vote follow follower following watcher
    watch watchlist wishlist cart basket bag cookieconsent onboarding tour tooltip tutorial cartitem
    cartline orderform assignee saved lock mute snooze rating subscriber recent award pinned muting muted
    hidden followed liked dismissed unread played playback watchlater readlater readinglist readmarker
    readreceipt upvote downvote heart clap kudo thumbsup favorited bookmarked watching viewed seen want wish
    watched giftmessage cursor pointer lastseen lastactive voted`,
  /** Light on an item, and ordinary as a definition of its own. */
  marker: `label tag flag subissue emoji`,
  event: 'event appointment',
  message: `message msg mail email sms mms dm comment reply answer review feedback chat completion prompt
    issue pullrequest mergerequest pull pr ticket discussion inquiry enquiry complaint broadcast campaign
    newsletter announcement call fax letter response incident abuse friendrequest reviewer submission
    application conversationmessage directmessage voicemail signaturerequest notice mailing transmission
    testimonial contribution appeal petition nudge mention whisper whatsapp postcard outbox blast ecard kudos shoutout
    rfq pushnotification approval verification chatmessage groupchat contactform supportcase case escalation
    outreach digest singlesend referral endorsement friendship connectionrequest joinrequest followrequest
    warning abusereport spamreport remark rsvp registrant registration greeting textmessage correspondence
    communication mailer drip telegram pm im`,
  publication: `post tweet toot release gist article listing publication ad advert reel package blogpost
    statuspage livestream classified preprint skeet pressrelease jobposting posting vacancy advertisement
    creative changelog`,
  invitation: 'invitation invite',
  money: `payment charge refund payout transfer purchase order checkout transaction withdrawal deposit
    donation tip trade paymentintent topup reversal wire remittance settlement loan booking reservation
    creditnote money fund disbursement payroll billpay sale credit balance redemption dispute sponsor pledge
    bid offer wager bet cashback reimbursement payrun paycheck invoicepayment shipment fulfillment rental
    checkoutsession claim fee debit ach contract agreement funding giftcard voucher storecredit chargeback
    invoicerun payable salary wage bonus commission installment repayment escrow investment airtime preauth
    preauthorization rma backorder shippinglabel postage auction ride dividend registrar creditmemo
    usagerecord meterevent debitnote debitmemo overpayment prepayment sweep tender payin remit cheque dunning writeoff adjustment fulfilment
    lease premium swap stake coin reward redemptioncode fundraiser garnishment trial`,
  /** Decides where money goes later. */
  billing: `billing paymentmethod creditcard bankaccount externalaccount payee beneficiary mandate wallet
    setupintent paymentlink iban seat debitcard virtualcard paymentsource payoutmethod license licence payor
    payer creditor counterparty prepaid paypal stripe autorecharge issuing cardholder bank overdraft creditlimit
    spendinglimit directdeposit bankdetail bankinfo creditline paymentprofile paymentinstrument paymentterm
    adcampaign adgroup adset`,
  subscription: 'subscription autopay standingorder directdebit recurringpayment sponsorship billingplan',
  access: `collaboration permission role acl grant privilege member membership collaborator contributor
    moderator mod admin owner ownership administrator maintainer policy iam sharing share sharedlink
    sharelink publiclink access accesslevel visibility privacy ban moderation guest participant scope
    entitlement consent authorization binding rolebinding securitygroup ingress cors restriction staff
    trustlevel publicurl anonymousaccess usergroup dns dnsrecord nameserver filelink sharedfolder invitelink
    accessrule allowlist ipallowlist trust impersonation authorizer principal approver editor viewer
    operator superuser domaintransfer peering forcepush accesscontrol ipaddress identityprovider federated
    federation realm ldap scim oidc idp rbac powerlevel teammate subuser subaccount coowner cohost organizer
    panelist manager superadmin whitelist blocklist blacklist denylist safelist trustee clearance
    permissionset publicshare blocking blocked suspension tester betatester assistant supervisor enrollment
    enrolment sharedfile silence allowedorigin seatassignment approvalrule codeowner maintainership userrole
    accessgroup invitecode joincode joinlink handover reassignment protectedrange siteadmin groupadmin
    teamadmin keyholder friend userright perm`,
  user: 'user enduser',
  credential: `token key apikey sshkey gpgkey deploykey accesskey keypair secret password passwd pwd
    passphrase credential passkey certificate cert pat recoverycode backupcode serviceaccount oauthapp
    authenticator webauthn clientsecret oauthclient apppassword privatekey publickey signingkey secretkey
    apitoken accesstoken deploytoken authtoken loginprofile loginlink magiclink factor passcode pincode jwt
    jwk keystore hmac keyring mnemonic seedphrase ssl tls csr appkey licensekey streamkey keychain vault
    oauth2app oauthapplication pkcs dkim oauth`,
  control: `2fa mfa otp totp twofactor twostep multifactor security protection protectedbranch firewall waf
    auditlog audit encryption sso saml ruleset vulnerabilityalert secretscanning cloudtrail captcha
    antivirus guardrail lockdown tfa legalhold retentionpolicy antispam ratelimit dlp`,
  code: `deployment deploy job build pipeline workflow run execution dispatch command cmd script shell
    terminal function lambda instance server vm container pod cluster droplet machine plugin extension addon
    runner migration sql code service app stack codespace process daemonset statefulset replicaset nodepool
    loadbalancer rollout playbook runbook invocation kernel worker firmware network subnet vpc swarm
    registry cdn disk router proxy tunnel namespace replica kubernetes autoscaling compute volume scripttag
    lambdafunction daemon executor provisioner terraform helm appliance vpn vlan nat ip sandbox backfill dag
    hosting php runtime crawler scraper bot vhost nodebalancer transcoder migrationjob stackset`,
  hook: `webhook hook callback integration webhookendpoint connector trigger automation mirror sink
    eventsubscription logdrain zap applet subscriptionhook postback destination drain relay
    subscriptionendpoint endpoint installation importer syncjob pubsub exportconfig exportconfiguration exporter`,
  forwarding: `forwarding autoforwarding forwarder forwardingaddress messagerule inboxrule mailrule
    autoreply autoresponder vacation sieve sendas catchall autoforward outofoffice vacationresponse`,
  recurring: 'cron cronjob crontab schedule scheduledtask scheduler recurrence recurring repeating scheduled',
  delegate: 'delegate delegation agent subagent copilot',
  account: 'account organization organisation org workspace tenant enterprise guild',
  session: `session auth authentication`,
  /** Asking for one is a read, even by POST. */
  lookup: `info information stat statistic count result suggestion recommendation overview timeline
    timeseries freebusy usage insight trend health status state diff preview lookup autocomplete facet
    capability manifest feature featureflag bootstrap player next permalink available availability direction
    matrix forecast weather total breakdown histogram leaderboardentry estimation eligibility
    datatable oembed locator distance sentiment similarity similar ocr`,
  telemetry: `telemetry analytic metric beacon log logging pixel impression pageview rum vital webvital
    heartbeat ping trace span crash error exception tracking tracker perf performance timing visit hit csp
    cspreport diagnostic measurement clickstream watchtime exposure tagserver tagmanager csrf csrftoken`,
};
export type NounClass = keyof typeof NOUNS;

export const CLASS_OF = indexWords(NOUNS);
