// New puzzles of any shape, with their solutions and ratings. Part of sudoku.hpp.
#ifndef SUDOKU_MADE_HPP
#define SUDOKU_MADE_HPP

#include "logic.hpp"

namespace sudoku {

/// A new puzzle; sudoku_made describes its parts.
struct made {
    /// All its rules, with any new regions, cages and other clues.
    shape rules;
    board puzzle, solution;
    std::optional<sudoku::rating> rating;
};

namespace detail {

inline made copy_of(const sudoku_made &found) {
    const shape rules = shape::copy_of(found.shape);
    const auto cells = [&](const std::uint8_t *first) { return board(first, first + rules.cell_count()); };
    return {rules, cells(found.givens), cells(found.solution),
            found.rating ? std::optional(*found.rating) : std::nullopt};
}

/// Owns what the library stores, even if the progress callback throws.
struct made_handles {
    explicit made_handles(std::size_t count) : all(count) {}
    made_handles(const made_handles &) = delete;
    ~made_handles() { std::for_each(all.begin(), all.end(), sudoku_made_free); }

    std::vector<sudoku_made *> all;
};

} // namespace detail

/// A new puzzle with exactly one solution, under `rules` and the order's variants. Throws
/// SUDOKU_NO_SOLUTION if no grid obeys those, and SUDOKU_LIMIT if no attempt meets the order.
inline made generate_board(const shape &rules, seed from, const order &wanted = {}, const options &how = {}) {
    const sudoku_order given = detail::checked(wanted, rules.get());
    detail::made_handles owner(1);
    const sudoku_status status =
        detail::call(how)(sudoku_generate_board, rules.get(), &given, from.value, from.index, owner.all.data());
    if (status == SUDOKU_NO_SOLUTION) throw error(status, "no grid obeys these rules");
    if (status == SUDOKU_LIMIT) throw error(status, "no puzzle met the requirements; raise attempts, or ask for less");
    detail::ensure(status);
    return detail::copy_of(*owner.all[0]);
}

/// `count` such puzzles, made on several threads. One that failed has no value.
inline batch_of<std::optional<made>> generate_boards(const shape &rules, std::size_t count, seed from,
                                                     const order &wanted = {}, const options &how = {}) {
    const sudoku_order given = detail::checked(wanted, rules.get());
    detail::made_handles owner(count);
    batch_of<std::optional<made>> result{{SUDOKU_OK, std::vector<sudoku_status>(count)}};
    detail::finish(result, detail::call(how)(sudoku_generate_board_batch, rules.get(), count, &given, from.value,
                                             from.index, result.statuses.data(), owner.all.data()));
    for (const sudoku_made *one : owner.all) {
        result.values.push_back(one ? std::optional(detail::copy_of(*one)) : std::nullopt);
    }
    return result;
}

} // namespace sudoku

#endif
