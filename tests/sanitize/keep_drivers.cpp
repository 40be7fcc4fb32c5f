// Linked into the program in the sanitize preset alone. GLX unloads Mesa's driver before the leak check, and
// what the driver's static variables point to would then look lost.
extern "C" int dlclose(void* /*library*/) { return 0; }
