package dev.holdfast.system.faults;

import dev.holdfast.launcher.service.Service;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/**
 * A call that is safe to repeat.
 *
 * @param key the idempotency key, or null for a route that needs none
 * @param waitSeconds how long the service may wait for the saga
 */
record Request(
    Service service, String method, String path, String body, String key, int waitSeconds) {

  static Request get(Service service, String path) {
    return of(service, "GET", path, null);
  }

  static Request post(Service service, String path, Map<String, ?> body) {
    return of(service, "POST", path, body);
  }

  static Request put(Service service, String path, Map<String, ?> body) {
    return of(service, "PUT", path, body);
  }

  private static Request of(Service service, String method, String path, Map<String, ?> body) {
    var json = body == null ? "" : JsonMapper.shared().writeValueAsString(body);
    return new Request(service, method, path, json, null, 2);
  }

  Request keyed(String newKey) {
    return new Request(service, method, path, body, newKey, waitSeconds);
  }

  Request withoutWaiting() {
    return new Request(service, method, path, body, key, 0);
  }

  @Override
  public String toString() {
    return method + " " + path + " " + body + (key == null ? "" : " " + key);
  }
}
