#pragma once

namespace weft {

// Components start in this order and end in the reverse.
enum class Layer { errors, reactor, scheduler, sync, io, code, transfer, sapi, thread, interfaces, bindings };

// A part of the engine that takes part in PHP's life cycle. Define one as a constant at file scope.
class Component {
public:
    struct Steps {
        void (*start_module)(int module_number) = nullptr;
        void (*start_request)() = nullptr;
        // With the extensions' shutdown: after destructors, while objects are still allocated.
        void (*end_request)() = nullptr;
        // After objects and resources are freed, just before the request's heap goes.
        void (*after_request)() = nullptr;
        void (*end_module)() = nullptr;
    };

    Component(Layer layer, Steps steps) noexcept;

    static void start_module(int module_number);
    static void run_forwards(void (*Steps::*step)());
    static void run_backwards(void (*Steps::*step)());
};

}  // namespace weft
