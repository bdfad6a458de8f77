/** The cells named by what the reader points at: a line of an argument, or a repair. The board outlines them. */
export const pointedAt = $state({ cells: [] as string[] });
