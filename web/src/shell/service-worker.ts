/** Keeps the whole site in a cache, so that all of it works offline after one visit. */
import { clientsClaim } from "workbox-core";
import { cleanupOutdatedCaches, precacheAndRoute } from "workbox-precaching";

// Chat apps and search engines add parameters to a link, and none of them changes a file.
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/.*/] });
cleanupOutdatedCaches();
clientsClaim();

// A new version waits until the player asks for it, or until every tab has closed.
addEventListener("message", (event) => {
  if (event.data === "update") (self as unknown as { skipWaiting(): void }).skipWaiting();
});
