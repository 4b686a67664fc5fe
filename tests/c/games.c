/* Entering digits, and saving a game and reading it back. */
#include <string.h>
#include <sudoku.h>

#include "expect.h"

static void an_entry_leaves_the_marks_that_see_it(void) {
    const char *rule = "anti-knight";
    sudoku_shape *shape;
    EXPECT(sudoku_shape_with_constraints(NULL, &rule, 1, &shape, NULL) == SUDOKU_OK);
    const uint8_t givens[81] = {[80] = 9};
    uint8_t entries[81] = {0};
    uint16_t marks[81] = {[0] = 3, [1] = 3, [21] = 3, [40] = 3, [9] = 3};
    EXPECT(sudoku_enter(shape, givens, entries, marks, 2, 1) == SUDOKU_OK);
    /* r3c4 is a knight's move from r1c3, and r5c5 does not see it. */
    EXPECT(entries[2] == 1 && marks[0] == 2 && marks[9] == 2 && marks[21] == 2 && marks[40] == 3);
    EXPECT(sudoku_enter(NULL, givens, entries, NULL, 2, 5) == SUDOKU_OK && entries[2] == 5);

    const uint32_t refused[][2] = {{80, 1}, {81, 1}, {0, 0}, {0, 10}, {0, 257}};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) {
        EXPECT(sudoku_enter(shape, givens, entries, marks, refused[i][0], refused[i][1]) == SUDOKU_BAD_ARGUMENT);
    }
    EXPECT(entries[0] == 0 && marks[0] == 2);
    EXPECT(sudoku_enter(NULL, NULL, entries, NULL, 0, 1) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_enter(NULL, givens, NULL, NULL, 0, 1) == SUDOKU_BAD_ARGUMENT);
    sudoku_shape_free(shape);
}

static void a_saved_game_comes_back_whole(uint32_t width, uint32_t height, sudoku_variants variants, sudoku_notes notes) {
    sudoku_shape *shape;
    sudoku_made *made;
    const sudoku_order order = {sizeof order, .level = SUDOKU_LEVEL_EASY, .variants = variants};
    EXPECT(sudoku_shape_new(width, height, 0, &shape, NULL) == SUDOKU_OK);
    EXPECT(sudoku_generate_board(shape, &order, 1, 0, &made, NULL) == SUDOKU_OK);
    const size_t size = width * height, cell_count = size * size;
    uint8_t entries[256];
    uint16_t marks[256] = {0};
    memcpy(entries, made->givens, cell_count);
    for (size_t cell = 0; cell < cell_count; cell++) {
        if (!entries[cell] && cell % 3 == 0) entries[cell] = made->solution[cell];
        if (!entries[cell] && cell % 3 == 1) marks[cell] = (uint16_t)((1u << (1 + cell % size)) - 1);
    }
    const sudoku_request game = {sizeof game, made->shape, made->givens, .entries = entries, .marks = marks, .notes = notes};
    static char text[1 << 15];
    EXPECT(sudoku_request_save(&game, text, sizeof text, NULL) == SUDOKU_OK);

    sudoku_reader *reader;
    const sudoku_puzzle *saved;
    EXPECT(sudoku_reader_new(SUDOKU_ANY_SIZE, NULL, &reader) == SUDOKU_OK);
    EXPECT(sudoku_reader_feed(reader, text, strlen(text)) == SUDOKU_OK && sudoku_reader_finish(reader) == SUDOKU_OK);
    EXPECT(sudoku_reader_next(reader, &saved, NULL) == SUDOKU_OK && saved->size == size);
    EXPECT(sudoku_shape_constraint_count(saved->shape) == sudoku_shape_constraint_count(made->shape));
    EXPECT(memcmp(saved->cells, made->givens, cell_count) == 0 && memcmp(saved->entries, entries, cell_count) == 0);
    EXPECT(memcmp(saved->player_marks, marks, cell_count * sizeof *marks) == 0 && saved->notes == notes);
    /* A program that knows only `marks` would take partial notes for full ones, and read 81 of them. */
    EXPECT((saved->marks != NULL) == (size == 9 && notes == SUDOKU_NOTES_FULL));
    sudoku_reader_free(reader);
    sudoku_made_free(made);
    sudoku_shape_free(shape);
}

static void only_a_valid_game_with_givens_is_saved(void) {
    const uint8_t empty[81] = {0}, too_large[81] = {10};
    const uint16_t candidates[81] = {0};
    char text[200];
    sudoku_request game = {sizeof game, .givens = empty};
    EXPECT(sudoku_request_save(&game, text, sizeof text, NULL) == SUDOKU_OK && !strstr(text, "entries"));
    game.entries = too_large;
    EXPECT(sudoku_request_save(&game, text, sizeof text, NULL) == SUDOKU_BAD_CELL);
    game = (sudoku_request){sizeof game, .candidates = candidates};
    EXPECT(sudoku_request_save(&game, text, sizeof text, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_request_save(NULL, text, sizeof text, NULL) == SUDOKU_BAD_ARGUMENT);
}

int main(void) {
    an_entry_leaves_the_marks_that_see_it();
    for (sudoku_notes notes = SUDOKU_NOTES_FULL; notes <= SUDOKU_NOTES_PARTIAL; notes++) {
        a_saved_game_comes_back_whole(3, 3, 0, notes);
        a_saved_game_comes_back_whole(3, 3, SUDOKU_VARIANT_KILLER, notes);
        a_saved_game_comes_back_whole(3, 2, SUDOKU_VARIANT_KILLER, notes);
        a_saved_game_comes_back_whole(4, 4, 0, notes);
    }
    only_a_valid_game_with_givens_is_saved();
    return 0;
}
