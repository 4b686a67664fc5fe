// Languages, and the techniques described in them. Part of sudoku.hpp.
#ifndef SUDOKU_LANGUAGE_HPP
#define SUDOKU_LANGUAGE_HPP

#include <memory>
#include <string_view>
#include <vector>

#include "error.hpp"

namespace sudoku {

/// The sentences of one language. It never changes, and is cheap to copy.
class language {
public:
    /// English.
    language() = default;

    /// A built-in language: "en" or "ja".
    explicit language(const std::string &code) {
        sudoku_language *made = nullptr;
        const sudoku_status status = sudoku_language_new(code.c_str(), &made);
        if (status == SUDOKU_BAD_ARGUMENT) throw error(status, "no built-in language has the code " + code);
        detail::ensure(status);
        language_.reset(made, sudoku_language_free);
    }

    /// Reads the text of a language file, or throws text_error.
    static language parse(std::string_view text) {
        sudoku_language *made = nullptr;
        detail::read(sudoku_language_parse, text.data(), text.size(), &made);
        language parsed;
        parsed.language_.reset(made, sudoku_language_free);
        return parsed;
    }

    const sudoku_language *get() const { return language_.get(); }

private:
    std::shared_ptr<sudoku_language> language_;
};

/// A technique, described in one language; sudoku_technique_info describes the fields.
struct technique_info {
    sudoku_technique technique;
    std::string name, family, family_name, lesson;
    std::vector<std::string> aliases, strategies;
};

/// Every technique: those of the coach in the order in which it tries them, then the others.
inline std::vector<technique_info> techniques(const language &words = {}) {
    sudoku_techniques *made = nullptr;
    detail::ensure(sudoku_techniques_new(words.get(), &made));
    const std::unique_ptr<sudoku_techniques, void (*)(sudoku_techniques *)> owner(made, sudoku_techniques_free);
    const auto strings = [](const char *const *first, std::size_t length) {
        return std::vector<std::string>(first, first + length);
    };
    std::vector<technique_info> list;
    while (const auto *next = sudoku_techniques_get(made, list.size())) {
        list.push_back({next->technique, next->name, next->family, next->family_name, next->lesson,
                        strings(next->aliases, next->alias_count), strings(next->strategies, next->strategy_count)});
    }
    return list;
}

} // namespace sudoku

#endif
