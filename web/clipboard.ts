/** False if the browser will not. A page on plain http has no `navigator.clipboard`, and has to copy a selection. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement as HTMLElement | null;
    const holder = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
    holder.className = 'unseen';
    document.body.append(holder);
    holder.select();
    const isCopied = document.execCommand('copy');
    holder.remove();
    focused?.focus();
    return isCopied;
  }
}
