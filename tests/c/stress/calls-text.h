/* Part of calls.h: reading and writing text. */

#define GRID_WITH_TITLE                                                                       \
    "Caf\xC3\xA9\n. . 1 | . . 3 | 9 6 .\n. 4 . | . 9 7 | . . .\n. 8 7 | . . . | . . 5\n"      \
    "------+-------+------\n. . . | . . 9 | 3 4 .\n. 5 . | . . . | . . 6\n. . . | 1 6 . | 2 . .\n" \
    "------+-------+------\n. . . | 6 . . | . . 9\n6 . . | . . . | 1 . .\n. . 3 | . 8 . | . . ."
#define JSON "{\"title\": \"Caf\\u00e9\", \"puzzle\": \"" REFERENCE "\"}"
#define THREE_PUZZLES JSON "\n" GRID_WITH_TITLE "\n" TRAP

static void note_string(trial *t, const char *text) { note_bytes(t, text, strlen(text)); }

static sudoku_status names(trial *t) {
    /* It is left out of the results, which are compared between back ends. */
    EXPECT(*LIB(backend)());
    note_string(t, LIB(status_message)(SUDOKU_LIMIT));
    note_string(t, LIB(version)());
    note_string(t, LIB(technique_name)(SUDOKU_TECHNIQUE_X_WING));
    note_string(t, LIB(variant_name)(SUDOKU_VARIANT_KILLER));
    note_string(t, LIB(level_name)(SUDOKU_LEVEL_HARD));
    note_string(t, LIB(symmetry_name)(SUDOKU_SYMMETRY_FULL));
    return SUDOKU_OK;
}

/* Writes each style, into buffers that just fit and that are a byte short. */
static sudoku_status format(trial *t) {
    const uint8_t *puzzle = given(t, REFERENCE);
    for (sudoku_style style = SUDOKU_STYLE_LINE; style <= SUDOKU_STYLE_SVG; style++) {
        size_t length;
        EXPECT(LIB(format)(puzzle, style, NULL, 0, &length) == SUDOKU_BUFFER_TOO_SMALL);
        EXPECT(LIB(format)(puzzle, style, output(t, length, 1), length, NULL) == SUDOKU_BUFFER_TOO_SMALL);
        TRY(LIB(format)(puzzle, style, output(t, length + 1, 1), length + 1, NULL));
    }
    end_trial(t);
    return LIB(format_game)(given(t, REFERENCE), given(t, EMPTY), marks(t, REFERENCE), string(t, "<title>"),
                            SUDOKU_STYLE_SVG, output(t, 1 << 16, 1), 1 << 16, output(t, 1, sizeof(size_t)));
}

static sudoku_status themed(trial *t) {
    sudoku_render_options how = SUDOKU_RENDER_OPTIONS_INIT;
    sudoku_theme *theme;
    EXPECT(LIB(theme_new)(string(t, "sepia"), &theme, output(t, 10, 1), 10) == SUDOKU_BAD_ARGUMENT);
    TRY(LIB(theme_new)(string(t, "{\"base\": \"dark\", \"ink\": \"#fff\"}"), &theme, NULL, 0));
    how.theme = theme;
    sudoku_status status = LIB(render_board)(NULL, given(t, REFERENCE), given(t, EMPTY), marks(t, REFERENCE), &how,
                                             SUDOKU_STYLE_SVG, output(t, 1 << 16, 1), 1 << 16, NULL);
    LIB(theme_free)(theme);
    return status;
}

/* A stream over a buffer, or NULL for lack of memory. */
static FILE *stream(const void *bytes, size_t size, const char *mode) {
    FILE *file = fmemopen((void *)bytes, size, mode);
    if (file) setbuf(file, NULL);
    return file;
}

static sudoku_status print(trial *t) {
    FILE *file = stream(output(t, 512, 1), 512, "w");
    if (!file) return SUDOKU_NO_MEMORY;
    sudoku_status status = LIB(print)(given(t, REFERENCE), SUDOKU_STYLE_GRID, file);
    fclose(file);
    return status;
}

static sudoku_status parse(trial *t) {
    const char *texts[] = {REFERENCE, GRID_WITH_TITLE, JSON};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        const char *text = bare_text(t, texts[i]);
        TRY(LIB(parse)(text, strlen(texts[i]), output(t, 81, 1), NULL));
        TRY(LIB(parse_marks)(text, strlen(texts[i]), output(t, 81, sizeof(uint16_t)), NULL));
    }
    return SUDOKU_OK;
}

