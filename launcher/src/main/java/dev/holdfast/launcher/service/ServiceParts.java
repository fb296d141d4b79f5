package dev.holdfast.launcher.service;

import dev.holdfast.launcher.Host;
import dev.holdfast.launcher.Ports;
import dev.holdfast.launcher.postgres.Database;
import dev.holdfast.launcher.process.Part;
import dev.holdfast.launcher.process.Program;
import dev.holdfast.launcher.token.Tokens;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Makes the processes of one stack's services, wired to its servers and to each other. */
public record ServiceParts(
    ServiceJars jars, Ports ports, String kafka, Tokens tokens, Consumer<String> notices) {
  private static final int PROBE_TIMEOUT_MILLIS = 5_000;

  /**
   * One replica of a service whose jar has been unpacked.
   *
   * @param extra environment variables that win over the caller's and the launcher's own
   */
  public Part create(Service service, int replica, Database database, Map<String, String> extra)
      throws IOException {
    var variables = variables(service, replica, database);
    variables.putAll(extra);
    var callerFlags = System.getenv().getOrDefault(JvmFlags.VARIABLE, "");
    var arguments = JvmFlags.with(extra.getOrDefault(JvmFlags.VARIABLE, callerFlags));
    arguments.add("-jar");
    arguments.add(jars.jar(service).toString());
    var program = Program.java(arguments, variables, jars.folder().root());
    var health = service.url(ports, replica).resolve("/actuator/health");
    return new Part(
        service.partName(replica), program, () -> answersOk(health), jars.folder(), notices);
  }

  private Map<String, String> variables(Service service, int replica, Database database) {
    var variables = new HashMap<String, String>();
    variables.put("SERVER_ADDRESS", Host.LOOPBACK);
    variables.put("SERVER_PORT", Integer.toString(service.port(ports, replica)));
    variables.put("SPRING_DATASOURCE_URL", database.jdbcUrl());
    variables.put("SPRING_DATASOURCE_USERNAME", database.user());
    variables.put("SPRING_DATASOURCE_PASSWORD", database.password());
    variables.put("SPRING_KAFKA_BOOTSTRAP_SERVERS", kafka);
    variables.put(Tokens.SECRET_VARIABLE, tokens.secret());
    if (service == Service.ORDER) {
      variables.put("HOLDFAST_INVENTORY_URL", Service.INVENTORY.url(ports, replica).toString());
      variables.put("HOLDFAST_COUPON_URL", Service.COUPON.url(ports, replica).toString());
    }
    return variables;
  }

  private static boolean answersOk(URI url) {
    try {
      var request = (HttpURLConnection) url.toURL().openConnection(Proxy.NO_PROXY);
      request.setConnectTimeout(PROBE_TIMEOUT_MILLIS);
      request.setReadTimeout(PROBE_TIMEOUT_MILLIS);
      try {
        return request.getResponseCode() == HttpURLConnection.HTTP_OK;
      } finally {
        request.disconnect();
      }
    } catch (IOException e) {
      return false;
    }
  }
}
