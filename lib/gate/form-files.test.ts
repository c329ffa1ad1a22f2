import { describe, expect, it } from 'vitest';
import { asReloaded, losesFiles, missingFrom } from './form-files';

const head = (boundary: string, name = 'a.txt') =>
  `--${boundary}\r\nContent-Disposition: form-data; name="f"; filename="${name}"\r\nContent-Type: text/plain\r\n\r\n`;

function form(boundary: string, ...files: (string | null)[]): any {
  const parts = [head(boundary), ...files, `\r\n--${boundary}--\r\n`];
  return {
    method: 'POST',
    url: 'https://mail.example/send',
    headers: { 'content-type': `multipart/form-data; boundary=${boundary}` },
    body: parts.map((part) => part && btoa(part)),
    bodyHash: null,
  };
}

describe("a form's files", () => {
  it('are lost in a reload if they are in memory, and not if they are on disk', () => {
    expect([form('B', 'hello'), form('B', null), form('B')].map(losesFiles)).toEqual([true, false, false]);
  });

  it('do not change how a submission looks once reloaded, while its boundary does', () => {
    expect(asReloaded(form('B', 'hello'))).toBe(asReloaded(form('B')));
    expect(asReloaded(form('C', 'hello'))).not.toBe(asReloaded(form('B')));
  });

  it('are the only hidden part that leaves a body readable', () => {
    const hiddenField = form('B', 'hello');
    hiddenField.body.push(null);
    const stream = { ...form('B'), headers: {}, body: [null] };
    expect([form('B', 'hello'), form('B', null), hiddenField, stream].map(missingFrom)).toEqual([
      'none',
      'files',
      'all',
      'all',
    ]);
  });
});
