// The page's own words, in the first of the browser's languages that it has.

export const language = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code === "ja" || code === "en") ?? "en";
export const texts = await (await fetch(`texts/${language}.json`)).json();

const numbers = new Intl.NumberFormat(language);
const plurals = new Intl.PluralRules(language);

/** A text that depends on `count` lists its forms. */
export function t(key, values = {}) {
  const text = typeof texts[key] === "string" ? texts[key] : texts[key][plurals.select(values.count)];
  return text.replace(/\{(\w+)\}/g, (_, name) => (typeof values[name] === "number" ? numbers.format(values[name]) : values[name]));
}

export function countsText(counts) {
  const parts = Object.entries(counts).filter(([, count]) => count);
  return parts.map(([kind, count]) => t(`count_${kind}`, { count })).join(t("and"));
}
