export function worded(text: string, kind = 'text'): string {
  void kind;
  return text;
}

export function summaryOf({ summary }: { summary: string }): string {
  return worded(summary);
}
