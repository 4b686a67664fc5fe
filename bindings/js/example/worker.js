// With a static import, a message that came while the package was loading would be lost.
onmessage = async ({ data: options }) => {
  const { draw, generate } = await import("libsudoku");
  const { puzzle } = generate(options);
  postMessage({ puzzle, svg: draw(puzzle).svg });
};
