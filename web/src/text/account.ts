/** The words of the account. */

import type { Details } from "../engine/calls.ts";
import { date, isolated } from "./formats.ts";
import { paragraph } from "./joining.ts";
import { t } from "./message.ts";
import { text } from "./page.ts";

const CAUSES: Record<string, string> = {
  short: t("A password needs at least 8 characters."),
  "wrong-sign-in": t("The username or the password is wrong."),
  "wrong-code": t("The username or the recovery code is wrong."),
  "wrong-password": t("That password is wrong."),
  "username-taken": t("That username is taken."),
  "unusable-username": t("A username is 1 to 40 visible characters."),
  "signed-out": t("This device is no longer signed in."),
  "cross-site": t("The server is not set up for this address. Tell whoever runs it."),
  full: t("The account is full. What it holds is safe, and new results stay on this device."),
  offline: t("You are offline."),
  unreachable: t("The server cannot be reached."),
  unavailable: t("The server cannot reach its database."),
  cancelled: t("Cancelled."),
  "not-loaded": text.partFailed,
  "https-required": t(
    "Accounts need HTTPS, so that nobody on the network can read your password. Open this site at its https:// address, or on the computer that runs it. For a home network, whoever runs it can add --allow-http-accounts.",
  ),
  "address-plain-unconfirmed": t(
    "This server’s address is not encrypted. If you trust the network, enter it again with its http:// under Site address, in Settings.",
  ),
  newer: t("The account holds data from a newer version. Update Quietfield."),
  storage: t("An account needs this device’s storage, which is full or blocked."),
  "no-site": t("No Site address is set."),
  "address-long": t("That address is too long."),
  "address-malformed": t("That is not a web address. One looks like mines.example.org."),
  "address-scheme": t("An address begins with https:// or http://."),
  "address-password": t("Leave the username and password out of the address."),
  "address-silent": t("That address did not answer in time."),
  "address-plain": t(
    "That server does not answer over HTTPS. If you trust the network, try http://.",
  ),
  "address-down": t("The server there is not working. Try again later."),
  "address-foreign": t(
    "No Quietfield server answers there. A site that only hosts the games has no accounts.",
  ),
};

function problem(code: string, { field, minutes = 1, detail = "", maybe }: Details = {}): string {
  if (maybe) return paragraph(CAUSES[code], `${maybe}`);
  const detailed: Record<string, string> = {
    empty: t(
      "Enter your {field, select, username {username} recovery_code {recovery code} other {password}}.",
      { field },
    ),
    long: t(
      "That {field, select, username {username} recovery_code {recovery code} other {password}} is too long.",
      { field },
    ),
    "too-many-attempts": t(
      "Too many attempts. Try again in {minutes, plural, one {# minute} other {# minutes}}.",
      { minutes },
    ),
    "address-unreachable": t("That address cannot be reached ({detail}).", { detail }),
    "address-certificate": t("That server’s certificate is not trusted ({detail}).", { detail }),
    "address-moved": t(
      "That address redirects to {detail}. If that is the site, enter it instead.",
      { detail },
    ),
    "address-not-kept": t("The address could not be saved ({detail}).", { detail }),
  };
  return CAUSES[code] ?? detailed[code] ?? t("The server refused that ({code}).", { code });
}

/** Every username is isolated, since it may run either way. */
const named = (username: string) => `\u2068${username}\u2069`;

