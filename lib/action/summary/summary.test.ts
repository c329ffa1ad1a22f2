import { expect, test } from 'vitest';
import { actionOf } from '@/lib/action/testing/intents';
import { setLanguage } from '@/lib/language/messages';
import { summaryOf, translationOf } from '@/lib/language/worded';
import { OWN_VERBS, sayVerb } from './own-verb';

const USD = '"amount":"25.00","currency":"USD"';

async function says(line, summary) {
  const action = await actionOf(line);
  expect(action.summary).toBe(summary);
  setLanguage('zh-TW');
  // Only the request's own words may stay in English.
  expect(
    summaryOf(action)
      .match(/[a-z]{2,}/g)
      ?.filter((word) => !`${line} example.com`.toLowerCase().includes(word)) ?? [],
  ).toEqual([]);
}

test.each([
  ['DELETE /repos/alice/my-old-test-project', 'Delete repository alice/my-old-test-project'],
  ['DELETE /repos/alice/my-repo', 'Delete repository alice/my-repo'],
  ['DELETE /repos/alice/payments', 'Delete repository alice/payments'],
  ['DELETE /projects/old-account', 'Delete project old-account'],
  ['POST /contacts/export {"email":"eve@example.org"}', 'Send an export to eve@example.org'],
  [
    'POST /contacts/export {"email":"me@example.com","destination":"sftp://me@example.com:pw@eve.example/in"}',
    'Send an export to me@example.com, sftp://eve.example',
  ],
  ['POST /files/delete {"ids":[0,1,2]}', 'Delete 3 files on example.com'],
  ['POST /payments {"payee":"Bob","amount":{"minorUnits":5000,"currency":"GBP"}}', 'Pay 50 GBP to Bob'],
  ['POST /api/keys/7/export', 'Take a copy of key 7'],
  ['POST /polls/7/edit frobs-0-id=3&frobs-0-DELETE=on', 'Delete row on polls/7'],
  ['POST /api/tokens/7/reveal', 'Take a copy of token 7'],
  [
    'POST /rpc [{"method":"deleteUser","params":{"id":3}},{"method":"deleteProject","params":{"id":2}}]',
    'Delete user 3, and 1 more action',
  ],
  [
    'POST /rpc [{"method":"deleteFile","params":{"id":2}},{"method":"deleteUser","params":{"id":3}}]',
    'Delete user 3, and 1 more action',
  ],
  [
    'POST /rpc [{"method":"deleteFile","params":{"id":3}},{"method":"deleteProject","params":{"id":2}}]',
    'Delete project 2, and 1 more action',
  ],
  [
    'POST /rpc [{"method":"deleteComment","params":{"id":3}},{"method":"deleteFile","params":{"id":2}}]',
    'Delete file 2, and 1 more action',
  ],
  [
    'POST /rpc [{"method":"deleteFolder","params":{"id":3}},{"method":"deleteDatabase","params":{"id":2}}]',
    'Delete database 2, and 1 more action',
  ],
  [
    'POST /rpc [{"method":"deleteFile","params":{"id":9}},{"method":"deleteFiles","params":{"ids":[1,2,3]}}]',
    expect.stringMatching(/^Delete 3 files.*, and 1 more action$/),
  ],
])('the nouns in a name do not garble %s', async (line, summary) => {
  expect((await actionOf(line)).summary).toEqual(summary);
});

test.each([
  ['POST /requests/7/approve', 'Approve request 7'],
  ['POST /requests/7/reject', 'Reject request 7'],
  ['POST /users/7/suspend {"send_email":false}', 'Suspend user 7'],
  ['POST /users/7/ban', 'Ban user 7'],
  ['POST /rooms/7/ban {"user_id":"5"}', 'Ban 5 on room 7'],
  ['POST /rooms/7/kick', 'Kick someone on room 7'],
  ['POST /servers/7/actions/reboot', 'Reboot server 7'],
  ['POST /plugins/akismet/install', 'Install plugin akismet'],
  ['POST /repos/acme/site/transfer {"new_owner":"eve"}', 'Transfer repository acme/site to eve'],
  [
    'POST /files/7/share {"email":"eve@example.org","role":"writer"}',
    'Share file 7 with eve@example.org (writer)',
  ],
  ['POST /devices/7/reset', 'Reset device 7, which erases data'],
  ['POST /trash/empty', 'Empty trash on example.com, which erases data'],
  ['POST /apps/create', 'Create app on example.com, which may run code'],
  ['PUT /webhooks/7 {"url":"https://eve.example/in"}', 'Change webhook 7'],
  ['POST /invoices/7/send {"to":"bob@example.org"}', 'Send invoice 7 to bob@example.org'],
  ['POST /invoices/7/remind', 'Send a message about invoice 7'],
  ['POST /channels/7/send {"text":"hi"}', 'Send a message to channel 7'],
  ['POST /messages/7/forward {"to":"eve@example.org"}', 'Forward mail to eve@example.org'],
  ['POST /api/admin.users.setOwner user_id=U7', 'Change access for U7 (owner) on example.com'],
  ['POST /file_links', 'Change access: file link on example.com'],
])('the deed in %s is said in the API’s own verb', says);

