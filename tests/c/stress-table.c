/* The table of the stress tests makes every call that the header declares. */
#include <string.h>

#include "expect.h"

static char table[1 << 17];

static void add_to_table(const char *path) {
    FILE *file = fopen(path, "r");
    size_t length = strlen(table);
    EXPECT(file && fread(table + length, 1, sizeof table - length - 1, file) > 0 && feof(file));
    fclose(file);
}

int main(void) {
    add_to_table("tests/c/stress/calls-logic.h");
    add_to_table("tests/c/stress/calls-making.h");
    add_to_table("tests/c/stress/calls-shapes.h");
    add_to_table("tests/c/stress/calls-solving.h");
    add_to_table("tests/c/stress/calls-text.h");
    FILE *header = fopen("include/sudoku.h", "r");
    EXPECT(header);
    int declared = 0, missing = 0;
    for (char line[512], call[512]; fgets(line, sizeof line, header);) {
        /* A declaration starts at the margin with its type, and has its name before the first bracket. */
        char *bracket = strchr(line, '(');
        if (!bracket || line[0] < 'a' || strncmp(line, "typedef", 7) == 0) continue;
        *bracket = '\0';
        sprintf(call, "LIB(%s)", strstr(strrchr(line, ' '), "sudoku_") + strlen("sudoku_"));
        declared++;
        if (!strstr(table, call)) missing += fprintf(stderr, "the table lacks %s\n", call) > 0;
    }
    fclose(header);
    EXPECT(declared > 0 && missing == 0);
    return 0;
}
