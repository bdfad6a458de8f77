/** The cells named in the line of an argument that the reader points at. The board outlines them. */
export const spotlight = $state({ cells: [] as string[] });
