import { isId, setOf } from '@/lib/action/parse/words';
import { effectOf } from './meaning';
import { nounOf, phrasesOf, type Noun, type Phrase } from './phrase';

/** A step of a path or a dotted name: words of the API, or the id of one thing. */
export interface Step {
  text: string;
  /** Empty for an id. */
  phrases: Phrase[];
  isId: boolean;
}

const SCRIPT = /\.(php\d?|aspx?|ashx|asmx|svc|jspa?|do|action|cgi|pl|cfm)$/i;
const FORMAT = /\.(json|xml|html?|txt|csv|ya?ml|md|js|turbo_stream)$/i;
const STATIC =
  /\.(m?js|css|map|png|jpe?g|gif|svg|webp|avif|ico|bmp|woff2?|[ot]tf|eot|wasm|mp[34]|m4[asv]|webm|ogg|wav|ts|m3u8|mpd|vtt|pdf|zip|gz|webmanifest)$/i;
const PLUMBING =
  setOf(`- _ ~ api apis rest ajax rpc $rpc jsonrpc json-rpc xmlrpc soap trpc twirp mcp json web www public
  internal private beta latest index remote default app wp wp-json wp-admin admin-ajax admin-post cgi-bin
  services service gateway endpoint handler dispatcher controller backend bff ws webapi webservice webservices batch $batch bulk _bulk
  base64 xhr_send batchexecute`);

const VERSION = /^(v\d{1,2}(\.\d+)?((alpha|beta)\d*)?|\d\.\d)$/;
const API_NAME =
  /^(shop|store|storefront|web|home|public|client|customer|admin|content|partner|merchant|vendor|mobile|frontend)[_-]api$/;
const ALSO_THING = /^(app|(web)?services?|endpoint|gateway)$/;
/** Verbs that vendors name a whole API after. */
const PRODUCT = /^(sell|buy|setup|manage|connect|sync|verify|build|engage|process|monitor|learn|search)$/;

const BACK_OFFICE = /^admin(istrator|\d*)$/;
const ADMIN_AREA = /^admin[_-]?(panel|area|cp|console|dashboard|portal)$/i;
/** These say how a call travels. */
const TRANSPORT = /^(call_(kw|button|method)|method\.call)$/;

/** The colon in `files/7:copy`. */
export const CUSTOM_METHOD = /:(?=[a-z][A-Za-z]{2,60}$)/;

/** `/email/withTemplate` is about the mail. */
const ADVERBIAL = /^(with|using|via)$/;

export function isScript(segment: string): boolean {
  return SCRIPT.test(segment);
}

/** A script answers whatever follows its name, so `/delete.php/search` may be `/delete.php`. */
export function upToScript(segments: string[]): string[] {
  return segments.slice(0, segments.findIndex(isScript) + 1 || undefined);
}

export function isStaticFile(segments: string[]): boolean {
  const isArgument = /^(delete|remove|destroy)$/.test(segments.at(-2) ?? '');
  return STATIC.test(segments.at(-1) ?? '') && !segments.some(isScript) && !isArgument;
}

export function bareSegment(segment: string): string {
  return segment.replace(SCRIPT, '').replace(FORMAT, '');
}

/** OData puts a namespace before each action. */
export function withoutNamespace(segment: string): string {
  return segment.replace(/^microsoft\.\w+\./i, '');
}

/** Segments such as `api`, `v2` and `index.php`, which say nothing about the action. */
export function isPlumbing(segment: string): boolean {
  const bare = bareSegment(segment).toLowerCase();
  return PLUMBING.has(bare) || bare === '' || VERSION.test(bare) || API_NAME.test(bare);
}

/** WordPress's and Outlook's endpoints that do nothing but what `action` says. */
export function obeysAction(segments: string[]): boolean {
  return /^admin-(ajax|post)\.php$/.test(segments.at(-1) ?? '') || isOutlook(segments);
}

function isOutlook(segments: string[]): boolean {
  return segments[0] === 'owa' && segments.at(-1) === 'service.svc';
}

/** Whether the path names no operation, so that the server must look for one in the fields. */
export function isDispatcher(segments: string[]): boolean {
  const last = segments.at(-1);
  if (last === undefined || isOutlook(segments)) return true;
  const before = segments.slice(0, -1).filter((segment) => !isPlumbing(segment));
  // One name may come first: the folder that an application is installed in.
  return isPlumbing(last) && before.length <= 1 && !before.some(isId);
}

export function isBackOffice(segments: string[]): boolean {
  return segments.some((segment, at) => BACK_OFFICE.test(segment) && segments[at + 1] === 'index.php');
}

export function headOf(step: Step | undefined): Noun | undefined {
  return step?.phrases[0]?.allNouns[0];
}

