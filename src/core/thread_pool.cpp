#include "core/thread_pool.h"

#include <algorithm>
#include <system_error>
#include <utility>

namespace tinyworlds {

ThreadPool::~ThreadPool() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  workArrived_.notify_all();
  for (std::thread& worker : workers_) worker.join();
}

void ThreadPool::run(std::size_t count, std::function<void(std::size_t)> task) {
  try {
    while (workers_.size() + 1 < std::min(count, threads_)) workers_.emplace_back(&ThreadPool::serve, this);
  } catch (const std::system_error&) {  // the system has no more to give
    threads_ = workers_.size() + 1;
  }
  std::unique_lock lock(mutex_);
  task_ = std::move(task);
  unstarted_ = unfinished_ = count;
  if (count > 1) workArrived_.notify_all();
  takeTasks(lock);
  workDone_.wait(lock, [this] { return unfinished_ == 0; });
}

void ThreadPool::takeTasks(std::unique_lock<std::mutex>& lock) {
  while (unstarted_ > 0) {
    const std::size_t index = --unstarted_;
    lock.unlock();
    task_(index);
    lock.lock();
    if (--unfinished_ == 0) workDone_.notify_one();
  }
}

void ThreadPool::serve() {
  std::unique_lock lock(mutex_);
  while (!closing_) {
    takeTasks(lock);
    workArrived_.wait(lock, [this] { return unstarted_ > 0 || closing_; });
  }
}

}  // namespace tinyworlds
