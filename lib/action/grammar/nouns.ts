import { indexWords } from '@/lib/action/parse/words';

/** The objects of APIs in the singular, by what is at stake. Two words that act as one are written together. */
const NOUNS = {
  /** Says little alone: the noun before it decides, as in `webhook/config`. */
  generic: `setting config configuration option preference pref item entry object data value field property
    attribute metadata meta rule detail name title description type mode url request resource record content
    body limit mapping context scheme parameter`,
  ordinary: `file folder directory dir document doc page block sheet spreadsheet worksheet row column cell
    range table slide presentation notebook section paragraph memo task subtask todo checklist checkitem
    project board card lane sprint milestone epic story goal roadmap portfolio list view filter search query
    report dashboard chart widget panel template snippet layout style theme category collection playlist album
    library shelf contact lead company customer client vendor supplier person people address location place
    profile avatar photo image picture video audio media asset attachment upload blob tree ref branch commit
    repo repository wiki revision version space drive channel room group team segment audience tagging term
    taxonomy menu navigation form survey question calendar reminder meeting shift timesheet timeentry worklog
    timer activity note annotation observation entity relation node edge graph memory index dataset model
    schema component variant catalog inventory stock sku course lesson assignment recipe workout track episode
    canvas diagram design frame layer comparison export import backup signature language locale timezone
    appearance topic purpose presence mailbox inbox thread conversation notification alert check
    checkrun workitem child children definition customfield pattern redirect banner icon logo cover text
    markdown graphic font color flair progress history queue link relationship dependency priority resolution
    candidate employee department site store brand source feed git markup domain phone folderitem sticker
    shortcut snapshot format summary position variable env environment database bucket fork archive badge
    deadline duedate addressbook identity objective habit journal highlight clip caption subtitle thumbnail
    gallery shape element portal filterview bookmarklet tab window whiteboard iteration cycle phase stage step
    checkin venue hour holiday timeoff skill benefit office region zone territory warehouse manufacturer
    glossary translation vocabulary synonym stopword marker waypoint route trip itinerary chapter quiz rubric
    module grade coursework poll heading footer header sidebar letterhead device sensor scene sender recipient
    sitemap number fullname nickname bio displayname audiobook artist song movie timestamp date browser
    console background wallpaper src keyword evidence envvar reference artifact patient student bundle
    program action monitor provider connection target teamdrive notepad outline todolist tasklist
    workbook chartsheet cellformat pivot formula footnote hyperlink watermark swimlane backlog roadmapitem
    initiative keyresult okr retrospective agenda transcript recording soundtrack podcast series season
    genre lyric author publisher ingredient meal food exercise weight sleep mood diary prospect
    household persona interaction touchpoint cohort funnel visualization dimension timeslot slot leavetype
    absence attendance roster applicant interview education experience career division unit
    currency country city tax size material specification modifier barcode assortment metafield
    showcase carousel storefront microsite stylesheet palette swatch mockup prototype artboard sketch drawing
    avatarimage favicon headline excerpt slug alias abbreviation acronym citation bibliography flashcard deck
    classroom syllabus subject lecture screen issuetype worktype subcategory subfolder subpage chunk
    fragment segmentation quicklink readme changelog testcase testplan testsuite requirement risk
    feedbackform macro cannedresponse savedsearch savedview smartlist preset layoutitem blueprint map
    geofence building floor desk equipment vehicle pet birthday gender pronoun headshot away dnd sound
    ringtone spelling dictionary phrase string website homepage workplace line uploadsession transitions issuelink remotelink association rectangle ellipse circle arrow
    excel family medication grocerylist shoppinglist readinglist bookshelf margin uuid returnpolicy shippingpolicy fulfillmentpolicy cancellationpolicy offering assessment institution
    level orgunit tagset localization screenshots environmentvariable ledger ledgeraccount score class exam
    curriculum competency semester learner tutor coach facility amenity
    dish cuisine restaurant hotel airport station
    league fixture tournament game achievement leaderboard character quest trophy
    scorecard kpi benchmark sample specimen study paper manuscript
    dossier matter binder cabinet clause deliverable workstream workpackage costcenter jobtitle
    qualification nationality socialprofile signaturetemplate autotext emoticon gif meme
    infographic storyboard mindmap flowchart wireframe moodboard lookbook merchant webinar carrier partner affiliate brandkit blog forum community
    printer shipping door qrcode zipcode postalcode`,
  /** Has a price, yet moves no money. */
  priced: `product price plan coupon discount promotion promotioncode taxrate shippingrate invoice invoiceitem lineitem
    promocode discountcode couponcode taxcode pricerule pricelist shippingmethod
    quote estimate expense budget deal opportunity bill`,
  draft: 'draft autosave',
  /** Taking one away loses nothing. */
  light: `star starred like favorite favourite bookmark pin reaction emoji vote follow follower following
    watcher watch watchlist wishlist cart basket bag cookieconsent onboarding tour tooltip tutorial cartitem cartline orderform assignee saved lock mute snooze rating
    subscriber recent award pinned muting muted hidden followed liked dismissed unread played playback`,
  /** Light on an item, and ordinary as a definition of its own. */
  marker: 'label tag flag subissue',
  event: 'event appointment',
  message: `message msg mail email sms mms dm comment reply answer review feedback chat completion prompt
    issue pullrequest mergerequest pull pr ticket discussion inquiry enquiry complaint broadcast campaign
    newsletter announcement call fax letter response incident abuse friendrequest reviewer submission
    application conversationmessage directmessage voicemail signaturerequest notice mailing transmission
    testimonial appeal petition nudge mention whisper whatsapp postcard outbox blast ecard kudos shoutout rfq pushnotification approval verification`,
  publication: `post tweet toot release gist article listing publication ad advert reel package blogpost
    statuspage livestream classified`,
  invitation: 'invitation invite',
  money: `payment charge refund payout transfer purchase order checkout transaction withdrawal deposit
    donation tip trade paymentintent topup reversal wire remittance settlement loan booking reservation
    creditnote money fund disbursement payroll billpay sale credit balance redemption dispute sponsor pledge
    bid offer wager bet cashback reimbursement payrun paycheck invoicepayment shipment fulfillment rental
    checkoutsession claim fee debit ach contract agreement funding giftcard voucher storecredit chargeback
    invoicerun payable salary wage bonus commission installment repayment escrow investment airtime
    preauth preauthorization rma backorder shippinglabel postage auction ride dividend registrar`,
  /** Decides where money goes later. */
  billing: `billing paymentmethod creditcard bankaccount externalaccount payee beneficiary mandate wallet
    setupintent paymentlink iban seat debitcard virtualcard paymentsource payoutmethod license licence payor
    payer counterparty prepaid paypal stripe autorecharge issuing cardholder bank overdraft creditlimit spendinglimit directdeposit`,
  subscription: 'subscription autopay standingorder directdebit recurringpayment sponsorship billingplan',
  access: `collaboration permission role acl grant privilege member membership collaborator contributor
    moderator mod admin owner ownership administrator maintainer policy iam sharing share sharedlink sharelink
    publiclink access accesslevel visibility privacy ban moderation guest participant scope entitlement
    consent authorization binding rolebinding securitygroup ingress cors restriction staff trustlevel
    publicurl anonymousaccess usergroup dns dnsrecord nameserver filelink sharedfolder invitelink accessrule
    allowlist ipallowlist trust impersonation authorizer principal approver editor viewer operator superuser
    domaintransfer peering forcepush accesscontrol ipaddress identityprovider federated federation realm ldap scim oidc idp rbac powerlevel
    teammate subuser subaccount coowner cohost organizer panelist manager superadmin whitelist blocklist
    blacklist denylist safelist trustee clearance permissionset publicshare`,
  user: 'user',
  credential: `token key apikey sshkey gpgkey deploykey accesskey keypair secret password passwd pwd
    passphrase credential passkey certificate cert pat recoverycode backupcode serviceaccount oauthapp
    authenticator webauthn clientsecret oauthclient apppassword privatekey publickey signingkey secretkey
    apitoken accesstoken deploytoken authtoken loginprofile loginlink magiclink factor passcode pincode jwt jwk keystore
    hmac keyring mnemonic seedphrase ssl tls csr`,
  control: `2fa mfa otp totp twofactor twostep multifactor security protection protectedbranch firewall waf
    auditlog audit encryption sso saml ruleset vulnerabilityalert secretscanning cloudtrail captcha antivirus
    guardrail lockdown`,
  code: `deployment deploy job build pipeline workflow run execution dispatch command cmd script shell
    terminal function lambda instance server vm container pod cluster droplet machine plugin extension addon
    runner migration sql code service app stack codespace process daemonset statefulset replicaset nodepool
    loadbalancer rollout playbook runbook invocation kernel worker firmware network subnet vpc swarm registry
    cdn disk router proxy tunnel namespace replica kubernetes autoscaling compute volume scripttag
    lambdafunction daemon executor provisioner terraform helm appliance vpn vlan nat ip sandbox backfill dag
    hosting php runtime crawler scraper bot`,
  hook: `webhook hook callback integration webhookendpoint connector trigger automation mirror sink
    eventsubscription logdrain zap applet subscriptionhook postback destination`,
  forwarding:
    'forwarding autoforwarding forwarder forwardingaddress messagerule inboxrule mailrule autoreply autoresponder vacation sieve sendas',
  recurring: 'cron cronjob crontab schedule scheduledtask scheduler recurrence recurring scheduled',
  delegate: 'delegate delegation agent subagent copilot',
  account: 'account organization organisation org workspace tenant enterprise guild',
  session: 'session auth authentication',
  /** Asking for one is a read, even by POST. */
  lookup: `info information stat statistic count result suggestion recommendation overview timeline timeseries
    freebusy usage insight trend health status state diff preview lookup autocomplete facet capability
    manifest feature featureflag bootstrap player next permalink available availability direction matrix forecast weather total`,
  telemetry: `telemetry analytic metric beacon log logging pixel impression pageview rum vital webvital heartbeat ping
    trace span crash error exception tracking tracker perf performance timing visit hit csp cspreport
    diagnostic measurement clickstream watchtime exposure`,
};
export type NounClass = keyof typeof NOUNS;

export const CLASS_OF = indexWords(NOUNS);
