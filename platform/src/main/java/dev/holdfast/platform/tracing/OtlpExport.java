package dev.holdfast.platform.tracing;

import io.opentelemetry.api.common.Attributes;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.context.Context;
import io.opentelemetry.sdk.autoconfigure.AutoConfiguredOpenTelemetrySdk;
import io.opentelemetry.sdk.trace.SdkTracerProvider;
import io.opentelemetry.sdk.trace.data.LinkData;
import io.opentelemetry.sdk.trace.samplers.Sampler;
import io.opentelemetry.sdk.trace.samplers.SamplingResult;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import org.springframework.core.type.AnnotatedTypeMetadata;

/**
 * Sends spans to a collector, as OpenTelemetry's own settings say. It exists only if they name one,
 * because the SDK would otherwise try localhost.
 */
@Configuration(proxyBeanMethods = false)
@Conditional(OtlpExport.CollectorIsNamed.class)
class OtlpExport {
  @Bean
  SdkTracerProvider tracerProvider(Environment environment) {
    var settings = new HashMap<String, String>();
    Binder.get(environment)
        .bind("otel", Bindable.mapOf(String.class, String.class))
        .ifBound(otel -> otel.forEach((name, value) -> settings.put("otel." + name, value)));
    return AutoConfiguredOpenTelemetrySdk.builder()
        .addPropertiesSupplier(() -> settings)
        .addSamplerCustomizer((configured, config) -> new KeepingBatches(configured))
        // Spring closes it, and so sends what is left, once the last request has been answered.
        .disableShutdownHook()
        .build()
        .getOpenTelemetrySdk()
        .getSdkTracerProvider();
  }

  static final class CollectorIsNamed implements Condition {
    @Override
    public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
      return Stream.of("otel.exporter.otlp.endpoint", "otel.exporter.otlp.traces.endpoint")
          .anyMatch(name -> !context.getEnvironment().getProperty(name, "").isBlank());
    }
  }

  /** Only a batch starts with links, and only to sampled spans, whose links must lead somewhere. */
  private record KeepingBatches(Sampler others) implements Sampler {
    @Override
    public SamplingResult shouldSample(
        Context parent,
        String traceId,
        String name,
        SpanKind kind,
        Attributes attributes,
        List<LinkData> links) {
      return links.isEmpty()
          ? others.shouldSample(parent, traceId, name, kind, attributes, links)
          : SamplingResult.recordAndSample();
    }

    @Override
    public String getDescription() {
      return "KeepingBatches{" + others.getDescription() + "}";
    }
  }
}