/* Each text is cut where a reader might look further. */
static sudoku_status parse_bad_text(trial *t) {
    const char *texts[] = {&REFERENCE[1], "{\"title\": \"\\u00", "\xE3\x83", "[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[1"};
    sudoku_text_error *error = unnoted_output(t, 1, sizeof *error);
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        sudoku_status status = LIB(parse)(bare_text(t, texts[i]), strlen(texts[i]), output(t, 81, 1), error);
        if (status != SUDOKU_BAD_TEXT) return status == SUDOKU_OK ? SUDOKU_INTERNAL : status;
        note_string(t, error->cause);
    }
    return SUDOKU_OK;
}

/* Each parser of JSON must stop before the stack ends. */
static sudoku_status parse_deep_json(trial *t) {
    char *text = memset(unnoted_output(t, 5000, 1), '[', 5000);
    const char start[] = "{\"type\":\"cage\",\"grid\":[[{}]],\"cells\":";
    memcpy(text, start, strlen(start));
    text[4999] = '\0';
    const char *sealed_text = sealed(t, text);
    sudoku_shape *shape;
    sudoku_theme *theme;
    EXPECT(LIB(shape_with_constraints)(NULL, &sealed_text, 1, &shape, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(LIB(theme_new)(text, &theme, NULL, 0) == SUDOKU_BAD_ARGUMENT);
    EXPECT(LIB(parse)(text, strlen(text), output(t, 81, 1), NULL) == SUDOKU_BAD_TEXT);
    return SUDOKU_OK;
}

static sudoku_status parse_regions(trial *t) {
    return LIB(parse_regions)(bare_text(t, JIGSAW), strlen(JIGSAW), output(t, 625, 1),
                              output(t, 1, sizeof(uint32_t)), NULL);
}

static sudoku_status with_reader(trial *t, sudoku_status (*use)(trial *, sudoku_reader *)) {
    sudoku_reader *reader;
    TRY(LIB(reader_new)(SUDOKU_ANY_SIZE, NULL, &reader));
    sudoku_status status = use(t, reader);
    LIB(reader_free)(reader);
    return status;
}

/* Takes out three puzzles, which come from `file` unless that is NULL. */
static sudoku_status take_three(trial *t, sudoku_reader *reader, FILE *file) {
    for (int i = 0; i < 3; i++) {
        const sudoku_puzzle *puzzle;
        TRY(file ? LIB(reader_next_from)(reader, file, &puzzle, NULL) : LIB(reader_next)(reader, &puzzle, NULL));
        EXPECT(puzzle);
        note_bytes(t, puzzle->cells, 81);
        note_string(t, puzzle->title ? puzzle->title : "");
    }
    return SUDOKU_OK;
}

static sudoku_status feed_pieces(trial *t, sudoku_reader *reader) {
    const char *text = bare_text(t, THREE_PUZZLES);
    TRY(LIB(reader_expect_more)(reader, true));
    TRY(LIB(reader_feed)(reader, text, 50));
    TRY(LIB(reader_feed)(reader, text + 50, strlen(THREE_PUZZLES) - 50));
    TRY(LIB(reader_finish)(reader));
    return take_three(t, reader, NULL);
}

static sudoku_status feed_lines(trial *t, sudoku_reader *reader) {
    const char *line = bare_text(t, REFERENCE "\n");
    uint8_t *cells = output(t, 81 * t->grids, 1);
    size_t taken = 0, count;
    for (size_t i = 0; i <= t->grids; i++, taken += count) {
        TRY(i < t->grids ? LIB(reader_feed)(reader, line, 82) : LIB(reader_finish)(reader));
        TRY(LIB(reader_next_grids)(reader, cells + 81 * taken, t->grids - taken, &count, NULL));
    }
    EXPECT(taken == t->grids);
    return SUDOKU_OK;
}

static sudoku_status feed_file(trial *t, sudoku_reader *reader) {
    FILE *file = stream(bare_text(t, THREE_PUZZLES), strlen(THREE_PUZZLES), "r");
    if (!file) return SUDOKU_NO_MEMORY;
    sudoku_status status = take_three(t, reader, file);
    fclose(file);
    return status;
}

static sudoku_status read_pieces(trial *t) { return with_reader(t, feed_pieces); }

static sudoku_status read_grids(trial *t) { return with_reader(t, feed_lines); }

static sudoku_status read_file(trial *t) { return with_reader(t, feed_file); }
