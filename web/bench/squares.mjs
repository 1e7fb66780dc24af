/** A chess file's letters, from 0: a…z, aa, ab… */
export const fileName = (n) => (n >= 26 ? fileName(Math.floor(n / 26) - 1) : "") + String.fromCharCode(97 + (n % 26));
