package dev.holdfast.generator;

import org.springframework.core.ResolvableType;

/** Names that stand without a package or an outer class, since generated clients use them. */
final class SchemaNames {
  private SchemaNames() {}

  /** One record may be both read and written, and then has a schema for each. */
  static String of(ResolvableType type, Spelling spelling) {
    var name = (type.hasGenerics() ? of(type.getGeneric().toClass()) : "") + of(type.toClass());
    if (spelling == Spelling.PATCH) return name + "Patch";
    return spelling == Spelling.REQUEST && !name.contains("Request") ? name + "Request" : name;
  }

  /** {@code CouponView.Status} is {@code CouponStatus}. */
  static String of(Class<?> type) {
    var name = type.getSimpleName().replaceFirst("View$", "");
    var outer = type.getEnclosingClass();
    if (outer == null || !outer.isRecord()) return name;
    return name.startsWith(of(outer)) ? name : of(outer) + name;
  }
}
