// Numbers for people. The pages are in English, so these ignore the browser's language.

const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const THREE_DIGITS = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const TICK = new Intl.NumberFormat("en", { maximumSignificantDigits: 9 });
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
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
  if (value !== 0 && (value < 1e-4 || value >= 1e9)) {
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
 * @param {number} size A number of this size gets `digits` significant digits.
 * @param {number} digits
 * @returns {(value: number) => string}
 */
export function aligned(size, digits) {
  const decimals = Math.max(0, digits - 1 - Math.floor(Math.log10(size || 1)));
  if (decimals > 6 || size >= 1e9) {
    return number;
  }
  const options = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const format = new Intl.NumberFormat("en", options);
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
 * `12.5%`. Only none is `0%`.
 * @param {number} share From 0 to 1.
 */
export function percent(share) {
  return share > 0 && share < 0.0005 ? "<0.1%" : `${Number((100 * share).toFixed(1))}%`;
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
