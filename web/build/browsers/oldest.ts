/** The oldest browsers that the site works in. The build holds its scripts and styles to them. */

export const OLDEST = { safari: 16, chrome: 108, firefox: 121 };

/** The same browsers as esbuild targets. esbuild rewrites newer syntax, or refuses it. */
export const TARGET = [
  ...Object.entries(OLDEST).map(([name, version]) => `${name}${version}`),
  `ios${OLDEST.safari}`,
];

/**
 * The parts of a CSS condition that is true from the versions in `OLDEST` on, and false before
 * them. It recognises an older browser by its features, since a user agent string can say anything.
 * Each part names the feature that it tests, so that the build can check that the condition and the
 * versions agree.
 */
export const NEW_ENOUGH = {
  "(container-type:size)": "css.properties.container-type",
  "(height:1dvh)": "css.types.length.viewport_percentage_units_dynamic",
  "selector(:has(a))": "css.selectors.has",
};

/**
 * Features that may be used although some of those browsers lack them, each group under the reason
 * why that does no harm. A feature has the name that the build prints when it refuses one, and
 * covers whatever lies under that name.
 */
export const OPTIONAL: Record<string, string[]> = {
  "The code detects it first": [
    "api.DataTransferItem.webkitGetAsEntry",
    "api.Document.exitFullscreen",
    "api.Document.fullscreenElement",
    "api.Document.fullscreenEnabled",
    "api.Element.requestFullscreen",
    "api.LockManager",
    "api.Navigator.canShare",
    "api.Navigator.locks",
    "api.Navigator.serviceWorker",
    "api.Navigator.share",
    "api.Navigator.standalone",
    "api.Navigator.vibrate",
  ],
  "It is reached only where there are service workers": [
    "api.ExtendableEvent",
    "api.FetchEvent",
    "api.ServiceWorker",
    "api.ServiceWorkerContainer",
    "api.ServiceWorkerRegistration",
  ],
  "It is reached only where there is a touch screen": ["api.Touch", "api.TouchEvent"],
  "It is missing only where it has no meaning, as a cursor's shape has none on a phone": [
    "css.properties.cursor",
    "css.properties.forced-color-adjust",
    "css.properties.resize",
    "html.global_attributes.autocapitalize",
  ],
  "It is a refinement that the page works without": [
    "css.properties.text-wrap",
    "css.properties.word-break.auto-phrase",
    "api.File.webkitRelativePath",
    "css.properties.field-sizing",
    "css.properties.scrollbar-color",
    "css.properties.scrollbar-width",
    "html.global_attributes.autofocus",
  ],
  "The data lists these for Safari on iOS, but not for the same engine within an app": [
    "css.properties.user-select.all",
    "css.properties.user-select.none",
    "css.properties.user-select.text",
  ],
};
