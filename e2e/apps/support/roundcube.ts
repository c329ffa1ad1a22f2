import { once } from 'node:events';
import { chownSync, existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { connect, type AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { installDebianPackages } from './install';
import { freePort, LOOPBACK, NOBODY, PASSWORD, Stage } from './stage';

const PACKAGES = ['roundcube-core', 'roundcube-sqlite3', 'dovecot-imapd', 'php-cli', 'php-sqlite3'];
const FOLDERS = ['Drafts', 'Sent', 'Junk', 'Trash', 'Archive'];
const SUBJECTS = ['Lunch on Friday', 'Invoice 1042', 'Minutes of the planning meeting', 'Holiday rota'];

const dovecotConfig = (stage: Stage, port: number) => `
base_dir = ${stage.path('dovecot/run')}
state_dir = ${stage.path('dovecot/state')}
log_path = /dev/stderr
protocols = imap
listen = ${LOOPBACK}
ssl = no
disable_plaintext_auth = no
mail_location = maildir:${stage.path('mail')}
passdb {
  driver = static
  args = password=${PASSWORD}
}
userdb {
  driver = static
  args = uid=${NOBODY.uid} gid=${NOBODY.gid} home=${stage.path('mail')}
}
service imap-login {
  inet_listener imap {
    port = ${port}
  }
}
namespace inbox {
  inbox = yes
${FOLDERS.map((name) => `  mailbox ${name} {\n    auto = subscribe\n  }`).join('\n')}
}
`;

const roundcubeConfig = (stage: Stage, imapPort: number, smtpPort: number, refreshSeconds: number) => `<?php
$config['db_dsnw'] = 'sqlite:///${stage.path('roundcube.db')}';
$config['imap_host'] = '${LOOPBACK}:${imapPort}';
$config['smtp_host'] = '${LOOPBACK}:${smtpPort}';
$config['smtp_user'] = '';
$config['mail_domain'] = 'example.com';
$config['des_key'] = 'only-for-tests-24-chars!';
$config['temp_dir'] = $config['log_dir'] = '${stage.path()}';
$config['enable_spellcheck'] = false;
$config['plugins'] = [];
// One sign-in serves a whole benchmark.
$config['session_lifetime'] = 600;
$config['refresh_interval'] = $config['min_refresh_interval'] = ${refreshSeconds};
`;

const seedMail = (subject: string, index: number, from = 'Bob <bob@example.org>') =>
  [
    `From: ${from}`,
    'To: alice@example.com',
    `Subject: ${subject}`,
    `Message-ID: <seed-${index}@example.org>`,
    `Date: Mon, 2 Mar 2026 09:${String(index % 60).padStart(2, '0')}:00 +0000`,
    '',
    `Hello Alice, a word about this: ${subject}.`,
  ].join('\r\n');

/** Accepts all mail and passes none on. */
async function startSink(stage: Stage) {
  const delivered: { to: string[]; message: string }[] = [];
  const sink = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    async onData(stream, { envelope }, done) {
      delivered.push({ to: envelope.rcptTo.map(({ address }) => address), message: await text(stream) });
      done();
    },
  });
  const server = sink.listen(0, LOOPBACK);
  await once(server, 'listening');
  stage.onClose(() => new Promise<void>((resolve) => sink.close(resolve)));
  return { delivered, port: (server.address() as AddressInfo).port };
}

/**
 * Roundcube's first page opens the inbox twice at once. If Dovecot has not indexed it by then, one of the two
 * may find it empty.
 */
async function indexInbox(port: number) {
  const socket = connect(port, LOOPBACK);
  socket.write(`a LOGIN alice "${PASSWORD}"\r\nb SELECT INBOX\r\nc LOGOUT\r\n`);
  const answer = await text(socket);
  if (!answer.includes(`* ${SUBJECTS.length} EXISTS`))
    throw new Error(`Dovecot lacks the seeded mail:\n${answer}`);
}

/** Roundcube on Dovecot, with four messages in alice's inbox. If `hurried`, an idle page refreshes in seconds. */
export function startRoundcube({ hurried = true } = {}) {
  return Stage.open(async (stage) => {
    installDebianPackages(PACKAGES);
    const sink = await startSink(stage);
    const imapPort = await freePort();
    SUBJECTS.forEach((subject, index) => stage.write(`mail/new/${index}.seed`, seedMail(subject, index)));
    stage.write('config/defaults.inc.php', readFileSync('/etc/roundcube/defaults.inc.php', 'utf8'));
    stage.write('config/config.inc.php', roundcubeConfig(stage, imapPort, sink.port, hurried ? 2 : 60));
    stage.giveToNobody();

    const dovecotFile = stage.write('dovecot/dovecot.conf', dovecotConfig(stage, imapPort));
    await stage.serve('/usr/sbin/dovecot', ['-F', '-c', dovecotFile], { on: imapPort, asRoot: true });
    await indexInbox(imapPort);
    const url = await stage.servePhp('/var/lib/roundcube/public_html', await freePort(), {
      ROUNDCUBE_CONFIG_DIR: stage.path('config'),
    });

    const files = (name: string) =>
      ['new', 'cur']
        .map((part) => stage.path('mail', name === 'INBOX' ? '' : `.${name}`, part))
        .filter(existsSync)
        .flatMap((dir) => readdirSync(dir).map((file) => `${dir}/${file}`));
    /** The messages in one of alice's folders, read from the disk. */
    const folder = (name: string) => files(name).map((file) => readFileSync(file, 'utf8'));
    const flagged = () =>
      files('INBOX')
        .filter((file) => /:2,\w*F/.test(file))
        .map((file) => readFileSync(file, 'utf8'));

    let received = SUBJECTS.length;
    /** Puts a new message into the inbox. */
    function receive(subject: string, from: string) {
      const file = stage.write('incoming', seedMail(subject, ++received, from));
      chownSync(file, NOBODY.uid, NOBODY.gid);
      renameSync(file, stage.path(`mail/new/${received}.seed`));
    }

    const refreshes = () => readFileSync(stage.logFile('php'), 'utf8').split('_action=refresh').length - 1;

    return { url, delivered: sink.delivered, folder, flagged, receive, refreshes };
  });
}