export function namesOne({ isId, text }: Step): boolean {
  return isId || /^(@?me|self|myself|mine|current|primary)$/.test(text);
}

/** Whether a segment says something about the action, given its neighbours. */
export function isTelling(segment: string, at: number, segments: string[]): boolean {
  const [previous = '', next = ''] = [segments[at - 1], segments[at + 1]];
  const isItem = (text: string): boolean => isId(text) && !isPlumbing(text);
  // `/boards/7/public` sets a state, where `/public/boards` only leads to some.
  if (/^(public|private)$/.test(segment) && next === '' && !isPlumbing(previous)) return true;
  // `/app/7` and `/app/7/endpoint` name things, where `/app/notes` only leads to some.
  if (isPlumbing(segment)) return ALSO_THING.test(segment) && (isItem(next) || isItem(previous));
  // `/servers/7/actions/reboot` only introduces its verb.
  if (/^(actions?|lifecycle)$/.test(segment) && isItem(previous) && next !== '')
    return phrasesOf(next)[0]?.verb?.alsoNoun !== false;
  // `/admin/index.php` is the door to a site's back office, and makes nobody an admin.
  if (isBackOffice([segment, next])) return false;
  // What comes before `/graphql` names the API, unless it is an order.
  if (/^(graphql|gql)$/.test(segments.at(-1) ?? '') && at < segments.length - 1)
    return phrasesOf(segment)[0]?.verb?.alsoNoun === false;
  if (TRANSPORT.test(segment) && next !== '') return false;
  // JSON:API puts this word before what an item is tied to.
  if (segment === 'relationships' && isItem(previous) && nounOf(next)) return false;
  if (previous === 'graphql' && /^(server|schema|console)$/.test(segment)) return false;
  if (segment === 'sandbox' && nounOf(next)?.plural) return false;
  // In `/sell/feed/v1/tasks`, what comes before the version names the product.
  const versionAt = segments.slice(at, at + 3).findIndex((each) => VERSION.test(each));
  const namesProduct = versionAt > 0 && segments.length > at + versionAt + 1;
  return !(namesProduct && PRODUCT.test(segment));
}

export function stepsOf(segments: string[]): Step[] {
  // A label on an item may be called anything: `issues/4/labels/bug`.
  const isLabel = (at: number): boolean =>
    at === segments.length - 1 &&
    /^(label|tag)s?$/.test(segments[at - 1] ?? '') &&
    isId(segments[at - 2] ?? '');
  // A language is picked by its code.
  const isCode = (at: number): boolean =>
    /^(translations|languages|locales)$/.test(segments[at - 1] ?? '') &&
    /^[a-z]{2}([_-][A-Z]{2})?$/.test(segments[at] ?? '');
  const isName = (segment: string, at: number): boolean =>
    (isLabel(at) || isCode(at)) && !phrasesOf(segment)[0]?.verb;
  return segments
    .map((segment, at) => (isName(segment, at) ? '0' : segment.replace(ADMIN_AREA, 'admin')))
    .filter(isTelling)
    .flatMap(splitSegment)
    .map((text) =>
      isId(text) && !isWorded(text)
        ? { text, phrases: [], isId: true }
        : { text, phrases: phrasesOf(text), isId: false },
    )
    .filter(
      (step, at) =>
        step.isId ||
        (step.phrases.length > 0 && !(at > 0 && ADVERBIAL.test(step.phrases[0]?.words[0] ?? ''))),
    );
}

/** `r2_delete_object` and `deleteX509Certificate` are names, for all their digits. The part with digits may make an edit grave. */
function isWorded(text: string): boolean {
  return (
    /^[A-Za-z][A-Za-z_]*(\d{1,3}[A-Za-z_]+){1,2}$/.test(text) &&
    phrasesOf(text).some(
      ({ verb, nouns: [noun] }) =>
        verb &&
        noun &&
        verb.word.length > 2 &&
        noun.word.length > 2 &&
        effectOf(verb.sense, noun).kind !== 'write',
    )
  );
}

/** `chat.postMessage`, `files/abc:copy` and `Users('7')` each hold several steps. */
function splitSegment(segment: string): string[] {
  const bare = withoutNamespace(bareSegment(segment).replace(STATIC, ''));
  if (/^(text|html|md|markdown)(2|_to_|-to-|To)(text|html|md|markdown)$/i.test(bare)) return ['render'];
  if (CUSTOM_METHOD.test(bare)) return bare.split(CUSTOM_METHOD).filter(Boolean);
  if (bare.length > 200 || /@|^!/.test(bare)) return [bare];
  return bare
    .split(/[.()']/)
    .filter((piece) => piece !== '' && !/^v\d+\w*$/.test(piece))
    .slice(-8);
}
