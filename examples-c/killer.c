/* Builds a killer sudoku from a map of its cages, and solves it. */
#include <stdlib.h>
#include <sudoku.h>

/* Cells with the same letter share a cage. The sums are in the order of LETTERS. */
static const char CAGES[] = "AABBBCDDD"
                            "EEEFFCCGH"
                            "IIEJJKKGH"
                            "ILLLMNKOH"
                            "PPQRMNNOS"
                            "PTQRUUNSS"
                            "VTQRWUUSX"
                            "VYYZWWaaX"
                            "bbbZZcadd";
static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcd";
static const int SUMS[] = {11, 12, 20, 16, 21, 4, 10, 17, 16, 15, 9, 20, 10, 17, 6, 12,
                           16, 10, 24, 5, 30, 3, 15, 13, 14, 13, 11, 21, 8, 6};

enum { CAGE_COUNT = sizeof SUMS / sizeof *SUMS, MAX_TEXT = 64 };

/* Writes a constraint such as "cage r1c1 r1c2 sum=10". */
static void write_cage(int cage, char text[MAX_TEXT]) {
    text += sprintf(text, "cage");
    for (int cell = 0; cell < 81; cell++) {
        if (CAGES[cell] == LETTERS[cage]) text += sprintf(text, " r%dc%d", cell / 9 + 1, cell % 9 + 1);
    }
    sprintf(text, " sum=%d", SUMS[cage]);
}

int main(void) {
    char texts[CAGE_COUNT][MAX_TEXT];
    const char *constraints[CAGE_COUNT];
    for (int cage = 0; cage < CAGE_COUNT; cage++) {
        write_cage(cage, texts[cage]);
        constraints[cage] = texts[cage];
    }

    sudoku_shape *killer;
    sudoku_shape_error error;
    sudoku_status status = sudoku_shape_with_constraints(NULL, constraints, CAGE_COUNT, &killer, &error);
    if (status != SUDOKU_OK) {
        fprintf(stderr, "%s\n", status == SUDOKU_BAD_ARGUMENT ? error.cause : sudoku_status_message(status));
        return EXIT_FAILURE;
    }

    /* A killer has no givens. */
    uint8_t cells[81] = {0};
    uint64_t solutions = 0;
    status = sudoku_shape_count(killer, cells, 2, &solutions, NULL);
    if (status == SUDOKU_OK) status = sudoku_shape_solve(killer, cells, NULL);
    if (status == SUDOKU_OK) status = sudoku_print(cells, SUDOKU_STYLE_GRID, stdout);
    sudoku_shape_free(killer);
    if (status != SUDOKU_OK) {
        fprintf(stderr, "%s\n", sudoku_status_message(status));
        return EXIT_FAILURE;
    }
    puts(solutions == 1 ? "That is the only solution." : "It has other solutions too.");
    return solutions == 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
