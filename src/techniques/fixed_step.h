// 프레임레이트와 상관없이 시뮬레이션을 일정한 간격(틱)으로 돌리고, 그릴 때는 두 틱 사이를 보간한다.
// 틱 사이에 눌렀다 뗀 버튼은 래치에 담아 두었다가 한 번씩만 전한다.
//
// A fixed timestep. Runs a simulation in ticks of one length, whatever the frame rate. Times are in seconds.
// The picture trails the simulation by up to one tick, and time beyond maxCatchUp in one frame is dropped for
// good.
#pragma once

namespace tinyworlds {

struct FixedStepSettings {
  // s. Too long and fast things tunnel and input lags; too short and the ticks cost more than the frame.
  double tick = 1.0 / 120;
  // s of real time that one frame may simulate. Under a frame's length the game runs slow. With no bound, a
  // slow frame asks for more ticks and gets slower still: the spiral of death.
  double maxCatchUp = 0.25;
};

struct FixedStepState {
  // The accumulator: real time not yet simulated, in ticks. Draw with it as the interpolation factor between
  // the last two states.
  double remainder = 0;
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
  // Call when the button goes down.
  void press();
  // Call when it goes up.
  void release() { down_ = false; }
  // Whether it is down now, whatever the ticks have read.
  [[nodiscard]] bool down() const { return down_; }
  // Call once a tick.
  ButtonSample sample();

 private:
  bool down_ = false;
  int unread_ = 0;
};

}  // namespace tinyworlds
