/* Solves many puzzles on all cores, with progress, and finds which of them are proper. */
#include <inttypes.h>
#include <stdlib.h>
#include <sudoku.h>

enum { COUNT = 10000 };

/* Called on the thread that started the batch, so it needs no lock. */
static bool show_progress(void *stream, uint64_t done, uint64_t total) {
    fprintf(stream, "\r%" PRIu64 " of %" PRIu64, done, total);
    return true;
}

int main(void) {
    static uint8_t grids[COUNT * 81], unique[COUNT];
    static sudoku_status statuses[COUNT];

    /* Isomorphs of one puzzle stand in for your own, and one of them is spoilt. */
    for (size_t i = 0; i < COUNT; i++) {
        const char *text = "..1..396..4..97....87.....5.....934..5......6...16.2.....6....96.....1....3.8....";
        if (sudoku_parse(text, 81, &grids[i * 81], NULL) != SUDOKU_OK) return EXIT_FAILURE;
        if (sudoku_shuffle(&grids[i * 81], 1, i) != SUDOKU_OK) return EXIT_FAILURE;
    }
    grids[7 * 81] = grids[7 * 81 + 1] = 5;

    sudoku_options options = SUDOKU_OPTIONS_INIT;
    options.progress = show_progress;
    options.user_data = stderr;
    sudoku_solve_batch(grids, COUNT, statuses, unique, &options);
    fputc('\n', stderr);

    size_t proper = 0;
    for (size_t i = 0; i < COUNT; i++) {
        if (statuses[i] != SUDOKU_OK) printf("puzzle %zu: %s\n", i, sudoku_status_message(statuses[i]));
        proper += unique[i];
    }
    printf("%zu of %d have exactly one solution\n", proper, COUNT);
    return proper == COUNT - 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
