// Grading answers. Part of sudoku.hpp.
#ifndef SUDOKU_GRADE_HPP
#define SUDOKU_GRADE_HPP

#include <vector>

#include "batch.hpp"
#include "shape.hpp"

namespace sudoku {

/// How an answer stands to its puzzle. Of several faults, the one that is listed last counts.
enum class grade : sudoku_grade {
    none = SUDOKU_GRADE_NONE,
    right = SUDOKU_GRADE_RIGHT,
    incomplete = SUDOKU_GRADE_INCOMPLETE,
    breaks_rule = SUDOKU_GRADE_BREAKS_RULE,
    changes_given = SUDOKU_GRADE_CHANGES_GIVEN,
};

namespace detail {

/// Grades `count` answers, of which `pair` gives each by its index.
template <class Pair>
batch_of<grade> grade_pairs(std::size_t puzzles, std::size_t count, const options &how, Pair pair) {
    if (puzzles != count) ensure(SUDOKU_BAD_ARGUMENT);
    std::vector<sudoku_answer> plain;
    for (std::size_t index = 0; index < count; index++) plain.push_back(pair(index));
    std::vector<sudoku_grade> numbers(count);
    batch_of<grade> result{{SUDOKU_OK, std::vector<sudoku_status>(count)}, {}};
    finish(result, call(how)(sudoku_grade_batch, plain.data(), count, result.statuses.data(), numbers.data()));
    for (sudoku_grade number : numbers) result.values.push_back(static_cast<grade>(number));
    return result;
}

} // namespace detail

/// Grades each answer by the rules of the puzzle with the same index.
inline batch_of<grade> grade_batch(span<const grid> puzzles, span<const grid> answers, const options &how = {}) {
    return detail::grade_pairs(puzzles.size(), answers.size(), how, [&](std::size_t index) {
        return sudoku_answer{nullptr, puzzles[index].data(), answers[index].data()};
    });
}

/// The same for boards of any shapes. An answer with too few or too many cells fails alone.
inline batch_of<grade> grade_batch(span<const shaped_board> puzzles, span<const board> answers,
                                   const options &how = {}) {
    return detail::grade_pairs(puzzles.size(), answers.size(), how, [&](std::size_t index) {
        const auto &[rules, givens] = puzzles[index];
        bool fits = answers[index].size() == givens.size();
        return sudoku_answer{rules.get(), rules.checked_data(givens), fits ? answers[index].data() : nullptr};
    });
}

} // namespace sudoku

#endif
