/**
 * Copies text that is still being made, as Safari lets only the click itself copy. Says whether the browser did.
 * If not, the text is selected in `code`, where it is shown either way.
 */
export async function copy(text: Promise<string>, code: HTMLElement): Promise<boolean> {
  const write = async () => navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  const blob = text.then((text) => new Blob([text], { type: "text/plain" }));
  const [isCopied] = await Promise.all([
    write().then(
      () => true,
      () => false,
    ),
    blob,
  ]);
  code.textContent = await text;
  if (!isCopied) getSelection()?.selectAllChildren(code);
  return isCopied;
}
