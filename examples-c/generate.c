/* Makes a medium killer, and prints it as an SVG picture. Usage: generate [SEED] > killer.svg */
#include <stdlib.h>
#include <sudoku.h>

int main(int argc, char **argv) {
    const uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    sudoku_order order = SUDOKU_ORDER_INIT;
    order.variants = SUDOKU_VARIANT_KILLER;
    order.level = SUDOKU_LEVEL_MEDIUM;
    order.max_cage_size = 4;

    /* A NULL shape is the ordinary 9x9. The new puzzle has a shape of its own, with the cages. */
    sudoku_made *killer = NULL;
    uint32_t effort = 0;
    sudoku_status status = sudoku_generate_board(NULL, &order, seed, 0, &killer, NULL);
    if (status == SUDOKU_OK) status = sudoku_shape_effort(killer->shape, killer->givens, &effort, NULL);
    if (status == SUDOKU_OK) status = sudoku_shape_print(killer->shape, killer->givens, NULL, SUDOKU_STYLE_SVG, stdout);

    if (status == SUDOKU_OK) {
        fprintf(stderr, "rating %.1f, effort %u\n", killer->rating->er / 10.0, (unsigned)effort);
    } else {
        const char *cause = sudoku_status_message(status);
        sudoku_shape_check_order(NULL, &order, &cause);
        fprintf(stderr, "%s\n", cause);
    }
    sudoku_made_free(killer);
    return status == SUDOKU_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
