package dev.holdfast.platform.apidocs;

import dev.holdfast.contracts.Rejection;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Documents the rejections that a route answers with 409. Naming none means all of them. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Rejects {
  Rejection[] value() default {};
}
