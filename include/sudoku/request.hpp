// A puzzle, a position in it and a question about that; positions for practice. Part of sudoku.hpp.
#ifndef SUDOKU_REQUEST_HPP
#define SUDOKU_REQUEST_HPP

#include "language.hpp"
#include "shape.hpp"

namespace sudoku {

/// How far a player has come on a board of any shape. Each part is empty, or has every cell.
struct shape_position {
    board entries = {};
    std::vector<std::uint16_t> pencil = {};
};

/// A puzzle, and what you ask about it; sudoku_request describes the fields.
struct request {
    explicit request(const grid &puzzle, const position &progress = {})
        : givens(puzzle.begin(), puzzle.end()), player{{progress.entries.begin(), progress.entries.end()}} {
        if (progress.pencil) player.pencil.assign(progress.pencil->begin(), progress.pencil->end());
    }
    /// A grid of candidates as the puzzle, and as the player's pencil marks. On another shape, pass
    /// no givens and set `candidates`.
    explicit request(const marks &puzzle) : candidates(puzzle.begin(), puzzle.end()), player{{}, candidates} {}
    request(const shape &own_rules, board puzzle, shape_position progress = {})
        : rules(own_rules), givens(std::move(puzzle)), player(std::move(progress)) {}

    /// Nothing for the classic ones.
    std::optional<shape> rules;
    board givens;
    std::vector<std::uint16_t> candidates;
    shape_position player;
    sudoku_notes notes = SUDOKU_NOTES_FULL;
    /// Names, or empty for the default. The last two take several, with commas between them.
    std::string strategy, without, technique;
    std::optional<std::uint8_t> cell;
    bool all = false, messages = false;
    sudoku::language language;
};

namespace detail {

/// The data of `cells`, or null if there are none. The C functions cannot check their number.
template <class Cells> auto cells_or_null(Cells &cells, std::size_t cell_count) -> decltype(cells.data()) {
    return cells.empty() ? nullptr : checked_data(cells, cell_count);
}

inline sudoku_request to_c(const request &asked) {
    const std::size_t cell_count = asked.rules ? asked.rules->cell_count() : 81;
    sudoku_request given = SUDOKU_REQUEST_INIT;
    given.shape = asked.rules ? asked.rules->get() : nullptr;
    given.givens = cells_or_null(asked.givens, cell_count);
    given.candidates = cells_or_null(asked.candidates, cell_count);
    given.entries = cells_or_null(asked.player.entries, cell_count);
    given.marks = cells_or_null(asked.player.pencil, cell_count);
    given.notes = asked.notes;
    given.strategy = or_null(asked.strategy);
    given.without = or_null(asked.without);
    given.technique = or_null(asked.technique);
    given.cell = asked.cell ? &*asked.cell : nullptr;
    given.language = asked.language.get();
    if (asked.all) given.flags |= SUDOKU_REQUEST_ALL;
    if (asked.messages) given.flags |= SUDOKU_REQUEST_MESSAGES;
    return given;
}

/// Wraps a function of a handle to fill and of the options. The handle goes to
/// `owner` at once, since the progress callback may have thrown.
template <class Handle, class Function>
auto owning(std::shared_ptr<Handle> &owner, void (*release)(Handle *), Function function) {
    return [&owner, release, function](const sudoku_options *given) {
        Handle *made = nullptr;
        const sudoku_status status = function(&made, given);
        owner.reset(made, release);
        return status;
    };
}

/// Also says what is wrong with the request, or with its givens.
inline void ensure(sudoku_status status, const sudoku_request &given) {
    char cause[160];
    if (status == SUDOKU_BAD_ARGUMENT && sudoku_request_check(&given, cause, sizeof cause) == status) {
        throw error(status, cause);
    }
    given.givens ? ensure(status, given.givens, given.shape) : ensure(status);
}

} // namespace detail

/// A position with full pencil marks, where the coach's next hint has `technique`. Throws
/// SUDOKU_LIMIT if that came in none of `attempts` puzzles, where 0 means 100,000.
inline request practice(sudoku_technique technique, seed from, std::uint64_t attempts = 0, const options &how = {}) {
    std::shared_ptr<sudoku_position> owner;
    const auto make = [&](auto... rest) {
        return sudoku_practice(technique, from.value, from.index, attempts, rest...);
    };
    detail::ensure(detail::call(how)(detail::owning(owner, sudoku_position_free, make)));
    request made(detail::grid_at(owner->givens), {detail::grid_at(owner->entries), detail::marks_at(owner->marks)});
    if (owner->shape) made.rules = shape::copy_of(owner->shape);
    return made;
}

} // namespace sudoku

#endif
