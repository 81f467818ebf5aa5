// A right solution to LeetCode 752. `fewest stress open_lock.cpp` calls its class, and ignores its
// main. That makes it a command too:
//
//     c++ -O2 open_lock.cpp -o open_lock && fewest lock stress -- ./open_lock

#include <iostream>
#include <queue>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        unordered_set<string> seen(deadends.begin(), deadends.end());
        queue<pair<string, int>> todo;
        if (seen.insert("0000").second) todo.emplace("0000", 0);
        for (; !todo.empty(); todo.pop()) {
            const string code = todo.front().first;
            const int moves = todo.front().second;
            if (code == target) return moves;
            for (int wheel = 0; wheel < 4; ++wheel) {
                for (int turn : {1, 9}) {
                    string next = code;
                    next[wheel] = static_cast<char>('0' + (code[wheel] - '0' + turn) % 10);
                    if (seen.insert(next).second) todo.emplace(next, moves + 1);
                }
            }
        }
        return -1;
    }
};

int main() {
    // The input is ["0201","0101"] and then "0202", so the last quoted code is the target.
    vector<string> codes;
    for (string between, code; getline(cin, between, '"') && getline(cin, code, '"');) {
        codes.push_back(code);
    }
    const string target = codes.back();
    codes.pop_back();
    cout << Solution().openLock(codes, target) << '\n';
}
