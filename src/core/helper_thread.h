// A second thread for work that is shared out on every frame. std::async would allocate each time.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace tinyworlds {

class HelperThread {
 public:
  HelperThread();
  ~HelperThread();

  // Runs the first here and the second on the helper, and returns once both are done. Neither may throw.
  template <typename First, typename Second>
  void runBoth(const First& first, const Second& second) {
    handOver(std::cref(second));
    first();
    waitUntilIdle();
  }

 private:
  void handOver(std::function<void()> task);
  void waitUntilIdle();
  void serve();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::function<void()> task_;  // empty while it is idle
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace tinyworlds
