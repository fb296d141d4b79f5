package dev.holdfast.generator;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static org.springframework.core.annotation.AnnotatedElementUtils.findMergedAnnotation;

import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.context.annotation.ClassPathScanningCandidateComponentProvider;
import org.springframework.core.ResolvableType;
import org.springframework.core.type.filter.AnnotationTypeFilter;
import org.springframework.http.ResponseEntity;
import org.springframework.util.ClassUtils;
import org.springframework.util.ReflectionUtils;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** A controller method, whether Spring MVC calls it or the direct way does. */
record Route(Class<?> controller, Method method, RequestMapping mapping) {
  static final String JSON = "application/json";

  static Stream<Route> allIn(String packageName) {
    var scanner = new ClassPathScanningCandidateComponentProvider(false);
    scanner.addIncludeFilter(new AnnotationTypeFilter(RestController.class));
    return scanner.findCandidateComponents(packageName).stream()
        .map(bean -> ClassUtils.resolveClassName(requireNonNull(bean.getBeanClassName()), null))
        .flatMap(Route::allOf)
        .sorted(comparing(Route::path).thenComparing(Route::verb).thenComparing(Route::mediaType));
  }

  private static Stream<Route> allOf(Class<?> controller) {
    return Stream.of(ReflectionUtils.getUniqueDeclaredMethods(controller))
        .flatMap(
            method ->
                Stream.ofNullable(findMergedAnnotation(method, RequestMapping.class))
                    .map(mapping -> new Route(controller, method, mapping)));
  }

  ResolvableType bodyType() {
    var returned = ResolvableType.forMethodReturnType(method, controller);
    return returned.toClass() == ResponseEntity.class ? returned.getGeneric() : returned;
  }

  String path() {
    var outer = findMergedAnnotation(method.getDeclaringClass(), RequestMapping.class);
    return (outer == null ? "" : String.join("", outer.path())) + String.join("", mapping.path());
  }

  /** Whether all three services have it. */
  boolean isShared() {
    return method.getDeclaringClass().getName().startsWith("dev.holdfast.platform.");
  }

  String verb() {
    return mapping.method()[0].name();
  }

  String mediaType() {
    return mapping.produces().length == 0 ? JSON : mapping.produces()[0];
  }

  /** Any one of them will do. None means that any token will. */
  List<Scope> scopes() {
    var declared = annotations(Requires.class);
    return declared.isEmpty() ? List.of() : List.of(declared.getLast().value());
  }

  /** Those of the controller, then those of the method. */
  <A extends Annotation> List<A> annotations(Class<A> type) {
    return Stream.concat(
            Stream.of(method.getDeclaringClass().getAnnotationsByType(type)),
            Stream.of(method.getAnnotationsByType(type)))
        .toList();
  }

  String prose() {
    var prose = Prose.of(method);
    if (prose.isEmpty()) {
      throw new IllegalStateException(method + " needs Javadoc, which describes it in OpenAPI.");
    }
    return prose;
  }
}
