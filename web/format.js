// Numbers for people. The pages are in English, so these ignore the browser's language.

const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const THREE_DIGITS = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const TICK = new Intl.NumberFormat("en", { maximumSignificantDigits: 9 });
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const PERCENT = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/**
 * `1,234,567`.
 * @param {number} value
 */
export function whole(value) {
  return WHOLE.format(value);
}

/**
 * `1 round`, `2,000 rounds`.
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun, plural = `${noun}s`) {
  return `${whole(count)} ${count === 1 ? noun : plural}`;
}

/**
 * `10⁻⁵`.
 * @param {number} exponent
 */
function powerOfTen(exponent) {
  const digits = [...String(Math.abs(exponent))].map((digit) => SUPERSCRIPTS[Number(digit)]);
  return `10${exponent < 0 ? "⁻" : ""}${digits.join("")}`;
}

/** @param {number} size Above 0. */
function needsExponent(size) {
  return size < 1e-4 || size >= 1e9;
}

/**
 * At least three significant digits: `−0.0123`, `12,346`, `1.23×10⁻⁷`. A missing value is a dash.
 * @param {number | null | undefined} value
 * @returns {string}
 */
export function number(value) {
  if (value === null || value === undefined || !Number.isFinite(value)) {
    return "–";
  }
  if (value < 0) {
    return `−${number(-value)}`;
  }
  if (value !== 0 && needsExponent(value)) {
    const [digits, exponent] = value.toExponential(2).split("e").map(Number);
    return digits === 1 ? powerOfTen(exponent) : `${digits}×${powerOfTen(exponent)}`;
  }
  return (value >= 100 ? WHOLE : THREE_DIGITS).format(Math.abs(value));
}

/**
 * A value on a linear axis, with all the digits that tell it from its neighbours.
 * @param {number} value
 */
export function tick(value) {
  const isBrief = Number(value.toPrecision(3)) === Number(value.toPrecision(9));
  const size = Math.abs(value);
  if (isBrief && (size < 1e5 || size >= 1e12)) {
    return number(value);
  }
  return (isBrief ? COMPACT : TICK).format(value).replace("-", "−");
}

/**
 * Writes numbers with the same decimals, so that they line up, unless they need an exponent.
 * @param {number[]} values Those to be written, or their extremes.
 * @param {number} digits How many significant ones the largest gets.
 * @param {number} [spread] If given and not 0, this gets them, so that close values differ.
 * @returns {(value: number) => string}
 */
export function aligned(values, digits, spread) {
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  if (needsExponent(largest)) {
    return number;
  }
  const decimals = Math.max(0, digits - 1 - Math.floor(Math.log10(spread || largest)));
  const format = new Intl.NumberFormat("en", {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    signDisplay: "negative",
  });
  return (value) => format.format(value).replace("-", "−");
}

/**
 * A power of ten on an axis: `0.01` to `100`, and `10³` beyond.
 * @param {number} value
 */
export function decade(value) {
  const exponent = Math.round(Math.log10(value));
  return Math.abs(exponent) <= 2 ? number(value) : powerOfTen(exponent);
}

/**
 * `12.5%`. Only none is `0%`, and only all is `100%`.
 * @param {number} share From 0 to 1.
 */
export function percent(share) {
  const text = PERCENT.format(share);
  if (text === "0%" && share > 0) {
    return "<0.1%";
  }
  return text === "100%" && share < 1 ? ">99.9%" : text;
}

/**
 * Cuts the middle out of a name where it cannot wrap, as on a canvas. Ends often tell names apart.
 * @param {string} text
 * @param {number} most Characters.
 */
export function shortened(text, most) {
  const letters = [...text];
  if (letters.length <= most) {
    return text;
  }
  const tail = Math.floor(most / 3);
  return [...letters.slice(0, most - tail - 1), "…", ...letters.slice(-tail)].join("");
}