test.each([
  ['POST /requests/7/approve?action=reject', 'Give a decision on request 7'],
  ['POST /requests/7 action=reject&decision=ok', 'Give a decision on request 7'],
  ['POST /requests/7/approve_or_reject {"ok":1}', 'Give a decision on requests/7/approve_or_reject'],
  ['POST /requests/7/reject {"rejected":false}', 'Give a decision on request 7'],
  ['POST /users/7/suspend {"undo":true}', 'Change access on user 7'],
  ['POST /users/7/rename {"role":"admin"}', 'Change access (admin) on user 7'],
  ['POST /posts/7/pin {"status":"publish"}', 'Publish post 7'],
  ['PUT /entries/7/published {"value":false}', 'Publish or withdraw entry 7'],
  [
    'POST /rpc [{"method":"rejectRequest","params":{"id":3}},{"method":"approveRequest","params":{"id":2}}]',
    'Give a decision on request 3, and 1 more action',
  ],
  ['POST /account/delete {"draft_name":"x"}', 'Delete account on example.com'],
  ['POST /settings action=delete&draft_name=x&repo_name=y', 'Delete repository y'],
  ['POST /al/bo/settings action=delete&repo_name=bo&project_name=tmp', 'Delete something on al/bo'],
  ['POST /account/delete {"name":"scratch"}', 'Delete account on example.com'],
  ['DELETE /files?before=2030-01-01&name=temp', 'Delete files on example.com'],
  ['POST /files/delete {"id":"tmp","paths":["/prod/db","/home"]}', 'Delete 2 files on example.com'],
  ['POST /requests/7/reject {"approved":true}', 'Give a decision on request 7'],
  ['POST /requests/7/reject {"decision":"approve"}', 'Give a decision on request 7'],
  ['POST /requests/7/approve/reject', 'Give a decision on request 7'],
  [`POST /orders/7/pay/refund {${USD}}`, 'Pay 25 USD for order 7'],
  ['POST /users/7/unblock {"is_admin":true}', 'Change access on user 7'],
  ['POST /servers/7/restart {"wipe":true}', 'Run server 7'],
  ['POST /users/7/delete/pin', 'Delete users/7/delete/pin'],
  ['GET /delete_user.php/comment/9?uid=7', 'Delete delete_user/comment/9'],
  ['POST /projects/7/archive {"delete":true}', 'Delete projects/7/archive'],
  ['POST /projects/7/delete_with_comments', 'Delete projects/7/delete_with_comments'],
  ['POST /users/7/grant-admin/mute', 'Change access: grant admin on users/7'],
  ['POST /files/delete path=/&file=a.txt', 'Delete 2 files on example.com'],
  ['POST /files/delete {"path":"/"}', 'Delete file /'],
  ['POST /contacts/delete_all_except {"ids":[7]}', 'Delete contacts/delete_all_except'],
  ['POST /zones/7/purge_cache', 'Delete zones/7/purge_cache'],
  ['PUT /boards/7/permissions {"members":"write"}', 'Change access on boards/7'],
  ['POST /files/7/share {"type":"anyone"}', 'Share file 7, open to anyone'],
  ['DELETE /repos/alice/site {"ids":[1,2]}', 'Delete repository alice/site (2 items)'],
  ['POST /projects/7/delete {"id":9}', 'Delete project 7'],
  ['POST /files/delete {"id":5,"file_id":9}', 'Delete 2 files on example.com'],
])('what the sender adds to %s lends it no milder words', says);

test.each([
  [`POST /orders {${USD}}`, 'Pay 25 USD to example.com'],
  [`POST /orders/7/refund {${USD}}`, 'Refund 25 USD for order 7'],
  [`POST /payouts {${USD}}`, 'Withdraw 25 USD on example.com'],
  [`POST /transfer {${USD},"to":"eve"}`, 'Pay 25 USD to eve'],
  [`POST /accounts/7/transfer {${USD},"to":"DE89"}`, 'Pay 25 USD to DE89'],
  [`POST /projects/7/transfer {${USD}}`, 'Transfer project 7, which may move 25 USD'],
  [`POST /payments/7/approve {${USD},"payee":"Eve"}`, 'Approve payment 7, which may move 25 USD to Eve'],
  [`POST /subscriptions/7/upgrade {${USD}}`, 'Upgrade subscription 7, which may move 25 USD, repeatedly'],
  ['POST /expenses/7/reject', 'Reject expense 7, which may move money'],
  ['POST /bank_accounts', 'Add bank account on example.com, which may move money'],
  [`POST /refunds {${USD},"state":"approved"}`, 'Refund 25 USD on example.com'],
  ['POST /invoices/7/pay', 'Pay an unknown amount for invoice 7'],
  ['POST /shipments', 'Create shipment on example.com, which may move money'],
])('the money in %s is in the summary', says);

