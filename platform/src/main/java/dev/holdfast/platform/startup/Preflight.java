package dev.holdfast.platform.startup;

import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.Environment;

/** Runs before any bean is made, so that nothing is migrated in a database that will not do. */
final class Preflight implements ApplicationContextInitializer<ConfigurableApplicationContext> {
  @Override
  public void initialize(ConfigurableApplicationContext context) {
    var settings = context.getEnvironment();
    require(settings, "spring.kafka.bootstrap-servers", "Kafka's host:port");
    DatabaseCheck.run(
        require(settings, "spring.datasource.url", "jdbc:postgresql://host:port/database"),
        require(settings, "spring.datasource.username", "the user who owns the database"),
        require(settings, "spring.datasource.password", "the database user's password"));
  }

  private static String require(Environment settings, String property, String meaning) {
    // The binder, unlike the environment, leaves a password with "${" in it as it is.
    var value = Binder.get(settings).bind(property, String.class).orElse("");
    if (value == null || value.isEmpty()) {
      throw new WrongSetting("Set %s to %s.".formatted(FailedStart.variableOf(property), meaning));
    }
    return value;
  }
}
