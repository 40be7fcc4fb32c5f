#include "core/helper_thread.h"

#include <utility>

namespace tinyworlds {

HelperThread::HelperThread() : thread_(&HelperThread::serve, this) {}

HelperThread::~HelperThread() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

void HelperThread::handOver(std::function<void()> task) {
  {
    const std::lock_guard lock(mutex_);
    task_ = std::move(task);
  }
  changed_.notify_all();
}

void HelperThread::waitUntilIdle() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return !task_; });
}

void HelperThread::serve() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return task_ || closing_; });
    if (closing_) return;
    task_();
    task_ = nullptr;
    changed_.notify_all();
  }
}

}  // namespace tinyworlds
