/** Things that people keep, arrange and describe. To make or change one reaches nobody, and can be undone. */
export const EVERYDAY = `file folder directory dir document doc page block sheet spreadsheet worksheet row column cell
  range table slide presentation notebook section paragraph memo task subtask todo checklist checkitem
  project board card lane sprint milestone epic story goal roadmap portfolio list view filter search query
  report dashboard chart widget panel template snippet layout style theme category collection playlist
  album library shelf contact lead company customer client vendor supplier person people address location
  place profile avatar photo image picture video audio media asset attachment upload blob tree ref branch
  commit repo repository wiki revision version space drive channel room group team segment audience
  tagging term taxonomy menu navigation form survey question calendar reminder meeting shift timesheet
  timeentry worklog timer activity note annotation observation entity relation node edge graph memory
  index dataset model schema component variant catalog inventory stock sku course lesson assignment recipe
  workout track episode canvas diagram design frame layer comparison export import backup signature
  language locale timezone appearance topic purpose presence mailbox inbox thread conversation
  notification alert check checkrun workitem child children definition customfield pattern redirect banner
  icon logo cover text markdown graphic font color flair progress history queue link relationship
  dependency priority resolution candidate employee department site store brand source feed git markup
  domain phone folderitem sticker shortcut snapshot format summary position variable env environment
  database bucket fork archive badge deadline duedate addressbook identity objective habit journal
  highlight clip caption subtitle thumbnail gallery shape element portal filterview bookmarklet tab window
  whiteboard iteration cycle phase stage step checkin venue hour holiday timeoff skill benefit office
  region zone territory warehouse manufacturer glossary translation vocabulary synonym stopword marker
  waypoint route trip itinerary chapter quiz rubric module grade coursework poll heading footer header
  sidebar letterhead device sensor scene sender recipient sitemap number fullname nickname bio displayname
  audiobook artist song movie timestamp date browser console background wallpaper src keyword evidence
  envvar reference artifact patient student bundle program action monitor provider connection target
  teamdrive notepad outline todolist tasklist workbook chartsheet cellformat pivot formula footnote
  hyperlink watermark swimlane backlog roadmapitem initiative keyresult okr retrospective agenda
  transcript recording soundtrack podcast series season genre lyric author publisher ingredient meal food
  exercise weight sleep mood diary prospect household persona interaction touchpoint cohort funnel
  visualization dimension timeslot slot leavetype absence attendance roster applicant interview education
  experience career division unit currency country city tax size material specification modifier barcode
  assortment metafield showcase carousel storefront microsite stylesheet palette swatch mockup prototype
  artboard sketch drawing avatarimage favicon headline excerpt slug alias abbreviation acronym citation
  bibliography flashcard deck classroom syllabus subject lecture screen issuetype worktype subcategory
  subfolder subpage chunk fragment segmentation quicklink readme testcase testplan testsuite requirement
  risk feedbackform macro cannedresponse savedsearch savedview smartlist preset layoutitem blueprint map
  geofence building floor desk equipment vehicle pet birthday gender pronoun headshot away dnd sound
  ringtone spelling dictionary phrase string website homepage workplace line uploadsession transitions
  issuelink remotelink association rectangle ellipse circle arrow excel family medication grocerylist
  shoppinglist bookshelf margin uuid returnpolicy shippingpolicy fulfillmentpolicy cancellationpolicy
  offering assessment institution level orgunit tagset localization screenshots environmentvariable ledger
  ledgeraccount score class exam curriculum competency semester learner tutor coach facility amenity dish
  cuisine restaurant hotel airport station league fixture tournament game achievement leaderboard
  character quest trophy scorecard kpi benchmark sample specimen study paper manuscript dossier matter
  binder cabinet clause deliverable workstream workpackage costcenter jobtitle qualification nationality
  socialprofile signaturetemplate autotext emoticon gif meme infographic storyboard mindmap flowchart
  wireframe moodboard lookbook merchant webinar carrier partner affiliate brandkit blog forum community
  printer shipping door qrcode zipcode postalcode system quota experiment operation seller
  consumer shop stopwatch book brief spec finding problem interest allocation pos desc thumb about outcome
  dependent parent sortorder displayorder attributeset fieldset optionset changeset valueset stickerset
  metaobject contenttype taskboard worklist readlist setlist tracklist face exif sidecar moment scrapbook
  collage slideshow panorama lens mix chord sheetmusic manga comic novel verse essay callout toc appendix
  textbox sticky stickynote pane tile gadget breadcrumb navbar toolbar shortcutkey hotkey keybinding
  density accent skin tone voice pronunciation industry competitor stakeholder salutation dealstage
  leadsource lossreason rack aisle bin pallet lot tool nutrient allergy vaccine symptom diagnosis
  condition depot dock pickuppoint packaging worktime workday workweek break overtime mileage allowance
  costcentre jobcode hashtag blurb tagline motto subitem subtopic subsection severity estimatepoint effort
  storypoint impediment blocker retro standup minute decision idea usecase scenario teststep testresult
  dataview lookuptable rowset aggregation colour catalogue favouritelist organiser centre
  returnaddress exchangerate need tier responsibility capacity velocity burndown workload triage
  checkpoint daybook planner actionitem followup takeaway subproject area subarea pillar vision
  mission strategy tactic suite testrun testcycle defect bug namedrange gridline border bullet pagebreak
  textrun autofilter slicer sparkline axis legend datapoint datum appcard iframe doodle stamp stencil
  symbol glyph illustration clipart texture gradient artwork poster flyer brochure slidedeck handout
  animation keyframe cue footage soundbite jingle beat mixtape radio discography composer performer actor
  film documentary trailer edition isbn quotation passage marginalia readingprogress readinggoal
  contactgroup distributionlist vcard businesscard addressline street suburb province county continent
  coordinate latitude longitude geolocation landmark poi trail hike lap gear bike shoe athlete routine rep
  meditation streak calorie hydration bodyweight heartrate mealplan pantry grocery chore errand plant
  garden furniture wardrobe outfit garment fabric flavor flavour topping combo menuitem allergen nutrition
  portion serving beverage wine beer coffee subcollection sizechart gtin upc ean mpn merchandise
  stocklevel bom kit carton crate parcel box taxclass taxcategory taxgroup vat vatrate period quarter year
  month week day weekday classification sector market marketsegment salesrep representative driver courier
  technician crew contractor freelancer intern mentor mentee alumnus alumni guardian teacher instructor
  speaker exhibitor booth nametag gradebook gradeitem gradingperiod learningpath learningobjective
  lessonplan homework flashcardset studyset quizquestion questionbank major minor degree diploma cv
  coverletter competence proficiency jobfunction seniority orgchart headcount vacationday sickday
  workinghour businesshour openinghour officehour faq helparticle howto guide manual handbook sop
  knowledge knowledgebase kb lexicon thesaurus word sentence idiom grammar transliteration tabgroup
  launcher quickaction customstatus statustext decoration emoticonpack stickerpack avatarframe coverphoto
  nameplate fontsize zoom contrast darkmode colorscheme colourscheme sortby grouping ordering sequence
  numbering pagination dateformat timeformat numberformat weekstart firstday photostream cameraroll burst
  rendition derivative geotag subdirectory filename filetype mimetype tome cable outlet bay chassis
  logbook journalentry scratchpad clipping webclip snip reading taxon species breed variety gene
  protein compound molecule reagent assay vin mileagelog odometer fuel tire tyre bedroom floorplan
  neighborhood neighbourhood puzzle loadout savegame highscore ranking standing lineup squad
  autolink backlink crosslink anchor endnote resolved unresolved archived closed completed done transition
  mailfolder statusmessage instruction spot marketing convo engagement externallink weblink transcription
  training conference statement jurisdiction path time yaml vector developer customization analysis expensereport biography mock due shopper
  accessibility pdf csv html identifier eta exclusion prefix expression threshold pad requester
  individual nick boundary kanban gantt embed progression bounce employer income liability
  payslip example platform branding sort grid business giftwrapping leavepolicy timeoffpolicy translationkey
  sortkey paycode nominalcode texttrack textblock textmodule contactaddress emailaddress billingaddress
  mergefield signupform slapolicy salespolicy
  width height radius padding spacing opacity stroke alignment indentation formatting
  planner debtor predecessor deeplink timelog calllog timetracking correspondent concept oncall`;
