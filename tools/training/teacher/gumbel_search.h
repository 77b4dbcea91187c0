#pragma once

#include <random>
#include <span>
#include <vector>

#include "tools/training/teacher/question.h"

namespace dolmen::gomoku::teacher {

// A tree search that stops for each of the teacher's answers. Its root follows "Policy improvement
// by planning with Gumbel" (Danihelka et al., 2022). All values are Black's.
class GumbelSearch {
 public:
  struct Effort {
    int simulations = 0;
    // The most moves that the root considers. Each round halves them.
    int rivals = 0;
  };

  struct WeighedMove {
    Point move;
    float log_chance = 0;
  };

  struct Outcome {
    Point move;
    float value = 0;
    // Of `move`, which noise may have made a poor one.
    float value_of_move = 0;
    // For every allowed move: the policy, as the search has improved it.
    std::vector<WeighedMove> policy;
  };

  // `answer` is about `board`, which must outlive this. `noise` may be null.
  GumbelSearch(Board& board, const Answer& answer, Effort effort, std::mt19937_64* noise);

  // Takes the board to the next position that needs an answer. Returns false, with the board back
  // at the root, once the search is over.
  bool find_question();
  void hear(const Answer& answer);
  Outcome outcome() const;

 private:
  static constexpr int kNoChild = -1;

  struct Edge {
    Point move;
    float logit = 0;
    float prior = 0;
    // Of the values found below, or the one value if that is proved.
    float sum = 0;
    int visits = 0;
    int child = kNoChild;
    bool is_proved = false;

    float mean() const { return is_proved ? sum : sum / static_cast<float>(visits); }
  };

  struct TreeNode {
    std::vector<Edge> edges;
    float sign = 1;
    float own_value = 0;
    float sum = 0;
    int visits = 1;
  };

  // A node, and one of its edges.
  struct Step {
    int node = 0;
    int edge = 0;
  };

  struct Rival {
    int edge = 0;
    float noisy_logit = 0;
  };

  void add_node(const Answer& answer);
  bool choose_next_round();
  bool descend();
  void back_up(float value, bool is_proved);
  static int most_urgent_edge(const TreeNode& node);
  float logits_per_value() const;
  Edge& edge_of(Step step) { return nodes_[step.node].edges[step.edge]; }

  Board* board_;
  int root_ply_;
  std::vector<TreeNode> nodes_;
  std::vector<Step> path_;
  // The best first.
  std::vector<Rival> rivals_;
  int simulations_per_round_ = 0;
  int simulations_in_round_ = 0;
};

}  // namespace dolmen::gomoku::teacher
