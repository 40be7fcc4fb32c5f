// 화면 속도와 상관없이 시뮬레이션을 일정한 간격(틱)으로 돌리고, 그릴 때는 두 틱 사이를 보간한다.
// 틱 사이에 눌렀다 뗀 단추는 걸쇠에 담아 두었다가 한 번씩만 전한다.
//
// Runs a simulation in ticks of one length, whatever the frame rate. Times are in seconds. The picture
// trails the simulation by up to one tick, and time beyond maxCatchUp in one frame is dropped for good.
#pragma once

namespace tinyworlds {

struct FixedStepSettings {
  double tick = 1.0 / 120;
  double maxCatchUp = 0.25;  // without a bound, a slow frame asks for more ticks and gets slower still
};

struct FixedStepState {
  double remainder = 0;  // real time not yet simulated, in ticks: also the blend from the last state but one
};

// Adds a frame's real time and returns the number of ticks to run.
int ticksDue(FixedStepState& state, const FixedStepSettings& settings, double elapsed);

struct ButtonSample {
  bool held = false;
  bool pressed = false;  // true on exactly one tick for each press
};

// Keeps presses until a tick reads them, so none is lost in a frame with no tick or doubled in one with two.
class ButtonLatch {
 public:
  void press();
  void release() { down_ = false; }
  [[nodiscard]] bool down() const { return down_; }
  ButtonSample sample();  // call once a tick

 private:
  bool down_ = false;
  int unread_ = 0;
};

}  // namespace tinyworlds
