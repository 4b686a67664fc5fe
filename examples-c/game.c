/* A small game: makes a puzzle, rates it, checks moves, and plays on by hints to the end. */
#include <stdlib.h>
#include <string.h>

#include <sudoku.h>

typedef struct {
    uint8_t givens[81];
    uint8_t board[81];  /* The givens and the player's entries. */
    uint16_t marks[81]; /* The player's pencil marks. */
} game;

static void require(sudoku_status status) {
    if (status == SUDOKU_OK) return;
    fprintf(stderr, "error: %s\n", sudoku_status_message(status));
    exit(1);
}

static void start(game *game, uint64_t seed) {
    sudoku_order order = SUDOKU_ORDER_INIT;
    order.level = SUDOKU_LEVEL_HARD;
    order.symmetry = SUDOKU_SYMMETRY_ROTATE180;
    require(sudoku_generate(game->givens, &order, seed, 0, NULL));
    memcpy(game->board, game->givens, 81);
    require(sudoku_candidates(game->givens, game->marks));

    sudoku_rating rating;
    require(sudoku_rate(game->givens, &rating, NULL));
    printf("Level %s, rated %d.%d for its %s:\n", sudoku_level_name(rating.level), rating.er / 10,
           rating.er % 10, sudoku_technique_name(rating.hardest));
    require(sudoku_print(game->board, SUDOKU_STYLE_GRID, stdout));
}

/* Enters the digit unless it breaks a rule. It may still be the wrong one. */
static bool play(game *game, int cell, int digit) {
    sudoku_conflict clash;
    sudoku_status status = sudoku_check_move(game->board, cell, digit, &clash);
    printf("r%dc%d = %d", cell / 9 + 1, cell % 9 + 1, digit);
    if (status == SUDOKU_CONFLICT) {
        printf(" clashes with r%dc%d\n", clash.first / 9 + 1, clash.first % 9 + 1);
        return false;
    }
    require(status);
    game->board[cell] = (uint8_t)digit;
    printf("\n");
    return true;
}

/* Asks for a hint and does what it says. False once the puzzle is solved. */
static bool follow_hint(game *game) {
    sudoku_steps *hint;
    require(sudoku_hint(game->givens, game->board, game->marks, &hint, NULL));

    bool is_solved = sudoku_steps_solved(hint);
    const sudoku_mistake *mistake = sudoku_steps_mistake(hint, 0);
    if (mistake != NULL) {
        puts(sudoku_steps_mistake_text(hint, 0));
        game->board[mistake->cell] = 0;
    }
    for (size_t index = 0; index < sudoku_steps_count(hint); index++) {
        const sudoku_step *step = sudoku_steps_get(hint, index);
        printf("%s: %s\n", step->name, step->explanation);
        require(sudoku_step_apply(step, game->board, game->marks, SUDOKU_NOTES_FULL));
    }
    sudoku_steps_free(hint);
    return !is_solved;
}

int main(int argc, char **argv) {
    game game;
    start(&game, argc > 1 ? strtoull(argv[1], NULL, 10) : 1);

    /* A careless player fills the first empty cell with the first digit that breaks no rule. */
    int cell = 0, digit = 1;
    while (game.board[cell] != 0) cell++;
    while (!play(&game, cell, digit)) digit++;

    while (follow_hint(&game)) {}
    require(sudoku_print(game.board, SUDOKU_STYLE_GRID, stdout));
    return fflush(stdout) == 0 ? 0 : 1;
}
