// The page's own words, in the first of the browser's languages that it has.

export const language = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code === "ja" || code === "en") ?? "en";
export const texts = await (await fetch(`texts/${language}.json`)).json();

const numbers = new Intl.NumberFormat(language);

export function t(key, values = {}) {
  return texts[key].replace(/\{(\w+)\}/g, (_, name) => (typeof values[name] === "number" ? numbers.format(values[name]) : values[name]));
}
