// What a Worker and its server say to each other, over a socket.
#pragma once

#include <sys/socket.h>

#include <cerrno>

#include "fuzz/libfuzzer/worker/assumptions.hpp"

namespace banrye::fuzz {

inline constexpr int server_socket = 3;

/// The case's bytes follow it.
struct Request {
  /// `end` asks the process that has run earlier cases to end.
  enum Kind : std::uint64_t { run, show_and_run, end };

  Kind kind;
  std::uint64_t size;
  double cpu_seconds;
};

/// A failure is told on stderr, before this is sent.
struct Reply {
  enum Kind : std::uint32_t { ready, passed, differed, died };

  Kind kind;
  int status;  ///< Of a death, as waitpid gives it.
  double cpu_seconds;
  Attempts attempts;
};

/// Each is false if the other side has gone.
inline bool send_all(int socket, const void* bytes, std::size_t size) {
  for (const char* at = static_cast<const char*>(bytes); size > 0;) {
    const ssize_t sent = send(socket, at, size, MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return false;
    if (sent > 0) at += sent, size -= sent;
  }
  return true;
}

inline bool receive_all(int socket, void* bytes, std::size_t size) {
  for (char* at = static_cast<char*>(bytes); size > 0;) {
    const ssize_t got = recv(socket, at, size, 0);
    if (got == 0 || (got < 0 && errno != EINTR)) return false;
    if (got > 0) at += got, size -= got;
  }
  return true;
}

}  // namespace banrye::fuzz
