/* A large allocation that fails is a status, nothing leaks, and memory does not grow with the job. */
#define _GNU_SOURCE
#include "stress/isolate.h"
#include "stress/calls.h"

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
#include <errno.h>
#include <malloc.h>

/* The C library's allocator under a budget. These take the place of its own, for libsudoku too. */
void *__libc_memalign(size_t alignment, size_t size);
void __libc_free(void *block);

/* Requests up to this size are always granted, since the library need not check them. */
enum { SMALL = 64 << 10 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static size_t budget = SIZE_MAX, used, peak, least_refused;

static void *allocate(size_t alignment, size_t size) {
    pthread_mutex_lock(&lock);
    bool fits = size <= SMALL || used + size <= budget;
    if (!fits && used + size < least_refused) least_refused = used + size;
    void *block = fits ? __libc_memalign(alignment, size) : NULL;
    used += malloc_usable_size(block);
    if (used > peak) peak = used;
    pthread_mutex_unlock(&lock);
    if (!block) errno = ENOMEM;
    return block;
}

int posix_memalign(void **block, size_t alignment, size_t size) {
    return (*block = allocate(alignment, size)) ? 0 : ENOMEM;
}

void *malloc(size_t size) { return allocate(16, size); }

void free(void *block) {
    pthread_mutex_lock(&lock);
    used -= malloc_usable_size(block);
    pthread_mutex_unlock(&lock);
    __libc_free(block);
}

void *calloc(size_t count, size_t size) {
    void *block = allocate(16, count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

void *realloc(void *old, size_t size) {
    size_t old_size = malloc_usable_size(old);
    if (old && size <= old_size) return old;
    void *block = malloc(size);
    if (block && old) {
        memcpy(block, old, old_size);
        free(old);
    }
    return block;
}

/*
 * Raises the budget from nothing, each time past the request that was refused, until the call
 * succeeds. Returns whether any request was refused.
 */
static bool starve(const call *c, uint32_t threads) {
    uint64_t usual = results(c, new_trial(1));
    for (size_t room = 0;;) {
        trial t = new_trial(threads);
        size_t before = used;
        least_refused = SIZE_MAX;
        budget = before + room;
        sudoku_status status = run(c, &t);
        budget = SIZE_MAX;
        /* The C library keeps memory for threads. */
        EXPECT_OF(c, threads > 1 || used == before);
        if (status == SUDOKU_OK) EXPECT_OF(c, t.digest == usual);
        else EXPECT_OF(c, status == SUDOKU_NO_MEMORY && least_refused < SIZE_MAX);
        if (least_refused == SIZE_MAX) return room > 0;
        size_t least_rise = room / (c->traits & SLOW ? 1 : 32);
        room = least_refused - before > room + least_rise ? least_refused - before : room + least_rise + 1;
    }
}

/* The text or the puzzle that the two calls below are given. */
static char sample[1 << 18];
static size_t sample_size;

static sudoku_status take_all(trial *t, sudoku_reader *reader) {
    TRY(sudoku_reader_feed(reader, sample, sample_size));
    TRY(sudoku_reader_finish(reader));
    for (const sudoku_puzzle *puzzle;;) {
        sudoku_status status = sudoku_reader_next(reader, &puzzle, NULL);
        if (status != SUDOKU_BAD_TEXT && !puzzle) return status;
        note(t, (uint64_t)status);
    }
}

static sudoku_status read_sample(trial *t) { return with_reader(t, take_all); }

static sudoku_status explain_sample(trial *t) { return explain_one(t, sample); }

/* What the reader holds grows with a line or a record, whatever that is made of. */
static void starve_on_long_text(void) {
    const char *pieces[] = {"1,", "1 ", "|", "[1],", "[1,2,3,4],", "\"a\":\"b\",", "\"title\":1,", "{\"puzzle\":1},",
                            "\"" REFERENCE "\","};
    for (size_t i = 0; i < 2 * sizeof pieces / sizeof *pieces; i++) {
        const char *piece = pieces[i / 2];
        sample[0] = i % 2 ? '[' : ' ';
        for (sample_size = 1; sample_size < 2 * SMALL; sample_size += strlen(piece))
            strcpy(sample + sample_size, piece);
        EXPECT(starve(&(call){piece, read_sample, SLOW}, 1));
    }
}

/* A refusal is the usual result here, and only lack of memory is passed on. */
static sudoku_status unless_refused(sudoku_status status) {
    EXPECT(status != SUDOKU_OK);
    return status == SUDOKU_NO_MEMORY ? status : SUDOKU_OK;
}

static sudoku_status pass_sample_as_names(trial *t) {
    sudoku_language *language;
    sudoku_reader *reader;
    sudoku_shape *shape;
    TRY(unless_refused(sudoku_language_new(sample, &language)));
    TRY(unless_refused(sudoku_reader_new(SUDOKU_ANY_SIZE, sample, &reader)));
    TRY(sudoku_shape_new(3, 3, 0, &shape, NULL));
    sudoku_status status = sudoku_shape_parse(shape, REFERENCE, 81, sample, output(t, 81, 1), NULL);
    sudoku_shape_free(shape);
    return unless_refused(status);
}

static void starve_on_long_names(void) {
    memset(sample, 'a', sizeof sample - 1);
    starve(&(call)CALL(pass_sample_as_names, SLOW), 1);
}

static void starve_on_each_technique(void) {
    FILE *file = fopen("tests/cases/techniques.tsv", "r");
    EXPECT(file);
    while (fgets(sample, sizeof sample, file)) {
        sample[81] = '\0';
        starve(&(call){sample, explain_sample, SLOW}, 1);
    }
    fclose(file);
}

static size_t peak_for(const call *c, size_t grids) {
    trial t = new_trial(1);
    t.grids = grids;
    size_t before = peak = used;
    results(c, t);
    return peak - before;
}

static bool count_down(void *left, const uint8_t *solution) { return solution && --*(int *)left > 0; }

static size_t peak_for_solutions(uint32_t box_height, int solutions) {
    const uint8_t empty[144] = {0};
    sudoku_shape *shape;
    size_t before = peak = used;
    EXPECT(sudoku_shape_new(3, box_height, 0, &shape, NULL) == SUDOKU_OK);
    EXPECT(sudoku_shape_enumerate(shape, empty, count_down, &solutions, NULL) == SUDOKU_OK && solutions == 0);
    sudoku_shape_free(shape);
    return peak - before;
}

int main(void) {
    if (is_under_valgrind()) return skipped("Valgrind has an allocator of its own");
    int failures = 0;
    EACH_CALL(c, 0) {
        /* In a child, so that an abort can be named. */
        pid_t child = start_child();
        if (child == 0) {
            if (c->make != shape_generate_largest) starve(c, 1);
            if (c->traits & STOPS || c->make == count_on_threads) starve(c, 2);
            /* Less than a byte a grid, once there are enough for a whole chunk. */
            size_t slack = 4096;
            /* These ask other questions at each index, which may fill more of the search's bounded stacks. */
            if (c->make == generate_batch || c->make == minimize_batch) slack = 192 << 10;
            if (c->traits & BATCH) EXPECT_OF(c, peak_for(c, 6144) < peak_for(c, 2048) + slack);
            _exit(0);
        }
        if (!succeeds(child)) failures += fprintf(stderr, "%s failed\n", c->name) > 0;
    }
    EXPECT(failures == 0);
    starve_on_long_text();
    starve_on_long_names();
    starve_on_each_technique();
    for (uint32_t height = 2; height <= 4; height++)
        EXPECT(peak_for_solutions(height, 200000) < peak_for_solutions(height, 20000) + 180000);
    return 0;
}
#else
int main(void) { return skipped("it needs glibc's own allocator"); }
#endif
