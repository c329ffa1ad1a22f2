import { dirname } from 'node:path';
import { installCondaProgram, installDebianPackages } from './install';
import { freePort, LOOPBACK, PASSWORD, Stage } from './stage';

const config = (home: string, port: number) => `
RUN_USER = nobody
WORK_PATH = ${home}
[server]
HTTP_ADDR = ${LOOPBACK}
HTTP_PORT = ${port}
ROOT_URL = http://${LOOPBACK}:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[cron.update_checker]
ENABLED = false
[migrations]
ALLOWED_DOMAINS = none.invalid
[webhook]
ALLOWED_HOST_LIST = none.invalid
[log]
LEVEL = Warn
`;

/** Gitea with alice (an administrator) and bob. alice owns `scratch`, and `notes` with one issue. */
export function startGitea() {
  return Stage.open(async (stage) => {
    installDebianPackages(['git']);
    const program = installCondaProgram('gitea', '1.25');
    const port = await freePort();
    const url = `http://${LOOPBACK}:${port}`;
    const options = ['--config', stage.write('app.ini', config(stage.path(), port))];
    const env = { PATH: `${dirname(program)}:/usr/bin:/bin` };
    stage.giveToNobody();

    stage.run(program, [...options, 'migrate'], env);
    const alice = ['--username', 'alice', '--email', 'alice@example.com', '--password', PASSWORD, '--admin'];
    stage.run(program, [...options, 'admin', 'user', 'create', ...alice], env);
    await stage.serve(program, [...options, 'web'], { on: port, env });

    /** Calls Gitea's own API as alice. With a body it is a POST. */
    async function api(path: string, body?: object): Promise<any> {
      const response = await fetch(`${url}/api/v1${path}`, {
        method: body ? 'POST' : 'GET',
        headers: { authorization: `Basic ${btoa(`alice:${PASSWORD}`)}`, 'content-type': 'application/json' },
        body: body && JSON.stringify(body),
      });
      if (!response.ok)
        throw new Error(`Gitea answered ${path} with ${response.status}: ${await response.text()}`);
      return response.json();
    }

    const bob = {
      username: 'bob',
      email: 'bob@example.com',
      password: PASSWORD,
      must_change_password: false,
    };
    await api('/admin/users', bob);
    await api('/user/repos', { name: 'notes', auto_init: true, description: 'Team notes' });
    await api('/user/repos', { name: 'scratch', auto_init: true });
    await api('/repos/alice/notes/issues', {
      title: 'The export drops the last row',
      body: 'Export a table of three rows as CSV. The file has two.',
    });

    return {
      url,
      api,
      repositories: async (): Promise<string[]> =>
        (await api('/user/repos')).map((repo: any) => repo.full_name),
      comments: async (): Promise<string[]> =>
        (await api('/repos/alice/notes/issues/1/comments')).map((comment: any) => comment.body),
    };
  });
}
