/** Text from a driver or a file, without the control characters that could rewrite a terminal or start a new line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ');
}
