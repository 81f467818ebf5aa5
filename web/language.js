// The page's words: its own, and those that it shares with the replay page.

import { speaker, translate } from "#views/phrases.js";
import { recall, remember } from "#views/theme.js";
import sharedEnglish from "../crates/fewest/src/replay/phrases/en.json";
import sharedRussian from "../crates/fewest/src/replay/phrases/ru.json";
import english from "./words/en.json";
import russian from "./words/ru.json";

/** @type {Record<string, Record<string, string>>} */
const PHRASES = {
  en: { ...sharedEnglish.hints, ...sharedEnglish.search, ...sharedEnglish.all, ...english },
  ru: { ...sharedRussian.hints, ...sharedRussian.search, ...sharedRussian.all, ...russian },
};
/** @type {Say} */
let speak;

export const language = () => document.documentElement.lang;

/** @type {Say} */
export const say = (key, values) => speak(key, values);

/**
 * The phrase of the first key that has one. The library may know more names than the page does.
 * @param {string[]} keys
 * @param {string} otherwise
 */
export function sayOr(keys, otherwise) {
  const key = keys.find((key) => Object.hasOwn(PHRASES[language()], key));
  return key ? say(key) : otherwise;
}

/** Speaks what the user chose, or else what the browser does. */
export function startSpeaking() {
  use((recall("language") ?? navigator.language).startsWith("ru") ? "ru" : "en");
}

export function switchLanguage() {
  use(language() === "ru" ? "en" : "ru");
  remember("language", language());
}

/** @param {string} name */
function use(name) {
  document.documentElement.lang = name;
  speak = speaker(PHRASES[name]);
  translate(document, say);
}
