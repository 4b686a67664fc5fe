/* The C part of libsudoku._native, which cffi compiles after Python.h.

   A call through cffi costs about as much as solving a puzzle does. So the calls that take only
   microseconds are ordinary Python functions here. All else goes through cffi. */
#include <sudoku.h>

#ifdef _MSC_VER
#define _Thread_local __declspec(thread)
#endif

/* cffi defines this, to call Python. */
static bool on_progress(void *, uint64_t, uint64_t);

/* Python sees Ctrl-C only while it runs, but taking the GIL from a busy thread costs milliseconds.
   So only one report in 16 goes through. */
static bool poll_signals(void *user_data, uint64_t done, uint64_t total) {
    static _Thread_local unsigned reports;
    return ++reports % 16 != 0 || on_progress(user_data, done, total);
}

/* Copies a list or tuple of exactly `length` ints from 0 to 9. */
static bool copy_items(PyObject *items, Py_ssize_t length, uint8_t *cells) {
    const bool is_list = PyList_CheckExact(items);
    if (!(is_list || PyTuple_CheckExact(items)) || Py_SIZE(items) != length) return false;
    for (Py_ssize_t i = 0; i < length; i++) {
        PyObject *item = is_list ? PyList_GetItem(items, i) : PyTuple_GetItem(items, i);
        int overflow;
        const long value = PyLong_CheckExact(item) ? PyLong_AsLongAndOverflow(item, &overflow) : -1;
        if (value < 0 || value > 9) return false;
        cells[i] = (uint8_t)value;
    }
    return true;
}

static bool copy_lists(PyObject *items, uint8_t *cells) {
    if (!PyList_CheckExact(items) || Py_SIZE(items) != 9) return copy_items(items, 81, cells);
    for (Py_ssize_t row = 0; row < 9; row++) {
        if (!copy_items(PyList_GetItem(items, row), 9, cells + row * 9)) return false;
    }
    return true;
}

/* Copies bytes, or a contiguous array of native integers, that are all from 0 to 9. */
static bool copy_buffer(PyObject *source, uint8_t *cells) {
    Py_buffer view;
    if (PyObject_GetBuffer(source, &view, PyBUF_C_CONTIGUOUS | PyBUF_FORMAT) != 0) {
        PyErr_Clear();
        return false;
    }
    const Py_ssize_t width = view.itemsize;
    bool valid = strchr("bBhHiIlLqQ", view.format[0]) && view.len == 81 * width &&
                 (view.ndim == 1 || (view.ndim == 2 && view.shape[0] == 9));
    for (Py_ssize_t i = 0; valid && i < 81; i++) {
        /* Seen as unsigned, a negative number is a large one. */
        const uint64_t value = width == 1   ? ((const uint8_t *)view.buf)[i]
                               : width == 2 ? ((const uint16_t *)view.buf)[i]
                               : width == 4 ? ((const uint32_t *)view.buf)[i]
                                            : ((const uint64_t *)view.buf)[i];
        valid = value <= 9;
        cells[i] = (uint8_t)value;
    }
    PyBuffer_Release(&view);
    return valid;
}

static bool copy_text(PyObject *text, uint8_t grid[81]) {
    Py_ssize_t length;
    const char *utf8 = PyUnicode_AsUTF8AndSize(text, &length);
    if (!utf8) PyErr_Clear();
    return utf8 && sudoku_parse(utf8, (size_t)length, grid, NULL) == SUDOKU_OK;
}

static PyObject *plain_cells(PyObject *Py_UNUSED(module), PyObject *puzzle) {
    uint8_t cells[81];
    const bool copied = PyUnicode_CheckExact(puzzle)   ? copy_text(puzzle, cells)
                        : PyObject_CheckBuffer(puzzle) ? copy_buffer(puzzle, cells)
                                                       : copy_lists(puzzle, cells);
    return copied ? PyBytes_FromStringAndSize((const char *)cells, 81) : Py_NewRef(Py_None);
}

/* Copies the arguments: a grid, then `wanted` unsigned integers. */
static bool take(PyObject *const *arguments, Py_ssize_t count, uint8_t grid[81], uint64_t *numbers,
                 Py_ssize_t wanted) {
    if (count != 1 + wanted || !PyBytes_Check(arguments[0]) || Py_SIZE(arguments[0]) != 81) {
        PyErr_BadArgument();
        return false;
    }
    memcpy(grid, PyBytes_AsString(arguments[0]), 81);
    for (Py_ssize_t i = 0; i < wanted; i++) {
        numbers[i] = PyLong_AsUnsignedLongLong(arguments[1 + i]);
        if (PyErr_Occurred()) return false;
    }
    return true;
}

/* Defines a function of a `grid` and `wanted` numbers `n`. It makes `call` without the GIL, which
   may write to `scratch`, and then returns `result`, or the status negated. */
#define GRID_FUNCTION(name, wanted, scratch, call, result)                                        \
    static PyObject *name(PyObject *Py_UNUSED(module), PyObject *const *given, Py_ssize_t count) { \
        uint8_t grid[81];                                                                         \
        uint64_t n[3];                                                                            \
        scratch;                                                                                  \
        if (!take(given, count, grid, n, wanted)) return NULL;                                    \
        PyThreadState *state = PyEval_SaveThread();                                               \
        const sudoku_status status = call;                                                        \
        PyEval_RestoreThread(state);                                                              \
        return status ? PyLong_FromLong(-status) : result;                                        \
    }

/* The same for a call whose result is the changed grid. */
#define CHANGE(name, wanted, call) \
    GRID_FUNCTION(name, wanted, (void)0, call, PyBytes_FromStringAndSize((const char *)grid, 81))

CHANGE(solve_cells, 0, sudoku_solve(grid, NULL))
CHANGE(solve_any_cells, 0, sudoku_solve_any(grid))
CHANGE(canonical_cells, 0, sudoku_canonical(grid))
CHANGE(shuffle_cells, 2, sudoku_shuffle(grid, n[0], n[1]))
CHANGE(minimize_cells, 3, sudoku_minimize(grid, (sudoku_symmetry)n[0], n[1], n[2]))
CHANGE(generate_cells, 2, sudoku_generate(grid, NULL, n[0], n[1], NULL))
GRID_FUNCTION(count_cells, 1, uint64_t found, sudoku_count(grid, n[0], &found, NULL),
              PyLong_FromUnsignedLongLong(found))
GRID_FUNCTION(format_cells, 1, char text[512],
              sudoku_format(grid, (sudoku_style)n[0], text, sizeof text, NULL),
              PyUnicode_FromString(text))

#define ENTRY(name) {#name, (PyCFunction)(void (*)(void))name, METH_FASTCALL, NULL}

/* cffi makes the module, so these join it afterwards. _native.pyi describes them. */
static void add_functions(void) {
    static PyMethodDef functions[] = {
        {"plain_cells", plain_cells, METH_O, NULL},
        ENTRY(solve_cells),
        ENTRY(solve_any_cells),
        ENTRY(canonical_cells),
        ENTRY(shuffle_cells),
        ENTRY(minimize_cells),
        ENTRY(generate_cells),
        ENTRY(count_cells),
        ENTRY(format_cells),
        {NULL, NULL, 0, NULL},
    };
    const PyGILState_STATE state = PyGILState_Ensure();
    PyObject *module = PyImport_AddModule("libsudoku._native");
    if (!module || PyModule_AddFunctions(module, functions) != 0) PyErr_WriteUnraisable(NULL);
    PyGILState_Release(state);
}
