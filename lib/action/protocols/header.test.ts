import { expect, test } from 'vitest';
import { classify } from '../classify';
import { request } from '../testing/intents';

const withHeaders = (line: string, headers: Record<string, string>) => classify(request(line, { headers }));

test.each(['action', 'x-action', 'soapaction', 'x-amz-target'])(
  'a lookup named in the header %s must explain the fields',
  async (name) => {
    expect((await withHeaders('POST /api.php q=shoes', { [name]: 'Search' })).kind).toBe('read');
    expect((await withHeaders('POST /api.php frob=7', { [name]: 'Search' })).kind).toBe('unknown');
  },
);

test.each([
  ['POST https://dynamodb.eu-west-1.amazonaws.com/ {"TableName":"a"}', 'x-amz-target', 'DynamoDB.GetItem'],
  ['POST /api/service.svc {"ItemIds":["a"]}', 'action', 'GetItem'],
])('a server that obeys its header is believed: %s', async (line, name, value) => {
  expect((await withHeaders(line, { [name]: value })).kind).toBe('read');
});

test('a header that repeats a SOAP body has no fields to explain', async () => {
  const body = '<Envelope><Body><GetCustomer><Id>7</Id></GetCustomer></Body></Envelope>';
  expect((await withHeaders(`POST /soap ${body}`, { soapaction: '"urn:a/GetCustomer"' })).kind).toBe('read');
});

test('a body that travels in a header is read, and asks if it cannot be', async () => {
  const update = (data: string) =>
    withHeaders('POST /owa/service.svc?action=UpdateItem', { 'x-owa-urlpostdata': encodeURIComponent(data) });
  const body = (MessageDisposition: string) =>
    JSON.stringify({ Body: { MessageDisposition, ItemId: { Id: 'a' } } });
  expect((await update(body('SaveOnly'))).kind).toBe('write');
  expect((await update(body('SendAndSaveCopy'))).verbs[0]).toBe('communicate');
  expect((await update(`${body('SendAndSaveCopy')}x`)).kind).toBe('unknown');
});

test('arguments in a header name no operation', async () => {
  expect((await withHeaders('POST /api.php', { 'x-api-args': '{"action":"search"}' })).kind).toBe('unknown');
});
