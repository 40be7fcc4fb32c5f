// Everything about the planet that the user can set.
#pragma once

#include "scenes/planet/world/geography.h"
#include "scenes/planet/world/steering.h"
#include "techniques/follow_camera.h"
#include "techniques/platform_carry.h"
#include "techniques/surface_walker.h"

namespace tinyworlds::planet {

struct Settings {
  Terrain terrain = Terrain::hills;
  bool wander = true;
  Steering steering = Steering::tank;
  WalkerSettings walker;

  double spin = 0.6;  // of the first turntable, in radians a second; the second turns the other way
  CarrySettings carry;

  double liftSpeed = 2;  // m/s, on the moons
  bool showField = false;
  bool showContacts = false;

  bool wide = false;
  bool recentre = true;
  bool watchTurntable = false;
  FollowCameraSettings camera;

  bool arrows = false;
  bool trail = false;
  bool guides = false;

  // Each of these is right when on. Off, it makes one of the mistakes in mistakes.h.
  bool cameraUp = true;
  bool transport = true;
  bool reproject = true;
  bool uprightProps = true;
  bool routing = true;
  bool airCarry = true;
  bool landingCheck = true;
  bool exactRotation = true;
  bool grabAxisTurns = true;
  bool smoothUp = true;  // these two are in moons/mistakes.h
  bool liftCarry = true;
};

}  // namespace tinyworlds::planet
