/** An attachment that scrolls no more than it must to show an element that has just appeared. */
export const inView = (element: Element) => void element.scrollIntoView({ block: 'nearest' });
