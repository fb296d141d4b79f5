package dev.holdfast.inventory.spreadsheet;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Named.named;

import dev.holdfast.inventory.spreadsheet.ImportErrors.LineError;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.problem.ProblemException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SheetTest {
  private static final String CLEAN = "sku,name,on_hand\nMUG,Café mug,5\n0042,Tee,12\n";
  private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

  @TempDir Path folder;

  private record Reading(List<Row> rows, List<LineError> errors, Sheet.Summary summary) {
    List<List<String>> cells() {
      return rows.stream().map(Row::cells).toList();
    }

    List<String> messages() {
      return errors.stream().map(error -> error.line() + ": " + error.detail()).toList();
    }
  }

  static Stream<Named<String>> savedFiles() {
    return Stream.of(
        named("byte order mark", "\uFEFF" + CLEAN),
        named("byte order mark before a quote", "\uFEFF\"sku\"" + CLEAN.substring(3)),
        named("CRLF", CLEAN.replace("\n", "\r\n")),
        named("CR", CLEAN.replace("\n", "\r")),
        named("no last line end", CLEAN.strip()),
        named("semicolons", CLEAN.replace(',', ';')),
        named("tabs", CLEAN.replace(',', '\t')),
        named("sep line", "sep=^\r\n" + CLEAN.replace(',', '^')),
        named("header in words", CLEAN.replace("sku,name,on_hand", "SKU , Name,On Hand")),
        named("header in camel case", CLEAN.replace("on_hand", "onHand")),
        named("header on two lines", CLEAN.replace("on_hand", "\"On\nHand\"")),
        named("title", "\"Spring\" list, by SKU\n\nSKU,all\n" + CLEAN),
        named("title with commas", "A, b, c, d;;\n;;\n" + CLEAN.replace(',', ';')),
        named("empty rows", CLEAN.replace("\n", "\n\n,,\n   \n")),
        named("empty columns", CLEAN.replace("\n", ",,\n")),
        named("empty column first", "," + CLEAN.replace("\n", "\n,")),
        named("empty cells past the header", CLEAN.replace("5\n", "5,,\n")),
        named("padding", CLEAN.replace(",", "\u00A0 , ")),
        named("padded quotes", CLEAN.replace("Café mug", " \"Café mug\" ")),
        named("line break in a name", CLEAN.replace("Café mug", "\"Café \r\n  mug\n\"")),
        named("tab in a name", CLEAN.replace("Café mug", "Café\tmug")),
        named("separate accents", CLEAN.replace("é", "e\u0301")),
        named("other order", "on_hand,name,sku\n5,Café mug,MUG\n12,Tee,0042\n"));
  }

  @ParameterizedTest
  @MethodSource("savedFiles")
  void readsLikeTheCleanFile(String file) throws IOException {
    var reading = read(file);

    assertThat(reading.errors()).isEmpty();
    assertThat(reading.summary().ignoredColumns()).isEmpty();
    assertThat(reading.cells())
        .containsExactly(
            List.of("MUG", "Café mug", "", "", "", "", "", "", "", "5"),
            List.of("0042", "Tee", "", "", "", "", "", "", "", "12"));
  }

  @Test
  void linesAreTheFilesOwn() throws IOException {
    var reading = read("sep=;\r\nTitle\r\n\r\nsku;name\r\nA;\"two\r\nlines\"\r\n;\r\nB;b\r\n");

    assertThat(reading.rows()).extracting(Row::line).containsExactly(5, 8);
  }

  @Test
  void readsTheStatedCharset() throws IOException {
    for (var charset : List.of(WINDOWS_1252, UTF_16)) {
      assertThat(read(CLEAN.getBytes(charset), charset).cells()).isEqualTo(read(CLEAN).cells());
    }
  }

  @Test
  void namesEachLineThatIsNotInTheCharset() throws IOException {
    var file = "sku,name\n" + "A,plain\n".repeat(5000) + "B,Café\nC,plain\nD,Müsli\n";

    var reading = read(file.getBytes(WINDOWS_1252), UTF_8);

    assertThat(reading.errors()).extracting(LineError::line).containsExactly(5002, 5004);
    assertThat(reading.errors().getFirst().detail()).contains("not text in UTF-8");
  }

  @Test
  void rareCharactersAreNotTakenForBadBytes() throws IOException {
    var name = "\uFFFD " + Character.toString(0x1F3FF);

    assertThat(read("sku,name\nA," + name).rows().getFirst().cell(Column.NAME)).isEqualTo(name);
  }

  @Test
  void listsIgnoredColumns() throws IOException {
    var reading = read(",sku,Colour,,name\n0,A,red,,Mug\n");

    assertThat(reading.summary().ignoredColumns()).containsExactly("column 1", "Colour");
  }

  @Test
  void refusesAColumnTwice() throws IOException {
    assertThat(read("\nsku,on_hand,On Hand\nA,1,2\n").messages())
        .containsExactly(
            "2: The column on_hand is there twice, as \"on_hand\" and \"On Hand\": remove one.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sku,price\nA,12,50",
        "sku,price,,\nA,12,50,",
        "sku,price,on_hand\nA,12,50,",
        "sku;name\nA;Mug; blue"
      })
  void refusesARowThatASeparatorShifted(String file) throws IOException {
    assertThat(read(file).messages())
        .singleElement()
        .asString()
        .startsWith("2: The row has more cells than the header");
  }

  @Test
  void refusesCellsThatTheCatalogueCannotHold() throws IOException {
    assertThat(read("sku,name\n,Mug\n\"A\nB\",Mug\nC,Mug\0\n").messages())
        .containsExactly(
            "2: sku is empty: fill it in, or remove the row.",
            "3: sku \"A\uFFFDB\" must not have control characters.",
            "5: name \"Mug\uFFFD\" must not have control characters.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"B,\"unclosed\nC,c\n", "B,\"12\" pan\"\n"})
  void namesTheLineOfABadQuote(String rest) throws IOException {
    assertThat(read("Title\nsku,name\nA,\"two\nlines\"\n\n" + rest).messages())
        .singleElement()
        .asString()
        .startsWith("6: The row has a stray or unclosed quote");
  }

  @Test
  void refusesAnEndlessRow() throws IOException {
    for (var filler : List.of("x", ",", "x".repeat(1000) + ",")) {
      var row = filler.repeat(1_000_000 / filler.length());

      assertThat(read("sku,name\nA," + row).errors())
          .extracting(LineError::line)
          .containsExactly(2);
    }
  }

  @Test
  void saysWhyThereIsNoHeader() {
    assertThat(refusal(new byte[0]).facts().toString()).contains("The file is empty");
    assertThat(refusal(CLEAN.getBytes(UTF_16)).facts().toString()).contains("not text in UTF-8");
    assertThat(refusal("item,name\nA,Mug".getBytes(UTF_8)).facts().toString())
        .contains("sku column", "\"item,name\"");
  }

  @Test
  void takesAMillionRowsAndNoMore() throws IOException {
    var file = "sku\n\n" + "A\n".repeat(Sheet.MOST_ROWS);

    assertThat(refusal((file + "A").getBytes(UTF_8)).status()).isEqualTo(413);
    new Sheet(Files.writeString(folder.resolve("full.csv"), file), UTF_8);
  }

  private Problem refusal(byte[] file) {
    return catchThrowableOfType(ProblemException.class, () -> read(file, UTF_8)).problem();
  }

  private Reading read(String file) throws IOException {
    return read(file.getBytes(UTF_8), UTF_8);
  }

  private Reading read(byte[] file, Charset charset) throws IOException {
    var rows = new ArrayList<Row>();
    var errors = new ImportErrors();
    var sheet = new Sheet(Files.write(folder.resolve("products.csv"), file), charset);
    var summary = sheet.read(rows::add, errors);
    return new Reading(rows, errors.listed(), summary);
  }
}
