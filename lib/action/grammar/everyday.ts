/** Things that people keep, arrange and describe. To make or change one reaches nobody, and can be undone. */
export const EVERYDAY = `file folder directory dir document doc page block sheet spreadsheet worksheet row
  column cell range table slide presentation notebook section paragraph memo task subtask to-do checklist
  check_item project board card lane sprint milestone epic story goal roadmap portfolio list view filter
  search query report dashboard chart widget panel template snippet layout style theme category collection
  playlist album library shelf contact lead company customer client vendor supplier person people address
  location place profile avatar photo image picture video audio media asset attachment upload blob tree ref
  branch commit repo repository wiki revision version space drive channel room group team segment audience
  tagging term taxonomy menu navigation form survey question calendar reminder meeting shift timesheet
  time_entry work_log timer activity note annotation observation entity relation node edge graph memory
  index dataset model schema component variant catalog inventory stock SKU course lesson assignment recipe
  workout track episode canvas diagram design frame layer comparison export import backup signature language
  locale timezone appearance topic purpose presence mailbox inbox thread conversation notification alert
  check check_run work_item child children definition custom_field pattern redirect banner icon logo cover
  text markdown graphic font color flair progress history queue link relationship dependency priority
  resolution candidate employee department site store brand source feed git markup domain phone folder_item
  sticker shortcut snapshot format summary position variable env environment database bucket fork archive
  badge deadline due_date address_book identity objective habit journal highlight clip caption subtitle
  thumbnail gallery shape element portal filter_view bookmarklet tab window whiteboard iteration cycle phase
  stage step check-in venue hour holiday time_off skill benefit office region zone territory warehouse
  manufacturer glossary translation vocabulary synonym stop_word marker waypoint route trip itinerary
  chapter quiz rubric module grade coursework poll heading footer header sidebar letterhead device sensor
  scene sender recipient sitemap number full_name nickname bio display_name audiobook artist song movie
  timestamp date browser console background wallpaper src keyword evidence env_var reference artifact
  patient student bundle program action monitor provider connection target team_drive notepad outline
  to-do_list task_list workbook chart_sheet cell_format pivot formula footnote hyperlink watermark swimlane
  backlog roadmap_item initiative key_result OKR retrospective agenda transcript recording soundtrack
  podcast series season genre lyric author publisher ingredient meal food exercise weight sleep mood diary
  prospect household persona interaction touchpoint cohort funnel visualization dimension time_slot slot
  leave_type absence attendance roster applicant interview education experience career division unit
  currency country city tax size material specification modifier barcode assortment metafield showcase
  carousel storefront microsite stylesheet palette swatch mockup prototype artboard sketch drawing
  avatar_image favicon headline excerpt slug alias abbreviation acronym citation bibliography flashcard deck
  classroom syllabus subject lecture screen issue_type work_type subcategory subfolder subpage chunk
  fragment segmentation quick_link readme test_case test_plan test_suite requirement risk feedback_form
  macro canned_response saved_search saved_view smart_list preset layout_item blueprint map geofence
  building floor desk equipment vehicle pet birthday gender pronoun headshot away dnd sound ringtone
  spelling dictionary phrase string website homepage workplace line upload_session transitions issue_link
  remote_link association rectangle ellipse circle arrow excel family medication grocery_list shopping_list
  bookshelf margin uuid return_policy shipping_policy fulfillment_policy cancellation_policy offering
  assessment institution level org_unit tag_set localization screenshots environment_variable ledger
  ledger_account score class exam curriculum competency semester learner tutor coach facility amenity dish
  cuisine restaurant hotel airport station league fixture tournament game achievement leaderboard character
  quest trophy scorecard KPI benchmark sample specimen study paper manuscript dossier matter binder cabinet
  clause deliverable workstream work_package cost_center job_title qualification nationality social_profile
  signature_template autotext emoticon gif meme infographic storyboard mind_map flowchart wireframe
  mood_board lookbook merchant webinar carrier partner affiliate brand_kit blog forum community printer
  shipping door QR_code zip_code postal_code system quota experiment operation seller consumer shop
  stopwatch book brief spec finding problem interest allocation pos desc thumb about outcome dependent
  parent sort_order display_order attribute_set fieldset option_set changeset value_set sticker_set
  metaobject content_type task_board work_list read_list set_list track_list face exif sidecar moment
  scrapbook collage slideshow panorama lens mix chord sheet_music manga comic novel verse essay callout toc
  appendix text_box sticky sticky_note pane tile gadget breadcrumb navbar toolbar shortcut_key hotkey
  keybinding density accent skin tone voice pronunciation industry competitor stakeholder salutation
  deal_stage lead_source loss_reason rack aisle bin pallet lot tool nutrient allergy vaccine symptom
  diagnosis condition depot dock pickup_point packaging work_time workday workweek break overtime mileage
  allowance cost_centre job_code hashtag blurb tagline motto subitem subtopic subsection severity
  estimate_point effort story_point impediment blocker retro standup minute decision idea use_case scenario
  test_step test_result data_view lookup_table row_set aggregation colour catalogue favourite_list organiser
  centre return_address exchange_rate need tier responsibility capacity velocity burndown workload triage
  checkpoint daybook planner action_item follow-up takeaway subproject area subarea pillar vision mission
  strategy tactic suite test_run test_cycle defect bug named_range gridline border bullet page_break
  text_run autofilter slicer sparkline axis legend data_point datum app_card iframe doodle stamp stencil
  symbol glyph illustration clip_art texture gradient artwork poster flyer brochure slide_deck handout
  animation keyframe cue footage soundbite jingle beat mixtape radio discography composer performer actor
  film documentary trailer edition ISBN quotation passage marginalia reading_progress reading_goal
  contact_group distribution_list vcard business_card address_line street suburb province county continent
  coordinate latitude longitude geolocation landmark poi trail hike lap gear bike shoe athlete routine rep
  meditation streak calorie hydration body_weight heart_rate meal_plan pantry grocery chore errand plant
  garden furniture wardrobe outfit garment fabric flavor flavour topping combo menu_item allergen nutrition
  portion serving beverage wine beer coffee subcollection size_chart gtin upc ean mpn merchandise
  stock_level bom kit carton crate parcel box tax_class tax_category tax_group vat VAT_rate period quarter
  year month week day weekday classification sector market market_segment sales_rep representative driver
  courier technician crew contractor freelancer intern mentor mentee alumnus alumni guardian teacher
  instructor speaker exhibitor booth name_tag gradebook grade_item grading_period learning_path
  learning_objective lesson_plan homework flashcard_set study_set quiz_question question_bank major minor
  degree diploma CV cover_letter competence proficiency job_function seniority org_chart headcount
  vacation_day sick_day working_hour business_hour opening_hour office_hour FAQ help_article how-to guide
  manual handbook sop knowledge knowledge_base kb lexicon thesaurus word sentence idiom grammar
  transliteration tab_group launcher quick_action custom_status status_text decoration emoticon_pack
  sticker_pack avatar_frame cover_photo nameplate font_size zoom contrast dark_mode color_scheme
  colour_scheme sort_by grouping ordering sequence numbering pagination date_format time_format
  number_format week_start first_day photo_stream camera_roll burst rendition derivative geotag subdirectory
  filename file_type mime_type tome cable outlet bay chassis logbook journal_entry scratchpad clipping
  web_clip snip reading taxon species breed variety gene protein compound molecule reagent assay vin
  mileage_log odometer fuel tire tyre bedroom floor_plan neighborhood neighbourhood puzzle loadout save_game
  high_score ranking standing lineup squad autolink backlink cross_link anchor endnote resolved unresolved
  archived closed completed done transition mail_folder status_message instruction spot marketing convo
  engagement external_link web_link transcription training conference statement jurisdiction path time yaml
  vector developer customization analysis expense_report biography mock due shopper accessibility PDF CSV
  HTML identifier eta exclusion prefix expression threshold pad requester individual nick boundary kanban
  gantt embed progression bounce employer income liability payslip example platform branding sort grid
  business gift_wrapping leave_policy timeoffpolicy translation_key sort_key pay_code nominal_code
  text_track text_block text_module contact_address email_address billing_address merge_field sign-up_form
  sla_policy sales_policy width height radius padding spacing opacity stroke alignment indentation
  formatting planner debtor predecessor deep_link time_log call_log time_tracking correspondent concept
  oncall`;
