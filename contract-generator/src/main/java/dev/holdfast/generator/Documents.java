package dev.holdfast.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.springframework.core.io.ClassPathResource;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.representer.Representer;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Reads and writes the trees that the files are made of. */
final class Documents {
  private static final JsonMapper JSON = JsonMapper.shared();
  private static final int LINE_WIDTH = 110;

  private Documents() {}

  static ObjectNode object() {
    return JSON.createObjectNode();
  }

  static ObjectNode ref(String target) {
    return object().put("$ref", target);
  }

  static ObjectNode described(ObjectNode node, String description) {
    return description.isEmpty() ? node : node.put("description", description);
  }

  /** Reads YAML, and so also JSON. */
  static ObjectNode parse(String text) {
    return JSON.valueToTree(new Yaml().<Object>load(text));
  }

  /** The parts of a document that no code gives. */
  static ObjectNode template(String name) {
    try {
      return parse(new ClassPathResource(name, Documents.class).getContentAsString(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String json(JsonNode document) {
    var separators =
        Separators.createDefaultInstance().withObjectNameValueSpacing(Separators.Spacing.AFTER);
    return JSON.writer().with(new DefaultPrettyPrinter(separators)).writeValueAsString(document)
        + "\n";
  }

  static String yaml(JsonNode document) {
    var options = new DumperOptions();
    options.setWidth(LINE_WIDTH);
    var representer = new InlineLists(options);
    representer.setDefaultFlowStyle(FlowStyle.BLOCK);
    options.setDefaultFlowStyle(FlowStyle.BLOCK);
    return "# Written by contracts/regenerate, from the code.\n"
        + new Yaml(representer, options).dump(JSON.treeToValue(document, Object.class));
  }

  /** Keeps a list of plain values on one line. */
  private static final class InlineLists extends Representer {
    InlineLists(DumperOptions options) {
      super(options);
    }

    @Override
    protected Node representSequence(Tag tag, Iterable<?> items, FlowStyle style) {
      var list = (SequenceNode) super.representSequence(tag, items, style);
      if (list.getValue().stream().allMatch(ScalarNode.class::isInstance)) {
        list.setFlowStyle(FlowStyle.FLOW);
      }
      return list;
    }
  }
}
