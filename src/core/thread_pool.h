// Threads for work that is shared out on every frame. std::async would allocate each time.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace tinyworlds {

class ThreadPool {
 public:
  // The caller's thread counts as one. With one, as in a build without threads, it does all the work.
  explicit ThreadPool(std::size_t threads = std::thread::hardware_concurrency()) : threads_(threads) {}
  ~ThreadPool();

  // Calls task(0) to task(count - 1), in any order, and returns once all are done. None may throw.
  // Threads start when they are first needed.
  template <typename Task>
  void forEach(std::size_t count, const Task& task) {
    run(count, std::cref(task));
  }

 private:
  void run(std::size_t count, std::function<void(std::size_t)> task);
  void takeTasks(std::unique_lock<std::mutex>& lock);
  void serve();

  std::size_t threads_;
  std::mutex mutex_;
  std::condition_variable workArrived_;
  std::condition_variable workDone_;
  std::function<void(std::size_t)> task_;
  std::size_t unstarted_ = 0;
  std::size_t unfinished_ = 0;
  bool closing_ = false;
  std::vector<std::thread> workers_;
};

}  // namespace tinyworlds
