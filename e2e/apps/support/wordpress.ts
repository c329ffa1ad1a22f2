import { execFileSync } from 'node:child_process';
import { installDebianPackages } from './install';
import { freePort, LOOPBACK, PASSWORD, Stage } from './stage';

const PACKAGES = ['wordpress', 'wordpress-theme-twentytwentythree', 'mariadb-server', 'php-mysql', 'php-cli'];

const config = (socket: string, port: number, autosaveSeconds: number) => `<?php
define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${socket}');
define('WP_HOME', 'http://${LOOPBACK}:${port}');
define('WP_SITEURL', WP_HOME);
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('AUTOMATIC_UPDATER_DISABLED', true);
define('AUTOSAVE_INTERVAL', ${autosaveSeconds});
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';
`;

/** Keeps the server and its pages on this machine. */
const TEST_PLUGIN = `<?php
add_filter('pre_http_request', fn() => new WP_Error('offline', 'Outside requests are off.'));
add_filter('pre_wp_mail', '__return_true');
add_filter('pre_option_show_avatars', '__return_zero');
`;

const HEARTBEAT_PLUGIN = `<?php
add_action('admin_footer', fn() => print '<script>setInterval(() => wp.heartbeat.connectNow(), 2000)</script>');
add_action('heartbeat_tick', fn() => update_option('heartbeats', get_option('heartbeats', 0) + 1));
`;

const SEED = `<?php
define('WP_INSTALLING', true);
require __DIR__ . '/site/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';
$alice = wp_install('Field notes', 'alice', 'alice@example.com', false, '', '${PASSWORD}')['user_id'];
wp_insert_user(['user_login' => 'bob', 'user_email' => 'bob@example.com', 'user_pass' => '${PASSWORD}']);
wp_insert_post(['post_title' => 'Old news', 'post_status' => 'publish', 'post_author' => $alice]);
update_user_meta($alice, 'wp_persisted_preferences', [
  'core/edit-post' => ['welcomeGuide' => false],
  '_modified' => gmdate('c'),
]);
`;

/**
 * WordPress with alice (an administrator), bob (a subscriber) and the published post "Old news". If `hurried`, an
 * idle page autosaves and sends heartbeats within seconds, and the heartbeats are counted.
 */
export function startWordPress({ hurried = true } = {}) {
  return Stage.open(async (stage) => {
    installDebianPackages(PACKAGES);
    const port = await freePort();
    const socket = stage.path('mariadb.sock');
    // Debian links to shared libraries with relative paths, so the copy must follow them.
    execFileSync('cp', ['-rL', '/usr/share/wordpress', stage.path('site')]);
    stage.write('site/wp-config.php', config(socket, port, hurried ? 3 : 3600));
    stage.write('site/wp-content/mu-plugins/tests.php', TEST_PLUGIN);
    if (hurried) stage.write('site/wp-content/mu-plugins/heartbeat.php', HEARTBEAT_PLUGIN);
    const seed = stage.write('seed.php', SEED);
    stage.write('db/wordpress/db.opt', 'default-character-set=utf8mb4\n');
    stage.giveToNobody();

    // Without grant tables MariaDB needs no installation step. Only the socket reaches it.
    const database = ['--no-defaults', `--datadir=${stage.path('db')}`, `--socket=${socket}`];
    const lean = ['--skip-networking', '--skip-grant-tables', '--innodb-flush-log-at-trx-commit=0'];
    await stage.serve('/usr/sbin/mariadbd', [...database, ...lean, '--innodb-log-file-size=8M'], {
      on: socket,
    });
    stage.run('php', [seed]);
    const url = await stage.servePhp(stage.path('site'), port);

    const sql = (query: string) =>
      stage.run('mariadb', ['--no-defaults', `--socket=${socket}`, '-BN', '-e', query, 'wordpress']).trim();
    const option = (name: string) => sql(`SELECT option_value FROM wp_options WHERE option_name = '${name}'`);

    return {
      url,
      sql,
      option,
      heartbeats: () => Number(option('heartbeats')),
      statusOf: (title: string) =>
        sql(`SELECT post_status FROM wp_posts WHERE post_type = 'post' AND post_title = '${title}'`),
      roleOf: (login: string) =>
        sql(
          `SELECT meta_value FROM wp_usermeta JOIN wp_users ON ID = user_id
           WHERE meta_key = 'wp_capabilities' AND user_login = '${login}'`,
        ).split('"')[1],
    };
  });
}
