import type { APIRequestContext } from '@playwright/test';
import { PASSWORD } from './stage';

// Each signs alice in with no browser, and leaves the session's cookies in the client.

export async function signInToGitea(client: APIRequestContext, url: string) {
  await client.post(`${url}/user/login`, { form: { user_name: 'alice', password: PASSWORD } });
}

export async function signInToRoundcube(client: APIRequestContext, url: string) {
  const [, _token] = /name="_token" value="(\w+)"/.exec(await (await client.get(url)).text())!;
  const form = { _token, _task: 'login', _action: 'login', _user: 'alice', _pass: PASSWORD };
  await client.post(`${url}/?_task=login`, { form });
}

export async function signInToWordPress(client: APIRequestContext, url: string) {
  await client.post(`${url}/wp-login.php`, { form: { log: 'alice', pwd: PASSWORD } });
}