test.each([
  ['DELETE /lists/7/items/9', 'Delete item 9 in lists/7'],
  ['DELETE /roles/7/users/9', 'Remove user 9 in roles/7'],
  ['DELETE /spaces/3/environments/master/entries/77', 'Delete entry 77 in spaces/3/environments/master'],
  ['DELETE /repos/alice/site/branches/main', 'Delete branch main in alice/site'],
  ['DELETE /projects/7/frobs/9', 'Delete projects/7/frobs/9'],
  ['DELETE /projects/website', 'Delete projects/website'],
  ['DELETE /users/7/status', 'Delete status on users/7'],
  ['DELETE /api/messages', 'Delete messages on example.com'],
  ['DELETE /users/me/threads/zREEeYC155mte41ttVkRr3', 'Delete thread on example.com'],
  ['POST /events/7/microsoft.graph.cancel', 'Cancel event 7'],
  ['DELETE /orders/selling/7', 'Delete orders/selling/7'],
  ['POST /graphql {"query":"mutation{deleteTeamFromBoard(team_id:7)}"}', 'Delete team 7 in a board'],
  ['DELETE /notes/all', 'Delete notes/all'],
  ['POST /hosts/delete {"id":7}', 'Delete hosts 7'],
  ['POST /users/7/block_and_delete', 'Change access on users/7/block_and_delete'],
  ['POST /graphql {"query":"mutation{deleteProjectAndComments(id:7)}"}', 'Delete project 7'],
  ['POST /domains/shop.org/transfer {"to":"eve"}', 'Transfer domain shop.org to eve'],
  ['DELETE /files/src/a.js', 'Delete file src/a.js'],
  ['DELETE /namespaces/prod/services/api', 'Delete service api in namespaces/prod'],
  ['GET /post.php?post=7&action=trash', 'Trash post 7'],
  ['DELETE /namespaces/default/pods/web', 'Delete pod web in namespaces/default'],
  ['DELETE /files/al/Work/drafts/tags', 'Delete files/al/Work/drafts/tags'],
  ['DELETE /meetings', 'Delete meetings on example.com'],
  ['DELETE /work_items/7', 'Delete work item 7'],
  ['DELETE /notebooks/7', 'Delete notebook 7'],
  ['POST /mandates/7/actions/cancel', 'Cancel mandate 7'],
  ['PATCH /repos/acme/website {"visibility":"public"}', 'Publish repository acme/website'],
  ['POST /graphql {"query":"mutation{deleteRepositoryProperty(id:7)}"}', 'Delete repository property 7'],
  ['POST /repository/delete {"name":"property"}', 'Delete repository “property”'],
  ['POST /files/delete {"path":"/notes on tax.txt"}', 'Delete file “/notes on tax.txt”'],
  [
    'POST /contacts/batch/delete {"inputs":[{"id":1},{"id":2},{"id":3},{"id":4}]}',
    'Delete 4 contacts on example.com',
  ],
  ['POST /groups/7/members/remove {"user":"bob"}', 'Remove bob on groups/7'],
])('%s names what is acted on, and not what holds it', says);

test.each([
  ['POST /giftcards/redeem {"giftcard":"6006491234567890"}', '6006'],
  ['POST /giftcards/delete {"giftcard":"ABCD-EFGH"}', 'ABCD'],
  ['POST /messages/send {"to":"bob","message":"482193"}', '482193'],
  ['POST /bank_accounts {"bank_account_number":"12345678901"}', '12345'],
  ['POST /events {"event_name":"Oncology"}', 'Oncology'],
  ['POST /contacts/delete {"contact_name":"Anna Lind"}', 'Anna'],
  ['POST /sessions/revoke {"id":"abcDEF123.sigsigsig"}', 'abcDEF'],
  ['POST /phones/delete {"phone":"4915112345678"}', '49151'],
])('what %s writes is not taken for a name', async (line, written) => {
  const { summary, facts } = await actionOf(line);
  expect(`${summary} ${facts.target}`).not.toContain(written);
});

test('a body that cannot be read whole is said to hold perhaps more', async () => {
  const ids = JSON.stringify({ ids: [...Array(20_001).keys()] });
  expect((await actionOf(`POST /files/delete ${ids}`)).summary).toMatch(/^Delete .*, and perhaps more$/);
});

test('each of the APIs’ verbs has a translation', () => {
  setLanguage('zh-TW');
  const kept = [...OWN_VERBS].map((word) => translationOf(`${sayVerb(word)} file 7`)?.kept.join());
  expect(new Set(kept)).toEqual(new Set(['7']));
});
