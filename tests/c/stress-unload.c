/* dlclose really unloads the library, and leaves nothing to run when a thread that used it exits. */
#define _GNU_SOURCE
#include <dlfcn.h>

#include "stress/isolate.h"

static void *library;

typedef void any_function(void);

static any_function *find(const char *name) {
    any_function *function;
    *(void **)&function = dlsym(library, name);
    EXPECT(function);
    return function;
}

#define LIB(name) ((__typeof__(&sudoku_##name))find("sudoku_" #name))
#include "stress/calls.h"

/* A copy, since this program is linked to the library itself. Neither may call into the other. */
static char path[] = "/tmp/libsudoku-XXXXXX";

static void remove_copy(void) { remove(path); }

static void copy_library(const char *original) {
    FILE *from = fopen(original, "rb"), *to = fdopen(mkstemp(path), "wb");
    EXPECT(from && to && atexit(remove_copy) == 0);
    char piece[4096];
    for (size_t size; (size = fread(piece, 1, sizeof piece, from)) > 0;) EXPECT(fwrite(piece, size, 1, to) == 1);
    EXPECT(fclose(from) == 0 && fclose(to) == 0);
}

static void *load_use_and_unload(void *unused) {
    EXPECT((library = dlopen(path, RTLD_NOW)));
    learn_results(SLOW);
    expect_usual_results(SLOW, 2);
    EXPECT(dlclose(library) == 0);
#ifdef __GLIBC__
    /* Other C libraries may keep any library loaded. */
    EXPECT(!dlopen(path, RTLD_NOW | RTLD_NOLOAD));
#endif
    return unused;
}

/* A process has about a thousand thread keys, so no load may keep one. */
static void *load_briefly(void *unused) {
    EXPECT((library = dlopen(path, RTLD_NOW)));
    trial t = new_trial(2);
    t.grids = 2;
    EXPECT(rate_batch(&t) == SUDOKU_OK && dlclose(library) == 0);
    end_trial(&t);
    return unused;
}

int main(void) {
    const char *original = getenv("SUDOKU_LIBRARY");
    EXPECT(original && *sudoku_status_message(SUDOKU_OK));
    copy_library(original);
    join(start_thread(NULL, load_use_and_unload));
    load_use_and_unload(NULL);
    for (int i = 0; i < (is_under_valgrind() ? 2 : 1100); i++) join(start_thread(NULL, load_briefly));
    return 0;
}