export const accountText = {
  problem,
  intro: t(
    "An account carries your statistics and settings between devices. You never need one to play.",
  ),
  site: {
    intro: t("To use an account, first connect this app to a Quietfield server."),
    label: t("Site address"),
    example: "mines.example.org",
    note: t(
      "The server for your account, and for links that you share. The app contacts nothing else.",
    ),
    signsOut: t(
      "Changing it signs you out. This account’s statistics stay on this device, but are hidden while another account is signed in.",
    ),
    at: (address: string) => t("Server: {address}", { address: isolated(address) }),
    plain: t("This connection is not encrypted, so use it only on a network that you trust."),
    connect: t("Connect"),
    disconnect: t("Disconnect"),
    looking: t("Looking for the server…"),
    connected: t("Connected."),
    cleared: t("Not connected to any server."),
  },
  createIntro: t(
    "Choose a username, and a password of at least 8 characters. Games that you played without an account are added to it.",
  ),
  ended: t(
    "This device was signed out. Sign in again to add the games played since then to your account. If someone else signs in, they are asked whose games those are.",
  ),
  holds: (username: string) =>
    t(
      "This device holds statistics of {name}. If another account signs in, they are hidden until their owner signs in again.",
      { name: named(username) },
    ),
  parked: (results: number, username: string) =>
    t(
      "This device has {results, plural, one {# hidden result} other {# hidden results}} of another account, {name}. To add them to yours, save them to a file, then restore that file in Settings.",
      { results, name: named(username) },
    ),
  toEnd: t("This device is signed out. The server will be told as soon as it can be reached."),
  whose: (games: number, username: string) =>
    t(
      "{games, plural, one {# game was} other {# games were}} played here after {name} was signed out.",
      { games, name: named(username) },
    ),
  whoseQuestion: (games: number) =>
    t("{games, plural, =1 {Whose game is it?} other {Whose games are they?}}", { games }),
  mine: t("Mine"),
  notMine: t("Not mine"),
  waiting: t("Waiting for the server…"),
  maybe: {
    password: t(
      "The password may have changed anyway. If this device is signed out, use the new one.",
    ),
    code: t("Your old code may have stopped working anyway, so try again."),
    delete: t("It is not known whether the account was deleted, so try again."),
  },
  staySignedOut: t("Stay signed out"),
  username: t("Username"),
  password: t("Password"),
  currentPassword: t("Current password"),
  newPassword: t("New password"),
  recoveryCode: t("Recovery code"),
  show: t("Show"),
  signIn: t("Sign in"),
  create: t("Create account"),
  forgot: t("Forgot your password?"),
  recoverIntro: t("Use the recovery code that you saved. Your other devices will be signed out."),
  setPassword: t("Set password"),

  yourCode: t("Your recovery code"),
  codeNote: t(
    "Keep it somewhere safe: it is shown only this once. With no e-mail on file, it is the only way back in if you forget your password.",
  ),
  saveToFile: t("Save to a file"),
  codeSaved: t("Done"),
  codeFile: (day: string) => `quietfield-recovery-code-${day}.txt`,
  codeFileText: (site: string, username: string, code: string) =>
    t("Quietfield at {site}\nUsername: {username}\nRecovery code: {code}\n", {
      site,
      username,
      code,
    }),

  states: { synced: t("Everything is synced."), waiting: t("Syncing…"), failed: t("Not synced.") },
  notSynced: (code: string) =>
    code === "full"
      ? problem(code)
      : paragraph(problem(code), t("Your games are safe here, and will sync later.")),
  syncNow: t("Sync now"),
  devices: t("Signed in on"),
  device: (browser: string | null, system: string | null) =>
    system
      ? browser
        ? t("{browser} on {system}", { browser, system })
        : t("A browser on {system}", { system })
      : (browser ?? t("Another program")),
  thisDevice: t("This device"),
  lastUsed: (time: number) =>
    t("Last used {date}", { date: date(time, { dateStyle: "medium", timeStyle: "short" }) }),
  end: t("End session"),
  download: t("Download my data"),
  exportFile: (day: string) => `quietfield-account-${day}.json`,

  tasks: {
    password: t("Change password"),
    code: t("New recovery code"),
    delete: t("Delete account"),
    leave: t("Sign out"),
  },
  passwordIntro: t("Your other devices will be signed out."),
  passwordChanged: t("Your password is changed."),
  codeIntro: t("The code that you have now will stop working."),
  deleteIntro: t(
    "This erases the account, with its statistics and settings, from the server. It cannot be undone.",
  ),
  deleteForGood: t("Delete permanently"),
  keepHere: t("Keep the statistics, replays and games on this device"),
  keepQuestion: t("Sign out, and keep your statistics here?"),
  keepNote: t(
    "On a shared device, choose Hide. Your statistics, replays, games and seat at a card table are then hidden until you next sign in here.",
  ),
  keep: t("Keep"),
  remove: t("Hide"),
};
