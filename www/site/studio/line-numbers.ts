/** Numbers beside the boxes whose refusals name a line. */

function number(box: HTMLTextAreaElement): void {
  const gutter = box.previousElementSibling as HTMLElement;
  gutter.textContent = box.value
    .split("\n")
    .map((_, index) => index + 1)
    .join("\n");
  box.onscroll = () => gutter.scrollTo(0, box.scrollTop);
  gutter.scrollTo(0, box.scrollTop);
}

export function showLineNumbers(): void {
  document.querySelectorAll<HTMLTextAreaElement>(".numbered textarea").forEach(number);
}
