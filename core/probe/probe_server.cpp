#include "probe/probe_server.h"

#include "engines/opencl/runtime/driver_thread.h"
#include "probe/check/check_server.h"
#include "probe/listing.h"
#include "probe/trial_build.h"
#include "system/child_process.h"

#include <iostream>

namespace sigmill {

void answerProbe(const Fields& request, const Reply& send) {
    const std::map<std::string, void (*)(FieldReader&, const Reply&)> services{
        {"list", serveListing},   {"library", serveLibraryTrial}, {"rehearse", serveRehearsal},
        {"plan", serveCheckPlan}, {"check", serveCheck},          {"replay", serveReplay},
    };
    const Reply reply = [send](Fields message) {
        message.insert(message.begin(), "message");
        send(message);
    };
    try {
        FieldReader reader(request);
        withDriverErrorsNamed([&] { services.at(reader.text())(reader, reply); });
        send({"done"});
    } catch (const WrongAnswer& error) {
        send(makeFields("wrong-answer", error.note()));
    } catch (const Error& error) {
        send(makeFields("failure", error.note()));
    } catch (const std::exception& error) {
        send(makeFields("failure", Note(PHRASE("core", "The driver could not be tried: %1"), error.what())));
    }
}

void serveProbe(std::string_view request) {
    becomeDisposable();
    // A line of its own, whatever the driver has printed.
    answerProbe(splitFields(request), [](const Fields& line) {
        std::cout << '\n' + std::string(probeMark) + joinFields(line) + '\n' << std::flush;
    });
    // Drivers also crash and hang while they are unloaded.
    std::_Exit(0);
}

} // namespace sigmill
