package dev.holdfast.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.RecordComponent;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/** The Javadoc in the sources, as Markdown. It is empty where there is none. */
final class Prose {
  /** Of each source file: the comments by names such as {@code Outer.Inner.method}. */
  private static final Map<Class<?>, Map<String, String>> COMMENTS = new HashMap<>();

  private Prose() {}

  static String of(Class<?> type) {
    return description(comment(type, ""));
  }

  static String of(Method method) {
    return description(comment(method.getDeclaringClass(), "." + method.getName()));
  }

  static String of(Enum<?> constant) {
    return description(comment(constant.getDeclaringClass(), "." + constant.name()));
  }

  static String of(RecordComponent field) {
    return tag(comment(field.getDeclaringRecord(), ""), field.getName());
  }

  static String of(Parameter parameter) {
    var method = parameter.getDeclaringExecutable();
    return tag(comment(method.getDeclaringClass(), "." + method.getName()), parameter.getName());
  }

  private static String description(String comment) {
    return markdown(comment.split("@param", 2)[0]);
  }

  /** A tag's text is a phrase, with no capital letter and often no full stop. */
  private static String tag(String comment, String name) {
    var tag = Pattern.compile("(?s)@param " + name + "\\s(.+?)(?=@param|$)").matcher(comment);
    if (!tag.find()) return "";
    var text = markdown(tag.group(1));
    return Character.toUpperCase(text.charAt(0)) + text.substring(1).replaceFirst("\\.?$", ".");
  }

  private static String markdown(String javadoc) {
    return javadoc
        .replaceAll("\\s+", " ")
        .replaceAll("\\{@link (?:[a-z]+\\.)*", "{@code ")
        .replaceAll("\\{@code ([^}]*)}", "`$1`")
        .replace(" <p>", "\n\n")
        .strip();
  }

  private static String comment(Class<?> type, String member) {
    var name = type.getName().substring(type.getPackageName().length()).replace('$', '.');
    return COMMENTS
        .computeIfAbsent(type.getNestHost(), Prose::parse)
        .getOrDefault(name + member, "");
  }

  private static Map<String, String> parse(Class<?> topLevel) {
    var compiler = ToolProvider.getSystemJavaCompiler();
    try (var files = compiler.getStandardFileManager(null, null, UTF_8)) {
      var source = files.getJavaFileObjects(sourceOf(topLevel));
      var task = (JavacTask) compiler.getTask(null, files, null, null, null, source);
      var unit = task.parse().iterator().next();
      var comments = new HashMap<String, String>();
      for (var type : unit.getTypeDecls()) {
        collect(Trees.instance(task), TreePath.getPath(unit, type), "", comments);
      }
      return comments;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void collect(Trees trees, TreePath path, String outer, Map<String, String> into) {
    var name =
        switch (path.getLeaf()) {
          case ClassTree type -> outer + "." + type.getSimpleName();
          case MethodTree method -> outer + "." + method.getName();
          case VariableTree field -> outer + "." + field.getName();
          default -> "";
        };
    var comment = trees.getDocComment(path);
    if (comment != null) into.put(name, comment);
    if (path.getLeaf() instanceof ClassTree type) {
      type.getMembers().forEach(member -> collect(trees, new TreePath(path, member), name, into));
    }
  }

  /** A module's classes are in its {@code target} folder, as a jar or not. */
  private static Path sourceOf(Class<?> type) {
    var classes = type.getProtectionDomain().getCodeSource().getLocation();
    return Path.of(URI.create(classes.toString()))
        .resolveSibling("../src/main/java/" + type.getName().replace('.', '/') + ".java")
        .normalize();
  }
}
