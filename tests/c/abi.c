/* The binary interface that programs already built rely on. Add a line for what is new. A change to
   any other line breaks them, and needs a new `abi` in packaging/names.sh. */
#include <sudoku.h>

#include "expect.h"

/* Another signature does not compile, and a missing symbol does not link. */
#define FUNCTION(result, name, parameters)            \
    do {                                              \
        result(*volatile pointer) parameters = name;  \
        EXPECT(pointer != NULL);                      \
    } while (0)
#define INTEGER(name, type) EXPECT(sizeof(name) == sizeof(type) && (name)-1 == (type)-1)
#define SIZE(name, size) EXPECT(sizeof(name) == size)
#define FIELD(name, field, offset, size) \
    EXPECT(offsetof(name, field) == offset && sizeof(((name *)NULL)->field) == size)

static void functions(void) {
    sudoku_visitor visitor = (bool (*)(void *, const uint8_t *))NULL;
    EXPECT(visitor == NULL);
    FUNCTION(const char *, sudoku_status_message, (sudoku_status));
    FUNCTION(const char *, sudoku_version, (void));
    FUNCTION(const char *, sudoku_backend, (void));
    FUNCTION(sudoku_status, sudoku_solve, (uint8_t *, uint64_t *));
    FUNCTION(sudoku_status, sudoku_solve_any, (uint8_t *));
    FUNCTION(sudoku_status, sudoku_retries, (const uint8_t *, uint64_t, uint64_t *,
             const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_count, (const uint8_t *, uint64_t, uint64_t *,
             const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_solve_batch, (uint8_t *, size_t, sudoku_status *, uint8_t *,
             const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_count_batch, (const uint8_t *, size_t, uint64_t, sudoku_status *,
             uint64_t *, const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_check, (const uint8_t *, sudoku_conflict *));
    FUNCTION(sudoku_status, sudoku_check_move, (const uint8_t *, uint32_t, uint32_t,
             sudoku_conflict *));
    FUNCTION(sudoku_status, sudoku_candidates, (const uint8_t *, uint16_t *));
    FUNCTION(sudoku_status, sudoku_enumerate, (const uint8_t *, sudoku_visitor, void *,
             const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_solutions, (const uint8_t *, uint8_t *, size_t, size_t *,
             const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_true_candidates, (const uint8_t *, uint16_t *,
             const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_solve_marks, (const uint16_t *, uint8_t *,
             const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_count_marks, (const uint16_t *, uint64_t, uint64_t *,
             const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_enumerate_marks, (const uint16_t *, sudoku_visitor, void *,
             const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_format, (const uint8_t *, sudoku_style, char *, size_t,
             size_t *));
    FUNCTION(sudoku_status, sudoku_print, (const uint8_t *, sudoku_style, FILE *));
    FUNCTION(sudoku_status, sudoku_format_game, (const uint8_t *, const uint8_t *, const uint16_t *,
             const char *, sudoku_style, char *, size_t, size_t *));
    FUNCTION(sudoku_status, sudoku_parse, (const char *, size_t, uint8_t *, sudoku_text_error *));
    FUNCTION(sudoku_status, sudoku_parse_marks, (const char *, size_t, uint16_t *,
             sudoku_text_error *));
    FUNCTION(sudoku_status, sudoku_shape_parse, (const sudoku_shape *, const char *, size_t,
             const char *, uint8_t *, sudoku_text_error *));
    FUNCTION(sudoku_status, sudoku_parse_regions, (const char *, size_t, uint8_t *, uint32_t *,
             sudoku_text_error *));
    FUNCTION(sudoku_status, sudoku_reader_new, (uint32_t, const char *, sudoku_reader **));
    FUNCTION(void, sudoku_reader_free, (sudoku_reader *));
    FUNCTION(sudoku_status, sudoku_reader_feed, (sudoku_reader *, const char *, size_t));
    FUNCTION(sudoku_status, sudoku_reader_expect_more, (sudoku_reader *, bool));
    FUNCTION(sudoku_status, sudoku_reader_finish, (sudoku_reader *));
    FUNCTION(sudoku_status, sudoku_reader_next, (sudoku_reader *, const sudoku_puzzle **,
             sudoku_text_error *));
    FUNCTION(sudoku_status, sudoku_reader_next_from, (sudoku_reader *, FILE *,
             const sudoku_puzzle **, sudoku_text_error *));
    FUNCTION(sudoku_status, sudoku_reader_next_grids, (sudoku_reader *, uint8_t *, size_t, size_t *,
             sudoku_text_error *));
    FUNCTION(const char *, sudoku_technique_name, (sudoku_technique));
    FUNCTION(const char *, sudoku_level_name, (sudoku_level));
    FUNCTION(sudoku_status, sudoku_rate, (const uint8_t *, sudoku_rating *,
             const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_rate_batch, (const uint8_t *, size_t, sudoku_status *,
             sudoku_rating *, const sudoku_options *));
    FUNCTION(size_t, sudoku_steps_count, (const sudoku_steps *));
    FUNCTION(const sudoku_step *, sudoku_steps_get, (const sudoku_steps *, size_t));
    FUNCTION(const sudoku_mistake *, sudoku_steps_mistake, (const sudoku_steps *, size_t));
    FUNCTION(void, sudoku_steps_free, (sudoku_steps *));
    FUNCTION(sudoku_status, sudoku_language_new, (const char *, sudoku_language **));
    FUNCTION(sudoku_status, sudoku_language_parse, (const char *, size_t, sudoku_language **,
             sudoku_text_error *));
    FUNCTION(void, sudoku_language_free, (sudoku_language *));
    FUNCTION(sudoku_technique, sudoku_technique_named, (const char *));
    FUNCTION(sudoku_status, sudoku_techniques_new, (const sudoku_language *, sudoku_techniques **));
    FUNCTION(const sudoku_technique_info *, sudoku_techniques_get, (const sudoku_techniques *,
             size_t));
    FUNCTION(void, sudoku_techniques_free, (sudoku_techniques *));
    FUNCTION(sudoku_status, sudoku_request_check, (const sudoku_request *, char *, size_t));
    FUNCTION(sudoku_status, sudoku_request_rate, (const sudoku_request *, sudoku_rating *, const
             sudoku_options *));
    FUNCTION(const char *, sudoku_steps_mistake_text, (const sudoku_steps *, size_t));
    FUNCTION(bool, sudoku_steps_solved, (const sudoku_steps *));
    FUNCTION(sudoku_status, sudoku_request_hint, (const sudoku_request *, sudoku_steps **, const
             sudoku_options *));
    FUNCTION(sudoku_status, sudoku_enter, (const sudoku_shape *, const uint8_t *, uint8_t *,
             uint16_t *, uint32_t, uint32_t));
    FUNCTION(sudoku_status, sudoku_request_save, (const sudoku_request *, char *, size_t, size_t *));
    FUNCTION(sudoku_status, sudoku_step_apply, (const sudoku_step *, uint8_t *, uint16_t *,
             sudoku_notes));
    FUNCTION(sudoku_status, sudoku_request_explain, (const sudoku_request *, sudoku_steps **, const
             sudoku_options *));
    FUNCTION(sudoku_status, sudoku_practice, (sudoku_technique, uint64_t, uint64_t, uint64_t,
             sudoku_position **, const sudoku_options *));
    FUNCTION(void, sudoku_position_free, (sudoku_position *));
    INTEGER(sudoku_notes, uint32_t);
    INTEGER(sudoku_request_flags, uint32_t);
    INTEGER(sudoku_value_kind, uint8_t);
    FUNCTION(sudoku_status, sudoku_hint, (const uint8_t *, const uint8_t *, const uint16_t *,
             sudoku_steps **, const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_shape_effort, (const sudoku_shape *, const uint8_t *, uint32_t *,
             const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_request_effort, (const sudoku_request *, uint32_t *,
             const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_effort_batch, (const uint8_t *, size_t, sudoku_status *,
             uint32_t *, const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_shape_rate, (const sudoku_shape *, const uint8_t *,
             sudoku_rating *, const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_mistakes, (const uint8_t *, const uint8_t *, const uint16_t *,
             sudoku_mistake *, size_t *));
    FUNCTION(sudoku_status, sudoku_explain, (const uint8_t *, sudoku_steps **,
             const sudoku_options *));
    FUNCTION(const char *, sudoku_symmetry_name, (sudoku_symmetry));
    FUNCTION(sudoku_status, sudoku_parse_pattern, (const char *, size_t, uint32_t, uint8_t *,
                                                   sudoku_text_error *));
    FUNCTION(sudoku_status, sudoku_check_order, (const sudoku_order *, const char **));
    FUNCTION(sudoku_status, sudoku_generate, (uint8_t *, const sudoku_order *, uint64_t, uint64_t,
             const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_generate_batch, (uint8_t *, size_t, const sudoku_order *,
             uint64_t, uint64_t, sudoku_status *, const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_shape_check_order, (const sudoku_shape *, const sudoku_order *,
             const char **));
    FUNCTION(sudoku_status, sudoku_generate_board, (const sudoku_shape *, const sudoku_order *,
             uint64_t, uint64_t, sudoku_made **, const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_generate_board_batch, (const sudoku_shape *, size_t,
             const sudoku_order *, uint64_t, uint64_t, sudoku_status *, sudoku_made **,
             const sudoku_options *));
    FUNCTION(void, sudoku_made_free, (sudoku_made *));
    FUNCTION(const char *, sudoku_variant_name, (sudoku_variants));
    FUNCTION(sudoku_status, sudoku_generate_full, (uint8_t *, uint64_t, uint64_t));
    FUNCTION(sudoku_status, sudoku_minimize, (uint8_t *, sudoku_symmetry, uint64_t, uint64_t));
    FUNCTION(sudoku_status, sudoku_minimize_batch, (uint8_t *, size_t, sudoku_symmetry, uint64_t,
             uint64_t, sudoku_status *, const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_is_minimal, (const uint8_t *, sudoku_symmetry, bool *));
    FUNCTION(sudoku_status, sudoku_is_minimal_batch, (const uint8_t *, size_t, sudoku_symmetry,
             sudoku_status *, uint8_t *, const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_shuffle, (uint8_t *, uint64_t, uint64_t));
    FUNCTION(sudoku_status, sudoku_shuffle_batch, (uint8_t *, size_t, uint64_t, uint64_t,
             sudoku_status *, const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_automorphisms, (const uint8_t *, uint64_t *));
    FUNCTION(sudoku_status, sudoku_neighbors, (const uint8_t *, uint32_t, uint32_t, bool, sudoku_visitor,
                                               void *, const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_canonical, (uint8_t *));
    FUNCTION(sudoku_status, sudoku_canonical_batch, (uint8_t *, size_t, sudoku_status *,
             const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_shape_new, (uint32_t, uint32_t, sudoku_shape_rules,
             sudoku_shape **, sudoku_shape_error *));
    FUNCTION(sudoku_status, sudoku_shape_new_jigsaw, (const uint8_t *, size_t, sudoku_shape_rules,
             sudoku_shape **, sudoku_shape_error *));
    FUNCTION(sudoku_status, sudoku_shape_from_regions, (const uint8_t *, size_t, sudoku_shape_rules,
             sudoku_shape **, sudoku_shape_error *));
    FUNCTION(sudoku_status, sudoku_shape_with_constraints, (const sudoku_shape *, const char *const *,
             size_t, sudoku_shape **, sudoku_shape_error *));
    FUNCTION(sudoku_status, sudoku_shape_cages, (const sudoku_shape *, uint16_t *, uint16_t *));
    FUNCTION(size_t, sudoku_shape_constraint_count, (const sudoku_shape *));
    FUNCTION(sudoku_status, sudoku_shape_format_constraint, (const sudoku_shape *, size_t, char *,
             size_t, size_t *));
    FUNCTION(void, sudoku_shape_free, (sudoku_shape *));
    FUNCTION(uint32_t, sudoku_shape_size, (const sudoku_shape *));
    FUNCTION(uint32_t, sudoku_shape_box_width, (const sudoku_shape *));
    FUNCTION(uint32_t, sudoku_shape_box_height, (const sudoku_shape *));
    FUNCTION(bool, sudoku_shape_has_diagonals, (const sudoku_shape *));
    FUNCTION(const uint8_t *, sudoku_shape_regions, (const sudoku_shape *));
    FUNCTION(sudoku_status, sudoku_shape_check, (const sudoku_shape *, const uint8_t *,
             sudoku_conflict *));
    FUNCTION(sudoku_status, sudoku_find_conflicts, (const sudoku_shape *, const uint8_t *,
             sudoku_conflicts **));
    FUNCTION(size_t, sudoku_conflicts_count, (const sudoku_conflicts *));
    FUNCTION(const sudoku_conflict_details *, sudoku_conflicts_get, (const sudoku_conflicts *, size_t));
    FUNCTION(void, sudoku_conflicts_free, (sudoku_conflicts *));
    FUNCTION(sudoku_status, sudoku_shape_solve, (const sudoku_shape *, uint8_t *,
             const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_shape_count, (const sudoku_shape *, const uint8_t *, uint64_t,
             uint64_t *, const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_shape_enumerate, (const sudoku_shape *, const uint8_t *,
             sudoku_visitor, void *, const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_shape_true_candidates, (const sudoku_shape *, const uint8_t *,
             uint16_t *, const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_shape_solve_batch, (const sudoku_board *, size_t, sudoku_status *,
             uint8_t *, const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_shape_count_batch, (const sudoku_board *, size_t, uint64_t,
             sudoku_status *, uint64_t *, const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_grade_batch, (const sudoku_answer *, size_t, sudoku_status *,
             sudoku_grade *, const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_shape_generate, (const sudoku_shape *, uint8_t *, uint8_t *,
             uint64_t, uint64_t, const sudoku_options *));
    FUNCTION(sudoku_status, sudoku_shape_format, (const sudoku_shape *, const uint8_t *,
             const char *, sudoku_style, char *, size_t, size_t *));
    FUNCTION(sudoku_status, sudoku_shape_print, (const sudoku_shape *, const uint8_t *,
             const char *, sudoku_style, FILE *));
    FUNCTION(sudoku_status, sudoku_shape_format_game, (const sudoku_shape *, const uint8_t *,
             const uint8_t *, const char *, const char *, sudoku_style, char *, size_t, size_t *));
    FUNCTION(sudoku_status, sudoku_shape_export, (const sudoku_shape *, const uint8_t *,
             const uint8_t *, const char *, sudoku_export_format, char *, size_t, size_t *,
             sudoku_shape_error *));
    FUNCTION(sudoku_status, sudoku_format_step, (const sudoku_step *, sudoku_style, char *, size_t,
             size_t *));
    FUNCTION(sudoku_status, sudoku_theme_new, (const char *, sudoku_theme **, char *, size_t));
    FUNCTION(void, sudoku_theme_free, (sudoku_theme *));
    FUNCTION(sudoku_status, sudoku_render_board, (const sudoku_shape *, const uint8_t *, const uint8_t *,
             const uint16_t *, const sudoku_render_options *, sudoku_style, char *, size_t, size_t *));
    FUNCTION(sudoku_status, sudoku_render_step, (const sudoku_step *, const uint8_t *, sudoku_reveal,
             const sudoku_render_options *, sudoku_style, char *, size_t, size_t *));
}

static void integers(void) {
    INTEGER(sudoku_status, int32_t);
    INTEGER(sudoku_house_kind, uint8_t);
    INTEGER(sudoku_style, int32_t);
    INTEGER(sudoku_reveal, int32_t);
    INTEGER(sudoku_technique, uint8_t);
    INTEGER(sudoku_level, uint8_t);
    INTEGER(sudoku_mistake_kind, uint8_t);
    INTEGER(sudoku_symmetry, uint32_t);
    INTEGER(sudoku_shape_rules, uint32_t);
}

static void constants(void) {
    EXPECT(SUDOKU_RETRIES_TOO_MANY == UINT64_MAX);
    EXPECT(SUDOKU_ANY_SIZE == 0);
    EXPECT(SUDOKU_SHAPE_MAX_SIZE == 25);
    EXPECT(SUDOKU_SHAPE_MAX_CELLS == 625);
    EXPECT(SUDOKU_OK == 0);
    EXPECT(SUDOKU_NO_SOLUTION == 1);
    EXPECT(SUDOKU_MULTIPLE == 2);
    EXPECT(SUDOKU_CONFLICT == 3);
    EXPECT(SUDOKU_BAD_CELL == 4);
    EXPECT(SUDOKU_BAD_ARGUMENT == 5);
    EXPECT(SUDOKU_BAD_TEXT == 6);
    EXPECT(SUDOKU_BUFFER_TOO_SMALL == 7);
    EXPECT(SUDOKU_CANCELLED == 8);
    EXPECT(SUDOKU_LIMIT == 9);
    EXPECT(SUDOKU_INTERNAL == 10);
    EXPECT(SUDOKU_NO_MEMORY == 11);
    EXPECT(SUDOKU_IO == 12);
    EXPECT(SUDOKU_UNREAD_RULES == 13);
    EXPECT(SUDOKU_HOUSE_ROW == 0);
    EXPECT(SUDOKU_HOUSE_COLUMN == 1);
    EXPECT(SUDOKU_HOUSE_BOX == 2);
    EXPECT(SUDOKU_STYLE_LINE == 0);
    EXPECT(SUDOKU_STYLE_GRID == 1);
    EXPECT(SUDOKU_STYLE_WIDE == 2);
    EXPECT(SUDOKU_STYLE_SVG == 3);
    EXPECT(SUDOKU_GRADE_NONE == 0 && SUDOKU_GRADE_RIGHT == 1 && SUDOKU_GRADE_INCOMPLETE == 2);
    EXPECT(SUDOKU_GRADE_BREAKS_RULE == 3 && SUDOKU_GRADE_CHANGES_GIVEN == 4);
    EXPECT(SUDOKU_EXPORT_JSON == 0 && SUDOKU_EXPORT_FPUZZLES == 1 && SUDOKU_EXPORT_LINK == 2);
    EXPECT(SUDOKU_REVEAL_WHERE == 1 && SUDOKU_REVEAL_TECHNIQUE == 2 && SUDOKU_REVEAL_ANSWER == 3);
    EXPECT(SUDOKU_TECHNIQUE_NONE == 0);
    EXPECT(SUDOKU_TECHNIQUE_LAST_CELL == 1);
    EXPECT(SUDOKU_TECHNIQUE_HIDDEN_SINGLE == 2);
    EXPECT(SUDOKU_TECHNIQUE_DIRECT_POINTING == 3);
    EXPECT(SUDOKU_TECHNIQUE_DIRECT_CLAIMING == 4);
    EXPECT(SUDOKU_TECHNIQUE_DIRECT_HIDDEN_PAIR == 5);
    EXPECT(SUDOKU_TECHNIQUE_NAKED_SINGLE == 6);
    EXPECT(SUDOKU_TECHNIQUE_DIRECT_HIDDEN_TRIPLE == 7);
    EXPECT(SUDOKU_TECHNIQUE_POINTING == 8);
    EXPECT(SUDOKU_TECHNIQUE_CLAIMING == 9);
    EXPECT(SUDOKU_TECHNIQUE_NAKED_PAIR == 10);
    EXPECT(SUDOKU_TECHNIQUE_X_WING == 11);
    EXPECT(SUDOKU_TECHNIQUE_HIDDEN_PAIR == 12);
    EXPECT(SUDOKU_TECHNIQUE_NAKED_TRIPLE == 13);
    EXPECT(SUDOKU_TECHNIQUE_SWORDFISH == 14);
    EXPECT(SUDOKU_TECHNIQUE_HIDDEN_TRIPLE == 15);
    EXPECT(SUDOKU_TECHNIQUE_XY_WING == 16);
    EXPECT(SUDOKU_TECHNIQUE_XYZ_WING == 17);
    EXPECT(SUDOKU_TECHNIQUE_UNIQUE_RECTANGLE == 18);
    EXPECT(SUDOKU_TECHNIQUE_UNIQUE_LOOP == 19);
    EXPECT(SUDOKU_TECHNIQUE_NAKED_QUAD == 20);
    EXPECT(SUDOKU_TECHNIQUE_JELLYFISH == 21);
    EXPECT(SUDOKU_TECHNIQUE_HIDDEN_QUAD == 22);
    EXPECT(SUDOKU_TECHNIQUE_BUG == 23);
    EXPECT(SUDOKU_TECHNIQUE_ALIGNED_PAIR == 24);
    EXPECT(SUDOKU_TECHNIQUE_X_CYCLE == 25);
    EXPECT(SUDOKU_TECHNIQUE_Y_CYCLE == 26);
    EXPECT(SUDOKU_TECHNIQUE_X_CHAIN == 27);
    EXPECT(SUDOKU_TECHNIQUE_MIXED_CYCLE == 28);
    EXPECT(SUDOKU_TECHNIQUE_MIXED_CHAIN == 29);
    EXPECT(SUDOKU_TECHNIQUE_ALIGNED_TRIPLE == 30);
    EXPECT(SUDOKU_TECHNIQUE_NISHIO == 31);
    EXPECT(SUDOKU_TECHNIQUE_CELL_CHAINS == 32);
    EXPECT(SUDOKU_TECHNIQUE_REGION_CHAINS == 33);
    EXPECT(SUDOKU_TECHNIQUE_DYNAMIC_CHAINS == 34);
    EXPECT(SUDOKU_TECHNIQUE_DYNAMIC_CHAINS_PLUS == 35);
    EXPECT(SUDOKU_TECHNIQUE_NESTED_CHAINS == 36);
    EXPECT(SUDOKU_TECHNIQUE_BRUTE_FORCE == 37);
    EXPECT(SUDOKU_LEVEL_EASY == 1);
    EXPECT(SUDOKU_LEVEL_MEDIUM == 2);
    EXPECT(SUDOKU_LEVEL_HARD == 3);
    EXPECT(SUDOKU_LEVEL_EXPERT == 4);
    EXPECT(SUDOKU_LEVEL_EXTREME == 5);
    EXPECT(SUDOKU_LEVEL_BEGINNER == 16);

    EXPECT(SUDOKU_VARIANT_KILLER == 1);
    EXPECT(SUDOKU_VARIANT_JIGSAW == 2);
    EXPECT(SUDOKU_VARIANT_DIAGONAL == 4);
    EXPECT(SUDOKU_VARIANT_ANTI_KNIGHT == 8);
    EXPECT(SUDOKU_VARIANT_ANTI_KING == 16);
    EXPECT(SUDOKU_VARIANT_WINDOKU == 32);
    EXPECT(SUDOKU_VARIANT_NON_CONSECUTIVE == 64);
    EXPECT(SUDOKU_VARIANT_KROPKI == 128);
    EXPECT(SUDOKU_VARIANT_ODD_EVEN == 256);
    EXPECT(SUDOKU_VARIANT_THERMO == 512);
    EXPECT(SUDOKU_MISTAKE_WRONG_ENTRY == 1);
    EXPECT(SUDOKU_MISTAKE_STRUCK_OUT == 2);
    EXPECT(SUDOKU_HOUSE_DISJOINT_GROUP == 5);
    EXPECT(SUDOKU_HOUSE_EXTRA == 6);
    EXPECT(SUDOKU_NOTES_FULL == 0);
    EXPECT(SUDOKU_NOTES_PARTIAL == 1);
    EXPECT(SUDOKU_REQUEST_ALL == 1);
    EXPECT(SUDOKU_REQUEST_MESSAGES == 2);
    EXPECT(SUDOKU_VALUE_MESSAGE == 1);
    EXPECT(SUDOKU_VALUE_LIST == 2);
    EXPECT(SUDOKU_VALUE_DIGIT == 3);
    EXPECT(SUDOKU_VALUE_COUNT == 4);
    EXPECT(SUDOKU_VALUE_CELL == 5);
    EXPECT(SUDOKU_VALUE_HOUSE == 6);
    EXPECT(SUDOKU_VALUE_CANDIDATE == 7);
    EXPECT(SUDOKU_VALUE_NODE == 8);
    EXPECT(SUDOKU_VALUE_TECHNIQUE == 9);
    EXPECT(SUDOKU_VALUE_TEXT == 10);
    EXPECT(SUDOKU_VALUE_NUMBER == 11);
    EXPECT(SUDOKU_SYMMETRY_NONE == 0);
    EXPECT(SUDOKU_SYMMETRY_ROTATE180 == 1);
    EXPECT(SUDOKU_SYMMETRY_ROTATE90 == 2);
    EXPECT(SUDOKU_SYMMETRY_MIRROR == 3);
    EXPECT(SUDOKU_SYMMETRY_FLIP == 4);
    EXPECT(SUDOKU_SYMMETRY_MIRRORS == 5);
    EXPECT(SUDOKU_SYMMETRY_DIAGONAL == 6);
    EXPECT(SUDOKU_SYMMETRY_ANTIDIAGONAL == 7);
    EXPECT(SUDOKU_SYMMETRY_DIAGONALS == 8);
    EXPECT(SUDOKU_SYMMETRY_FULL == 9);
    EXPECT(SUDOKU_SHAPE_DIAGONALS == 1);
    EXPECT(SUDOKU_HOUSE_DIAGONAL == 3);
    EXPECT(SUDOKU_HOUSE_NONE == 4);
    EXPECT(SUDOKU_HOUSE_DISJOINT_GROUP == 5);
    EXPECT(SUDOKU_HOUSE_EXTRA == 6);
    EXPECT(SUDOKU_NO_REGION == 255);
}

static void layouts_on_64_bits(void) {
    SIZE(sudoku_options, 32);
    FIELD(sudoku_options, struct_size, 0, 8);
    FIELD(sudoku_options, threads, 8, 4);
    FIELD(sudoku_options, timeout_ms, 12, 4);
    FIELD(sudoku_options, progress, 16, 8);
    FIELD(sudoku_options, user_data, 24, 8);

    SIZE(sudoku_house, 2);
    FIELD(sudoku_house, kind, 0, 1);
    FIELD(sudoku_house, index, 1, 1);

    SIZE(sudoku_conflict, 8);
    FIELD(sudoku_conflict, first, 0, 2);
    FIELD(sudoku_conflict, second, 2, 2);
    FIELD(sudoku_conflict, house, 4, 2);
    FIELD(sudoku_conflict, digit, 6, 1);

    SIZE(sudoku_text_error, 256);
    FIELD(sudoku_text_error, line, 0, 8);
    FIELD(sudoku_text_error, column, 8, 4);
    FIELD(sudoku_text_error, cause, 12, 244);

    SIZE(sudoku_puzzle, 88);
    FIELD(sudoku_puzzle, line, 0, 8);
    FIELD(sudoku_puzzle, size, 8, 4);
    FIELD(sudoku_puzzle, diagonals, 12, 1);
    FIELD(sudoku_puzzle, cells, 16, 8);
    FIELD(sudoku_puzzle, marks, 24, 8);
    FIELD(sudoku_puzzle, position, 32, 8);
    FIELD(sudoku_puzzle, title, 40, 8);
    FIELD(sudoku_puzzle, shape, 48, 8);
    FIELD(sudoku_puzzle, symbols, 56, 8);
    FIELD(sudoku_puzzle, entries, 64, 8);
    FIELD(sudoku_puzzle, player_marks, 72, 8);
    FIELD(sudoku_puzzle, notes, 80, 4);

    SIZE(sudoku_rating, 16);
    FIELD(sudoku_rating, techniques, 0, 8);
    FIELD(sudoku_rating, er, 8, 1);
    FIELD(sudoku_rating, ep, 9, 1);
    FIELD(sudoku_rating, ed, 10, 1);
    FIELD(sudoku_rating, hardest, 11, 1);
    FIELD(sudoku_rating, level, 12, 1);

    SIZE(sudoku_candidate, 2);
    FIELD(sudoku_candidate, cell, 0, 1);
    FIELD(sudoku_candidate, digit, 1, 1);

    SIZE(sudoku_link, 7);
    FIELD(sudoku_link, from, 0, 2);
    FIELD(sudoku_link, to, 2, 2);
    FIELD(sudoku_link, from_on, 4, 1);
    FIELD(sudoku_link, to_on, 5, 1);
    FIELD(sudoku_link, branch, 6, 1);

    /* The library owns it, so it may grow. */
    EXPECT(sizeof(sudoku_step) >= 384);
    FIELD(sudoku_step, technique, 0, 1);
    FIELD(sudoku_step, rating, 1, 1);
    FIELD(sudoku_step, grid, 2, 81);
    FIELD(sudoku_step, marks, 84, 162);
    FIELD(sudoku_step, nudge, 248, 8);
    FIELD(sudoku_step, explanation, 256, 8);
    FIELD(sudoku_step, placements, 264, 8);
    FIELD(sudoku_step, placement_count, 272, 8);
    FIELD(sudoku_step, eliminations, 280, 8);
    FIELD(sudoku_step, elimination_count, 288, 8);
    FIELD(sudoku_step, cells, 296, 8);
    FIELD(sudoku_step, cell_count, 304, 8);
    FIELD(sudoku_step, houses, 312, 8);
    FIELD(sudoku_step, house_count, 320, 8);
    FIELD(sudoku_step, candidates, 328, 8);
    FIELD(sudoku_step, candidate_count, 336, 8);
    FIELD(sudoku_step, links, 344, 8);
    FIELD(sudoku_step, link_count, 352, 8);
    FIELD(sudoku_step, shape, 360, 8);
    FIELD(sudoku_step, shape_cells, 368, 8);
    FIELD(sudoku_step, shape_marks, 376, 8);
    FIELD(sudoku_step, name, 384, 8);
    FIELD(sudoku_step, subtype, 392, 8);
    FIELD(sudoku_step, eureka, 400, 8);
    FIELD(sudoku_step, focus, 408, 56);
    FIELD(sudoku_step, parts, 464, 8);
    FIELD(sudoku_step, part_count, 472, 8);
    FIELD(sudoku_step, reasons, 480, 8);
    FIELD(sudoku_step, groups, 488, 8);
    FIELD(sudoku_step, nudge_message, 496, 8);
    FIELD(sudoku_step, explanation_message, 504, 8);
    FIELD(sudoku_step, internal, 512, 8);

    SIZE(sudoku_link_groups, 16);
    FIELD(sudoku_link_groups, from, 0, 8);
    FIELD(sudoku_link_groups, to, 8, 8);

    EXPECT(sizeof(sudoku_technique_info) >= 72);
    FIELD(sudoku_technique_info, technique, 0, 1);
    FIELD(sudoku_technique_info, name, 8, 8);
    FIELD(sudoku_technique_info, family, 16, 8);
    FIELD(sudoku_technique_info, family_name, 24, 8);
    FIELD(sudoku_technique_info, lesson, 32, 8);
    FIELD(sudoku_technique_info, aliases, 40, 8);
    FIELD(sudoku_technique_info, alias_count, 48, 8);
    FIELD(sudoku_technique_info, strategies, 56, 8);
    FIELD(sudoku_technique_info, strategy_count, 64, 8);

    SIZE(sudoku_request, 96);
    FIELD(sudoku_request, struct_size, 0, 8);
    FIELD(sudoku_request, shape, 8, 8);
    FIELD(sudoku_request, givens, 16, 8);
    FIELD(sudoku_request, candidates, 24, 8);
    FIELD(sudoku_request, entries, 32, 8);
    FIELD(sudoku_request, marks, 40, 8);
    FIELD(sudoku_request, strategy, 48, 8);
    FIELD(sudoku_request, without, 56, 8);
    FIELD(sudoku_request, technique, 64, 8);
    FIELD(sudoku_request, cell, 72, 8);
    FIELD(sudoku_request, language, 80, 8);
    FIELD(sudoku_request, notes, 88, 4);
    FIELD(sudoku_request, flags, 92, 4);

    SIZE(sudoku_render_options, 40);
    FIELD(sudoku_render_options, struct_size, 0, 8);
    FIELD(sudoku_render_options, theme, 8, 8);
    FIELD(sudoku_render_options, language, 16, 8);
    FIELD(sudoku_render_options, symbols, 24, 8);
    FIELD(sudoku_render_options, title, 32, 8);

    SIZE(sudoku_part, 56);
    FIELD(sudoku_part, role, 0, 8);
    FIELD(sudoku_part, houses, 8, 8);
    FIELD(sudoku_part, house_count, 16, 8);
    FIELD(sudoku_part, cells, 24, 8);
    FIELD(sudoku_part, cell_count, 32, 8);
    FIELD(sudoku_part, candidates, 40, 8);
    FIELD(sudoku_part, candidate_count, 48, 8);

    SIZE(sudoku_reason, 16);
    FIELD(sudoku_reason, name, 0, 8);
    FIELD(sudoku_reason, house, 8, 2);
    FIELD(sudoku_reason, technique, 10, 1);

    SIZE(sudoku_value, 48);
    FIELD(sudoku_value, name, 0, 8);
    FIELD(sudoku_value, kind, 8, 1);
    FIELD(sudoku_value, cell, 9, 1);
    FIELD(sudoku_value, digit, 10, 1);
    FIELD(sudoku_value, on, 11, 1);
    FIELD(sudoku_value, house, 12, 2);
    FIELD(sudoku_value, technique, 14, 1);
    FIELD(sudoku_value, count, 16, 8);
    FIELD(sudoku_value, text, 24, 8);
    FIELD(sudoku_value, items, 32, 8);
    FIELD(sudoku_value, item_count, 40, 8);

    EXPECT(sizeof(sudoku_position) >= 32);
    FIELD(sudoku_position, shape, 0, 8);
    FIELD(sudoku_position, givens, 8, 8);
    FIELD(sudoku_position, entries, 16, 8);
    FIELD(sudoku_position, marks, 24, 8);

    SIZE(sudoku_mistake, 3);
    FIELD(sudoku_mistake, kind, 0, 1);
    FIELD(sudoku_mistake, cell, 1, 1);
    FIELD(sudoku_mistake, digit, 2, 1);

    SIZE(sudoku_order, 72);
    FIELD(sudoku_order, struct_size, 0, 8);
    FIELD(sudoku_order, solution, 8, 8);
    FIELD(sudoku_order, attempts, 16, 8);
    FIELD(sudoku_order, level, 24, 4);
    FIELD(sudoku_order, min_rating, 28, 4);
    FIELD(sudoku_order, max_rating, 32, 4);
    FIELD(sudoku_order, technique, 36, 4);
    FIELD(sudoku_order, min_givens, 40, 4);
    FIELD(sudoku_order, max_givens, 44, 4);
    FIELD(sudoku_order, symmetry, 48, 4);
    FIELD(sudoku_order, reserved, 52, 4);
    FIELD(sudoku_order, pattern, 56, 8);
    FIELD(sudoku_order, variants, 64, 4);
    FIELD(sudoku_order, min_cage_size, 68, 2);
    FIELD(sudoku_order, max_cage_size, 70, 2);

    EXPECT(sizeof(sudoku_made) >= 32);
    FIELD(sudoku_made, shape, 0, 8);
    FIELD(sudoku_made, givens, 8, 8);
    FIELD(sudoku_made, solution, 16, 8);
    FIELD(sudoku_made, rating, 24, 8);

    FIELD(sudoku_conflict_details, cells, 0, 8);
    FIELD(sudoku_conflict_details, cell_count, 8, 8);
    FIELD(sudoku_conflict_details, message, 16, 8);
    FIELD(sudoku_conflict_details, constraint, 24, 8);
    FIELD(sudoku_conflict_details, house, 32, 2);
    FIELD(sudoku_conflict_details, digit, 34, 1);

    SIZE(sudoku_board, 16);
    FIELD(sudoku_board, shape, 0, 8);
    FIELD(sudoku_board, cells, 8, 8);

    SIZE(sudoku_answer, 24);
    FIELD(sudoku_answer, shape, 0, 8);
    FIELD(sudoku_answer, givens, 8, 8);
    FIELD(sudoku_answer, cells, 16, 8);

    SIZE(sudoku_shape_error, 128);
    FIELD(sudoku_shape_error, cause, 0, 128);
}

int main(void) {
    functions();
    integers();
    constants();
    if (sizeof(void *) == 8) layouts_on_64_bits();
    return 0;
}
