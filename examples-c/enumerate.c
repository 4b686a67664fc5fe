/* Prints the solutions of an ambiguous puzzle, up to a limit. */
#include <stdlib.h>
#include <string.h>
#include <sudoku.h>

enum { LIMIT = 10 };

static bool print_solution(void *user_data, const uint8_t *solution) {
    int *printed = user_data;
    return sudoku_print(solution, SUDOKU_STYLE_LINE, stdout) == SUDOKU_OK && ++*printed < LIMIT;
}

int main(void) {
    const char *text = ".....396..4..97....87.....5.....934..5......6...16.2.....6....96.....1....3.8....";
    uint8_t grid[81];
    int printed = 0;

    sudoku_status status = sudoku_parse(text, strlen(text), grid, NULL);
    if (status == SUDOKU_OK) status = sudoku_enumerate(grid, print_solution, &printed, NULL);
    if (status != SUDOKU_OK) {
        fprintf(stderr, "%s\n", sudoku_status_message(status));
        return EXIT_FAILURE;
    }
    printf("%s%d solutions\n", printed == LIMIT ? "at least " : "", printed);
    return printed > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
