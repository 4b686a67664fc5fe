/* Preloaded, this gives a program of release 0.1.0 the strategy that was the default then. */
#include <sudoku.h>

sudoku_status sudoku_hint(const uint8_t givens[81], const uint8_t entries[81], const uint16_t marks[81],
                          sudoku_steps **steps, const sudoku_options *options) {
    const sudoku_request request = {sizeof request, .givens = givens, .entries = entries, .marks = marks,
                                    .strategy = "explainer"};
    return sudoku_request_hint(&request, steps, options);
}

sudoku_status sudoku_explain(const uint8_t grid[81], sudoku_steps **steps, const sudoku_options *options) {
    const sudoku_request request = {sizeof request, .givens = grid, .strategy = "explainer"};
    return sudoku_request_explain(&request, steps, options);
}
