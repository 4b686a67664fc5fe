// Statuses as exceptions. Part of sudoku.hpp.
#ifndef SUDOKU_ERROR_HPP
#define SUDOKU_ERROR_HPP

#include <cstdint>
#include <new>
#include <stdexcept>
#include <string>

#include "conflicts.hpp"

namespace sudoku {

/// A call failed. Lack of memory is std::bad_alloc instead.
class error : public std::runtime_error {
public:
    explicit error(sudoku_status failure) : error(failure, sudoku_status_message(failure)) {}
    error(sudoku_status failure, const std::string &message)
        : std::runtime_error(message), status(failure) {}

    /// Why, such as SUDOKU_NO_SOLUTION.
    sudoku_status status;
};

namespace detail {

inline std::string cell_name(unsigned cell, unsigned size) {
    return "r" + std::to_string(cell / size + 1) + "c" + std::to_string(cell % size + 1);
}

} // namespace detail

/// Givens break a rule.
class conflict_error : public error {
public:
    conflict_error(const sudoku_conflict &clash, const std::string &message)
        : error(SUDOKU_CONFLICT, message), conflict(clash) {}

    sudoku_conflict conflict;
};

/// Text is not a puzzle. `line` and `column` count from 1.
class text_error : public error {
public:
    explicit text_error(const sudoku_text_error &fault)
        : error(SUDOKU_BAD_TEXT, "line " + std::to_string(fault.line) + ", column " +
                                     std::to_string(fault.column) + ": " + fault.cause),
          line(fault.line), column(fault.column) {}

    std::uint64_t line;
    std::uint32_t column;
};

namespace detail {

inline void ensure(sudoku_status status) {
    if (status == SUDOKU_NO_MEMORY) throw std::bad_alloc();
    if (status != SUDOKU_OK) throw error(status);
}

/// Also names the cells at fault, for a board of `shape` or a 9x9 grid.
inline void ensure(sudoku_status status, const std::uint8_t *cells,
                   const sudoku_shape *shape = nullptr) {
    if (status == SUDOKU_OK) return;
    const unsigned size = shape ? sudoku_shape_size(shape) : 9;
    sudoku_conflict clash{};
    if (status == SUDOKU_CONFLICT &&
        status == (shape ? sudoku_shape_check(shape, cells, &clash) : sudoku_check(cells, &clash))) {
        if (clash.house.kind != SUDOKU_HOUSE_NONE) {
            throw conflict_error(clash, cell_name(clash.first, size) + " and " + cell_name(clash.second, size) +
                                            " clash: both hold " + std::to_string(clash.digit));
        }
        std::vector<conflict> all;
        ensure(find_conflicts(shape, cells, all));
        throw conflict_error(clash, all.at(0).message);
    }
    for (unsigned cell = 0; status == SUDOKU_BAD_CELL && cell < size * size; cell++) {
        if (cells[cell] <= size) continue;
        throw error(status, cell_name(cell, size) + " holds " + std::to_string(cells[cell]) +
                                ", but a cell holds 0 (empty) to " + std::to_string(size));
    }
    ensure(status);
}

/// Calls `function` with `arguments` and a sudoku_text_error.
template <class Function, class... Arguments> void read(Function function, Arguments... arguments) {
    sudoku_text_error fault;
    const sudoku_status status = function(arguments..., &fault);
    if (status == SUDOKU_BAD_TEXT) throw text_error(fault);
    ensure(status);
}

} // namespace detail
} // namespace sudoku

#endif
