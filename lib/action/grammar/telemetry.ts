import { isId, setOf, wordsOf } from '@/lib/action/parse/words';
import { isPlumbing } from './path';

/** Domains that only serve ads or collect measurements. Nobody has an account's data there. */
const COLLECTORS = setOf(`doubleclick.net google-analytics.com googletagmanager.com googlesyndication.com
  googleadservices.com adtrafficquality.google app-measurement.com amazon-adsystem.com adsrvr.org adnxs.com
  criteo.net rubiconproject.com pubmatic.com openx.net casalemedia.com 3lift.com sharethrough.com
  smartadserver.com lijit.com gumgum.com yieldmo.com bidswitch.net id5-sync.com rlcdn.com crwdcntrl.net
  demdex.net omtrdc.net 2o7.net everesttech.net scorecardresearch.com quantserve.com chartbeat.net
  moatads.com adsafeprotected.com doubleverify.com nr-data.net clarity.ms hotjar.io cloudflareinsights.com
  go-mpulse.net akstat.io contentsquare.net segment.io permutive.app tiqcdn.com px-cloud.net sonobi.com
  33across.com indexww.com contextweb.com adform.net 360yield.com onetag-sys.com a-mo.net seedtag.com
  tapad.com bluekai.com krxd.net agkn.com imrworldwide.com mathtag.com liadm.com luckyorange.net
  mktoresp.com jnn-pa.googleapis.com firebaseinstallations.googleapis.com bat.bing.com mc.yandex.ru
  hm.baidu.com triplelift.com spotxchange.com stickyadstv.com fwmrm.net serving-sys.com flashtalking.com
  turn.com exelator.com eyeota.net bidr.io glassboxdigital.io decibelinsight.net sc-static.net ensighten.com
  bounceexchange.com bttrack.com kargo.com yieldlab.net adscale.de lr-ingest.io ct.pinterest.com
  tr.snapchat.com px.ads.linkedin.com analytics.tiktok.com alb.reddit.com litix.io
  inspectlet.com heapanalytics.com conviva.com youboranqs01.com simpleanalyticscdn.com bizible.com
  igodigital.com p1.parsely.com trc.taboola.com tr.outbrain.com`);

/** Where makers of analytics take events in. Their consoles, which hold accounts, are on other hosts. */
const INTAKES = setOf(`api-js.mixpanel.com i.posthog.com api2.amplitude.com api.eu.amplitude.com
  dataplane.rudderstack.com rs.fullstory.com notify.bugsnag.com sessions.bugsnag.com jssdks.mparticle.com
  capture.trackjs.com featureassets.org prodregistryv2.org statsigapi.net data.pendo.io in.hotjar.com
  api-gateway.umami.dev n2.mouseflow.com c.statcounter.com in.getclicky.com`);

const HOST_WORDS =
  setOf(`analytics telemetry metrics metric beacon beacons pixel px collect collector rum stats
  tracking track log logs logging logger ingest intake events insights vitals prebid bidder rtb
  adserver adservice csp errors sentry`);

/** Words that name nothing but measurement, wherever they stand in a path. */
const PATH_WORDS =
  /(^|[/_.-])(telemetry|beacons?|pixel\w*|rum|(web-?)?vitals|gen(erate)?_?204|snowplowanalytics|csp[_-]?(report|violation)s?|pagead|prebid|openrtb2?|cookie_?sync|user_?sync|setuid|pageviews?|impressions?|(web|client)-?stats|trackimp|qoe|jserrors?|challenge-platform|recaptcha|clientlogs?|gtag|tagserver|tagmanager|matomo|piwik)([/_.-]|$)|^\/(\w\/)?collect$|^\/api\/\d+\/envelope\/$|^\/b\/ss\/|^\/tr\/?$|^\/v1\/traces$/i;

/** A part of a site that is named for measurement, or a last word that ends in such a name: `/jslogger`, not `/blogger`. */
const PATH_HINTS =
  /\/(analytics|tracking|metrics|stats|logging|(web_)?logger|insights\/events|(front-?end|client|ui)[_-]?events)(\/|$)|(?<!b)logger$|metrics$/;

/** These also name projects and products, such as `/pixel-art/` and `/matomo/`, whose pages lie below them. */
const ALSO_FOLDER =
  /(^|\/)[^/]*(pixel|beacon|rum|vitals|impression|matomo|piwik)[^/]*(?=\/)|\/[^/]*telemetry[^/]*(?=\/[^/]+\/.)/gi;
/** How many words may follow the part of a site that is named for measurement. */
const MAX_BELOW = 3;

/**
 * How sure the address is to take measurements. `collector`: the whole domain does nothing else. `certain`: the
 * path says so. `folder`: it lies just below such a name. `host`: only the host's name suggests it.
 */
export function telemetryOf(url: URL): 'collector' | 'certain' | 'folder' | 'host' | null {
  const domains = url.hostname.split('.').map((_, at, labels) => labels.slice(at).join('.'));
  if (domains.some((domain) => COLLECTORS.has(domain) || INTAKES.has(domain))) return 'collector';
  const path = url.pathname.slice(0, 500);
  if (PATH_WORDS.test(path.replace(ALSO_FOLDER, '/'))) return 'certain';
  const segments = path.split('/').filter((segment) => !isPlumbing(segment) && !isId(segment));
  const end = `/${segments.slice(-MAX_BELOW - 1).join('/')}`;
  if (PATH_HINTS.test(end) || PATH_WORDS.test(end)) return 'folder';
  const byHost = wordsOf(url.hostname).some(
    (word) => HOST_WORDS.has(word) || /(analytics|metrics|logging|telemetry)$/.test(word),
  );
  return byHost ? 'host' : null;
}
