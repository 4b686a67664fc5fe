/* A killer game: generates it, takes moves, checks them, saves and restores, and follows hints. */
#include <stdlib.h>
#include <string.h>

#include <sudoku.h>

typedef struct {
    sudoku_shape *shape; /* The cages. */
    uint8_t givens[81];
    uint8_t entries[81];
    uint16_t marks[81];
} game;

static void require(sudoku_status status) {
    if (status == SUDOKU_OK) return;
    fprintf(stderr, "error: %s\n", sudoku_status_message(status));
    exit(EXIT_FAILURE);
}

/* The shape is copied, since it belongs to the generator's result or to the reader. */
static void set_puzzle(game *game, const sudoku_shape *shape, const uint8_t *givens) {
    require(sudoku_shape_with_constraints(shape, NULL, 0, &game->shape, NULL));
    memcpy(game->givens, givens, sizeof game->givens);
}

static game new_game(uint64_t seed) {
    sudoku_order order = SUDOKU_ORDER_INIT;
    order.variants = SUDOKU_VARIANT_KILLER;
    order.level = SUDOKU_LEVEL_MEDIUM;
    sudoku_made *made;
    require(sudoku_generate_board(NULL, &order, seed, 0, &made, NULL));
    game game = {0};
    set_puzzle(&game, made->shape, made->givens);
    sudoku_made_free(made);
    return game;
}

/* An app would ask for SUDOKU_STYLE_SVG, which draws the cages instead of listing them. */
static void draw(const game *game) {
    char text[8192];
    require(sudoku_render_board(game->shape, game->givens, game->entries, game->marks, NULL,
                                SUDOKU_STYLE_GRID, text, sizeof text, NULL));
    fputs(text, stdout);
}

/* Prints the broken rules, and returns whether the game is won. */
static bool check(const game *game) {
    uint8_t cells[81];
    for (int cell = 0; cell < 81; cell++) {
        cells[cell] = game->givens[cell] ? game->givens[cell] : game->entries[cell];
    }
    sudoku_conflicts *conflicts;
    require(sudoku_find_conflicts(game->shape, cells, &conflicts));
    size_t count = sudoku_conflicts_count(conflicts);
    for (size_t i = 0; i < count; i++) puts(sudoku_conflicts_get(conflicts, i)->message);
    sudoku_conflicts_free(conflicts);
    return count == 0 && memchr(cells, 0, sizeof cells) == NULL;
}

static sudoku_request request_for(const game *game) {
    sudoku_request request = SUDOKU_REQUEST_INIT;
    request.shape = game->shape;
    request.givens = game->givens;
    request.entries = game->entries;
    request.marks = game->marks;
    return request;
}

/* Asks for a hint and does what it says. Returns false once the puzzle is solved. */
static bool follow_hint(game *game) {
    const sudoku_request request = request_for(game);
    sudoku_steps *hint;
    require(sudoku_request_hint(&request, &hint, NULL));

    const sudoku_mistake *mistake;
    for (size_t i = 0; (mistake = sudoku_steps_mistake(hint, i)) != NULL; i++) {
        puts(sudoku_steps_mistake_text(hint, i));
        game->entries[mistake->cell] = 0;
        game->marks[mistake->cell] = 0;
    }
    for (size_t i = 0; i < sudoku_steps_count(hint); i++) {
        const sudoku_step *step = sudoku_steps_get(hint, i);
        printf("%s: %s\n", step->name, step->explanation);
        require(sudoku_step_apply(step, game->entries, game->marks, request.notes));
    }
    bool is_solved = sudoku_steps_solved(hint);
    sudoku_steps_free(hint);
    return !is_solved;
}

static void save(const game *game, FILE *file) {
    char json[8192];
    const sudoku_request request = request_for(game);
    require(sudoku_request_save(&request, json, sizeof json, NULL));
    require(fputs(json, file) != EOF && fflush(file) == 0 ? SUDOKU_OK : SUDOKU_IO);
}

static game restore(FILE *file) {
    game game = {0};
    sudoku_reader *reader;
    const sudoku_puzzle *puzzle;
    require(sudoku_reader_new(9, NULL, &reader));
    require(sudoku_reader_next_from(reader, file, &puzzle, NULL));
    require(puzzle != NULL && puzzle->cells != NULL ? SUDOKU_OK : SUDOKU_BAD_TEXT);
    set_puzzle(&game, puzzle->shape, puzzle->cells);
    if (puzzle->entries) memcpy(game.entries, puzzle->entries, sizeof game.entries);
    if (puzzle->player_marks) memcpy(game.marks, puzzle->player_marks, sizeof game.marks);
    sudoku_reader_free(reader);
    return game;
}

int main(int argc, char **argv) {
    game game = new_game(argc > 1 ? strtoull(argv[1], NULL, 10) : 1);

    /* A careless player enters 5 in r1c1 and r1c2, and notes 3 and 4 in r9c9. */
    for (uint32_t cell = 0; cell < 2; cell++) {
        require(sudoku_enter(game.shape, game.givens, game.entries, game.marks, cell, 5));
    }
    game.marks[80] = 1 << (3 - 1) | 1 << (4 - 1);
    draw(&game);
    check(&game);

    FILE *file = tmpfile();
    require(file != NULL ? SUDOKU_OK : SUDOKU_IO);
    save(&game, file);
    sudoku_shape_free(game.shape);
    rewind(file);
    game = restore(file);
    fclose(file);

    while (follow_hint(&game)) {}
    draw(&game);
    bool is_won = check(&game);
    sudoku_shape_free(game.shape);
    return is_won ? EXIT_SUCCESS : EXIT_FAILURE;
}
