package dev.holdfast.platform.startup;

import java.util.Locale;
import org.apache.kafka.common.config.ConfigException;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.boot.SpringBootExceptionReporter;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;

/** Reports a start that failed over a setting in one sentence, in place of a stack trace. */
@Order(Ordered.HIGHEST_PRECEDENCE)
final class FailedStart implements SpringBootExceptionReporter {
  @Override
  public boolean reportException(Throwable failure) {
    var sentence = adviceOn(failure);
    if (sentence != null) LoggerFactory.getLogger(FailedStart.class).error(sentence);
    return sentence != null;
  }

  /** The innermost cause knows best. Null if no setting is to blame. */
  static @Nullable String adviceOn(Throwable failure) {
    var inner = failure.getCause() == null ? null : adviceOn(failure.getCause());
    if (inner != null) return inner;
    return switch (failure) {
      case WrongSetting wrong -> wrong.getMessage();
      case BindException unreadable when unreadable.getProperty() != null ->
          "Change %s, whose value is not a valid %s."
              .formatted(
                  variableOf(unreadable.getName().toString()),
                  unreadable.getTarget().getType().toClass().getSimpleName());
      case ConfigException kafka ->
          WrongSetting.because("Change the SPRING_KAFKA_ settings", kafka).getMessage();
      case FlywayValidateException foreign ->
          "Give this service a database of its own in SPRING_DATASOURCE_URL: another service, or"
              + " another build of this one, has migrated that one.";
      default -> null;
    };
  }

  static String variableOf(String property) {
    return property.replaceAll("\\W", "_").toUpperCase(Locale.ROOT);
  }
}
