// Calls a C++ solution. protocol.rs says how, and call.h is written for each problem.

#include "leetcode.h"
using namespace std;

// The solution may have a main of its own, which must not run.
#define main unused_main
#include "solution.cpp"
#undef main

namespace fewest {

// The next character that is not a separator.
int next_mark() {
    int mark;
    while ((mark = std::getchar()) == ',' || mark == '\n') {}
    if (mark == EOF) std::_Exit(0);
    return mark;
}

void read(int& number) {
    std::ungetc(next_mark(), stdin);
    if (std::scanf("%d", &number) != 1) std::abort();
}

void read(std::string& word) {
    next_mark();
    for (int letter; (letter = std::getchar()) != '"';) word += static_cast<char>(letter);
}

void read(char& symbol) {
    std::string word;
    fewest::read(word);
    symbol = word[0];
}

template <class Item>
void read(std::vector<Item>& items) {
    next_mark();
    for (int mark; (mark = next_mark()) != ']';) {
        std::ungetc(mark, stdin);
        fewest::read(items.emplace_back());
    }
}

std::string json(bool truth) { return truth ? "true" : "false"; }

std::string json(char symbol) {
    char text[16];
    std::snprintf(text, sizeof text, "\"\\u%04x\"", static_cast<unsigned char>(symbol));
    return text;
}

template <class Number>
std::string json(Number number) {
    return std::to_string(number);
}

template <class Item>
std::string json(const std::vector<Item>& items) {
    std::string text;
    for (const Item& item : items) text += (text.empty() ? "" : ",") + fewest::json(item);
    return "[" + text + "]";
}

void reply(const std::string& object) {
    std::printf("\036fewest%s\n", object.c_str());
    std::fflush(stdout);
}

}  // namespace fewest

int main() {
    fewest::reply("{}");
    for (;;) {
        std::cout.setstate(std::ios::failbit);
        std::cerr.setstate(std::ios::failbit);
#include "call.h"
        fewest::reply("{\"answer\":" + fewest::json(answer) + "}");
    }
}
