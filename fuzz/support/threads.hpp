#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace banrye::fuzz {

/// The cores that this process may use.
int core_count();

/// Runs work(0) to work(threads - 1) at once, and throws the first exception when all have ended.
void in_parallel(int threads, const std::function<void(int)>& work);

/// Runs work(0) to work(count - 1), handed out in order to so many threads. After an exception, no
/// more are started.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work,
                  int threads = core_count());

/// Lends objects that are costly to make, and that only one thread may use at a time.
template <class Item>
class ObjectPool {
 public:
  /// Gives `work` an idle item, or else one from `make`. An item whose work throws is destroyed.
  template <class Make, class Work>
  auto use(const Make& make, const Work& work) {
    std::unique_ptr<Item> item = take();
    if (!item) item = make();
    auto result = work(*item);
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(item));
    return result;
  }

 private:
  std::unique_ptr<Item> take() {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) return nullptr;
    std::unique_ptr<Item> item = std::move(idle_.back());
    idle_.pop_back();
    return item;
  }

  std::mutex mutex_;
  std::vector<std::unique_ptr<Item>> idle_;
};

}  // namespace banrye::fuzz
