package dev.holdfast.inventory.spreadsheet;

import static de.siegmar.fastcsv.reader.FieldMismatchStrategy.IGNORE;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import dev.holdfast.platform.problem.Problem;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A CSV file of products. It is read from disk as often as needed, and never held in memory. */
final class Sheet {
  static final int MOST_ROWS = 1_000_000;
  static final int BYTE_ORDER_MARK = 0xFEFF;

  private static final int LONGEST_ROW = 1 << 18;

  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

  // Stands for bytes that are not in the charset. No valid text has half a surrogate pair, and a
  // decoder that threw instead could not tell the line.
  private static final char UNDECODABLE = '\uDFFF';

  /** What only the whole file shows. */
  record Summary(List<String> ignoredColumns, Prices prices) {}

  private final Path file;
  private final Charset charset;
  private final Header header;

  /** Refuses a file that has no header, or too many rows. */
  Sheet(Path file, Charset charset) {
    this.file = file;
    this.charset = charset;
    this.header = findHeader();
    refuseTooManyRows();
  }

  /** Hands over each row whose SKU can be read, and reports all that is wrong with the layout. */
  Summary read(Consumer<Row> rows, ImportErrors errors) {
    var table = new Table(header, errors);
    forEachRecord(
        errors,
        record -> {
          int line = (int) record.getStartingLineNumber();
          if (record.getFields().stream().anyMatch(Sheet::isUndecodable)) {
            errors.add(line, wrongCharset());
          } else if (line > header.line() && !isBlank(record)) {
            table.toRow(line, record.getFields()).ifPresent(rows);
          }
        });
    return new Summary(table.ignoredColumns(), table.prices());
  }

  private Header findHeader() {
    var start = CharBuffer.allocate(LONGEST_ROW);
    try (var text = open()) {
      text.read(start);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    var text = start.flip().toString();
    return Header.find(text).orElseThrow(() -> noHeader(text).toException());
  }

  private Problem noHeader(String text) {
    var errors = new ImportErrors();
    var firstLine = text.lines().findFirst().orElse("");
    if (text.isBlank()) {
      errors.add(1, "The file is empty.");
    } else if (isUndecodable(firstLine) || firstLine.indexOf(0) >= 0) {
      errors.add(1, wrongCharset());
    } else {
      errors.add(
          1,
          "None of the first %s lines is a header with a sku column. The file starts with %s."
              .formatted(Header.LAST_POSSIBLE_LINE, ImportErrors.quote(firstLine)));
    }
    return errors.toProblem();
  }

  private void refuseTooManyRows() {
    int[] rows = {0};
    forEachRecord(
        new ImportErrors(),
        record -> {
          if (record.getStartingLineNumber() <= header.line() || isBlank(record)) return;
          if (++rows[0] > MOST_ROWS) throw Upload.tooLarge("1,000,000 rows");
        });
  }

  private void forEachRecord(ImportErrors errors, Consumer<CsvRecord> action) {
    CsvRecord last = null;
    try (var records =
        CsvReader.builder()
            .fieldSeparator(header.separator())
            .trimWhitespacesAroundQuotes(true)
            .allowUnclosedQuote(false)
            .skipEmptyLines(false)
            .extraFieldStrategy(IGNORE)
            .missingFieldStrategy(IGNORE)
            .maxBufferSize(LONGEST_ROW)
            .build(
                CsvRecordHandler.of(
                    row -> row.maxFieldSize(LONGEST_ROW).maxRecordSize(LONGEST_ROW)),
                open())) {
      records.skipLines(header.line() - 1);
      for (var record : records) {
        action.accept(record);
        last = record;
      }
    } catch (CsvParseException e) {
      errors.add(
          last == null ? header.line() : lineAfter(last),
          "The row has a stray or unclosed quote, or is too long, so the rest was not read."
              + " Inside a quoted cell, write a quote as \"\".");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Reader open() throws IOException {
    var decoder =
        charset
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith(String.valueOf(UNDECODABLE));
    var text = new BufferedReader(new InputStreamReader(Files.newInputStream(file), decoder));
    text.mark(1);
    if (text.read() != BYTE_ORDER_MARK) text.reset();
    return text;
  }

  private String wrongCharset() {
    return "The line is not text in %s. Save the file as CSV in UTF-8, or state its charset, such as windows-1252 or UTF-16."
        .formatted(charset);
  }

  private static boolean isUndecodable(String text) {
    return text.indexOf(UNDECODABLE) >= 0 && text.codePoints().anyMatch(c -> c == UNDECODABLE);
  }

  private static boolean isBlank(CsvRecord record) {
    return record.getFields().stream().allMatch(cell -> Table.tidy(cell).isEmpty());
  }

  private static int lineAfter(CsvRecord record) {
    long breaks = LINE_END.matcher(String.join(",", record.getFields())).results().count();
    return (int) (record.getStartingLineNumber() + breaks + 1);
  }
}
