import { Refusal } from './refusal';

/**
 * Every command that an agent may send, by domain. `looks` cannot change what a page does; `acts` can.
 * `*` stands for the rest of a domain that reaches nothing but its own page.
 */
const ALLOWED: Record<string, { looks?: string; acts?: string }> = {
  Accessibility: { looks: '*' },
  Animation: { looks: 'enable disable getCurrentTime getPlaybackRate', acts: '*' },
  Audits: { looks: 'enable disable checkFormsIssues' },
  Browser: {
    looks: `getVersion getWindowBounds getWindowForTarget setWindowBounds setContentsSize setDownloadBehavior
      cancelDownload`,
  },
  Console: { looks: '*' },
  CSS: {
    looks: `enable disable getBackgroundColors getComputedStyleForNode getInlineStylesForNode
      getMatchedStylesForNode getMediaQueries getPlatformFontsForNode getStyleSheetText`,
    acts: '*',
  },
  // No breakpoints: their conditions are code that outlives a reload.
  Debugger: {
    looks: `enable disable getScriptSource getStackTrace resume searchInContent setAsyncCallStackDepth
      setBlackboxExecutionContexts setBlackboxPatterns setBlackboxedRanges setPauseOnExceptions setSkipAllPauses`,
  },
  DOM: {
    looks: `enable disable describeNode discardSearchResults getAttributes getBoxModel getContentQuads
      getDocument getFlattenedDocument getFrameOwner getNodeForLocation getOuterHTML getSearchResults
      getTopLayerElements getVisibleContentQuads performSearch pushNodesByBackendIdsToFrontend querySelector
      querySelectorAll requestChildNodes requestNode resolveNode`,
    acts: `copyTo focus moveTo redo removeAttribute removeNode scrollIntoViewIfNeeded setAttributeValue
      setAttributesAsText setFileInputFiles setNodeName setNodeValue setOuterHTML undo`,
  },
  DOMDebugger: { looks: 'getEventListeners' },
  DOMSnapshot: { looks: '*' },
  Emulation: {
    looks: `canEmulate clearDeviceMetricsOverride clearGeolocationOverride clearIdleOverride getScreenInfos
      resetPageScaleFactor setAutoDarkModeOverride setCPUThrottlingRate setDefaultBackgroundColorOverride
      setDeviceMetricsOverride setEmitTouchEventsForMouse setEmulatedMedia setEmulatedVisionDeficiency
      setFocusEmulationEnabled setGeolocationOverride setIdleOverride setLocaleOverride setPageScaleFactor
      setSafeAreaInsetsOverride setScriptExecutionDisabled setScrollbarsHidden setTimezoneOverride
      setTouchEmulationEnabled setUserAgentOverride`,
  },
  Fetch: {
    looks: 'disable getResponseBody takeResponseBodyAsStream',
    acts: 'enable continueRequest continueResponse continueWithAuth failRequest fulfillRequest',
  },
  Input: { acts: '*' },
  Inspector: { looks: '*' },
  IO: { looks: 'read close' },
  Log: { looks: '*' },
  Network: {
    looks: `enable disable configureDurableMessages emulateNetworkConditions emulateNetworkConditionsByRule
      getRequestPostData getResponseBody getSecurityIsolationStatus overrideNetworkState searchInResponseBody
      setAttachDebugStack setBlockedURLs setCacheDisabled setExtraHTTPHeaders
      setUserAgentOverride streamResourceContent`,
    acts: 'replayXHR',
  },
  Overlay: { looks: 'enable disable hideHighlight highlightNode highlightQuad highlightRect' },
  Page: {
    looks: `enable disable addScriptToEvaluateOnNewDocument bringToFront captureScreenshot captureSnapshot
      createIsolatedWorld getAppManifest getFrameTree getLayoutMetrics getNavigationHistory getResourceContent
      getResourceTree printToPDF removeScriptToEvaluateOnNewDocument screencastFrameAck searchInResource
      setBypassCSP setDownloadBehavior setFontFamilies setInterceptFileChooserDialog setLifecycleEventsEnabled
      startScreencast stopScreencast`,
    acts: 'close handleJavaScriptDialog navigate navigateToHistoryEntry reload setDocumentContent stopLoading',
  },
  Performance: { looks: '*' },
  PerformanceTimeline: { looks: '*' },
  Runtime: {
    looks: `enable disable addBinding awaitPromise discardConsoleEntries getExceptionDetails getHeapUsage
      getIsolateId getProperties releaseObject releaseObjectGroup removeBinding runIfWaitingForDebugger
      setAsyncCallStackDepth setMaxCallStackSizeToCapture`,
    acts: 'callFunctionOn compileScript evaluate runScript',
  },
  Target: {
    looks: `activateTarget attachToBrowserTarget attachToTarget closeTarget createTarget detachFromTarget
      getBrowserContexts getTargetInfo getTargets setAutoAttach setDiscoverTargets`,
  },
  WebMCP: { looks: 'enable disable', acts: 'invokeTool cancelInvocation' },
};

const REASONS: [RegExp, string][] = [
  [/cookie/i, "Cookies are the owner's sign-ins. Agents may neither read nor change them."],
  [/BrowserContext$/, 'Ambit does not run in other browser contexts. Use the default one.'],
  [/^Browser\.(close|crash)/, 'Only the owner stops this browser. Disconnect instead.'],
  [/^Browser\..*Permission/, 'Only the owner gives sites permissions.'],
  [/^Extensions\./, 'Only the owner manages extensions.'],
  [/^Target\./, 'It would open a DevTools connection that Ambit cannot check.'],
  [/^Network\.loadNetworkResource$/, 'It would send a request that Ambit cannot check.'],
  [/^(Tracing|HeapProfiler|Memory)\./, "Traces and memory dumps show other tabs and the owner's typing."],
  [
    /^(Storage|DOMStorage|IndexedDB|CacheStorage|ServiceWorker|FileSystem|BackgroundService)\./,
    "It reaches the storage of any origin, Ambit's own included. Run a script in the page instead.",
  ],
];

const USES = new Map<string, 'looks' | 'acts'>(
  Object.entries(ALLOWED).flatMap(([domain, lists]) =>
    (['looks', 'acts'] as const).flatMap((use) =>
      (lists[use]?.split(/\s+/) ?? []).map((name) => [`${domain}.${name}`, use] as const),
    ),
  ),
);

/** Whether the command looks or acts. Throws a `Refusal` if a target of this type may not be sent it. */
export function useOf(method: string, targetType: string): 'looks' | 'acts' {
  const [domain = ''] = method.split('.');
  const use = USES.get(method) ?? USES.get(`${domain}.*`);
  if (!use) {
    const reason = REASONS.find(([pattern]) => pattern.test(method))?.[1];
    throw new Refusal(reason ?? 'It is not among the commands that agents may use in this browser.');
  }
  if (targetType === 'browser' && domain !== 'Browser' && domain !== 'Target')
    throw new Refusal('Sent to the browser, it would reach every tab. Send it to one page.');
  if (use === 'acts' && isShared(targetType))
    throw new Refusal("Shared and service workers serve the owner's tabs too. Agents may only watch them.");
  return use;
}

/** Such a worker belongs to no one tab. */
export function isShared(targetType: string): boolean {
  return targetType === 'service_worker' || targetType === 'shared_worker';
}
